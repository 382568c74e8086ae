#include "core/report/search_report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <numeric>

#include "core/base/decimal.h"
#include "core/report/verdict_text.h"

namespace logodds {
namespace {

Message titleAtBest(const SearchResults& results, const SweepResult& sweep) {
  return results.contenders[sweep.contender].titleAt(sweep.best().search.gaps);
}

/// Empty if the library has no marks.
Message marksSentence(const BenchmarkLibrary& library) {
  Phrases pairs;
  for (const auto& [one, other] : library.related())
    pairs.emplace_back(Message::tr("%1 and %2").with(one, other));
  if (pairs.empty()) return {};
  return Message::tr(
             "In %1, these superfamilies are marked as related, so hits between them are no errors: %2.")
      .with(library.name(), joinPhrases(pairs, "; "));
}

/// The contenders whose coverage, summed over the libraries, is highest; in their own order.
std::vector<size_t> bestContenders(const SearchResults& results, size_t count) {
  std::vector<double> sums(results.contenders.size());
  for (const LibraryResult& library : results.libraries)
    for (const SweepResult& sweep : library.sweeps) sums[sweep.contender] += sweep.best().coverage;
  std::vector<size_t> best(sums.size());
  std::iota(best.begin(), best.end(), 0);
  std::ranges::stable_sort(best, std::greater(), [&](size_t contender) { return sums[contender]; });
  best.resize(std::min(count, best.size()));
  std::ranges::sort(best);
  return best;
}

}  // namespace

Message verdictOn(const SearchResults& results, const LibraryResult& library, const SweepResult& first,
                  const SweepResult& second) {
  return verdictSentence(library.judgement(first, second), titleAtBest(results, first),
                         titleAtBest(results, second), GroupKind::Superfamilies);
}

BothFindings findingsOn(const LibraryResult& library, const SweepResult& first, const SweepResult& second) {
  return {library.judgement(first, second).finding,
          library.judgement(first, second, Measure::Sensitivity).finding,
          std::max(first.best().figures.coverage.errors, second.best().figures.coverage.errors)};
}

Message headlineOf(const SearchResults& results, const LibraryResult& library) {
  const SweepResult& leader = library.leader();
  Message lead = Message::tr("On %1, %2 has the highest coverage, %3.")
                     .with(library.library->name(), titleAtBest(results, leader),
                           decimalMessage(leader.best().coverage, 4));
  if (const auto ranked = library.ranked(Measure::Sensitivity); ranked.size() == library.sweeps.size())
    lead = Message::tr("%1 %2 has the highest sensitivity, %3.")
               .with(lead, titleAtBest(results, *ranked[0]),
                     decimalMessage(ranked[0]->bestFigures->sensitivity, 4));
  if (library.sweeps.size() < 2) return lead;
  const SweepResult& next = *library.ranked()[1];
  const Judgement& judgement = library.judgement(leader, next);
  lead = Message::tr("%1 %2").with(
      findingsOn(library, leader, next).sentence(titleAtBest(results, leader), titleAtBest(results, next)),
      lead);
  if (!judgement.leavesOutOverlap && judgement.finding <= Finding::Level) return lead;
  return Message::tr("%1 %2").with(lead, verdictOn(results, library, leader, next));
}

std::vector<Message> caveatsOf(const SearchResults& results) {
  std::vector<Message> caveats;
  if (results.benchmark.previewSize)
    caveats.push_back(
        Message::tr("Preview on a sample of whole superfamilies with about %1 sequences. Its coverage "
                    "is not that of the whole library.")
            .with(*results.benchmark.previewSize));
  for (const LibraryResult& library : results.libraries)
    for (const SweepResult& sweep : library.sweeps)
      if (const Contender& contender = results.contenders[sweep.contender];
          !contender.matrix && sweep.best().figures.coverage.hitsAboveCut == sweep.best().figures.hits)
        caveats.push_back(
            Message::tr("The hits of %1 on %2 run out before the errors allowed; a search to a higher "
                        "E-value may find more.")
                .with(contender.name, library.library->name()));
  for (const LibraryResult& library : results.libraries) {
    std::set<std::string> said;
    for (const SweepResult& sweep : library.sweeps)
      for (const Message& note : sweep.notes)
        if (said.insert(note.text()).second)
          caveats.push_back(Message::tr("With %1 on %2: %3.")
                                .with(titleAtBest(results, sweep), library.library->name(), note));
  }
  for (const LibraryResult& library : results.libraries) {
    if (!library.library->related().empty()) caveats.push_back(marksSentence(*library.library));
    for (const SweepResult& sweep : library.sweeps)
      if (const Contender& contender = results.contenders[sweep.contender];
          !contender.matrix && sweep.bestFigures && sweep.bestFigures->isCutShort)
        caveats.push_back(
            Message::tr("For many queries, the hits of %1 on %2 run out before a wrong fold, so its "
                        "sensitivity may be higher with a search to a higher E-value.")
                .with(contender.name, library.library->name()));
  }
  for (const size_t contender : results.neverLocal)
    caveats.push_back(
        Message::tr("%1 has no results, as its alignments are not local at any of the gap costs "
                    "tried. Choose higher ones, or have them found.")
            .with(results.contenders[contender].title()));
  for (const LibraryResult& library : results.libraries) {
    Caveats ofLibrary;
    for (const SweepResult& sweep : library.sweeps)
      ofLibrary.add(results.contenders[sweep.contender].title(), sweep.overlap, sweep.bestIsOnEdge());
    std::ranges::move(ofLibrary.sentences(library.library->name(), GroupKind::Superfamilies),
                      std::back_inserter(caveats));
  }
  return caveats;
}

Table bestSettingsTable(const SearchResults& results) {
  Table table{
      .key = "best",
      .title = Message::tr("Best settings"),
      .caption = Message::tr(
                     "%1 chooses the setting. The best of many gap settings is optimistic; the figure at the "
                     "other half's gaps is not.")
                     .with(coverageTitle(results.benchmark)),
      .columns = {
          {"library", Message::tr("Library")},
          {"matrix", Message::tr("Matrix")},
          {"open", Message::tr("Open"), 0, Message::tr("A gap of length k costs open + k × extend")},
          {"extend", Message::tr("Extend"), 0, Message::tr("A gap of length k costs open + k × extend")},
          {"quadratic", Message::tr("Quadratic"), 4,
           Message::tr("The share of homologs found, each superfamily counting alike")},
          {"held_out", Message::tr("Other half's gaps"), 4,
           Message::tr("With the gap costs picked on one half of the folds and scored on the other")},
          edgeColumn(),
          {"low", Message::tr("95% from"), 4, Message::tr("The bootstrap interval of this coverage alone")},
          {"high", Message::tr("95% to"), 4, Message::tr("The bootstrap interval of this coverage alone")},
          {"sensitivity", Message::tr("Sensitivity"), 4,
           Message::tr("The share of relatives above a query's first hit in a wrong fold, each superfamily "
                       "counting alike")},
          {"sensitivity_by_query", Message::tr("By query"), 4,
           Message::tr("Sensitivity, each query counting alike")},
          {"linear", Message::tr("Linear"), 4,
           Message::tr("The share of homologs found, each sequence counting alike")},
          {"plain", Message::tr("Plain"), 4,
           Message::tr("The share of homologs found, each pair counting alike")},
          {"true_hits", Message::tr("True hits")},
          {"settings", Message::tr("Settings"), 0, Message::tr("The gap settings that are finished")},
          {"estimated", Message::tr("Estimated"), 0,
           Message::tr("Those of them that were only screened. The best never is.")},
          {"not_local", Message::tr("Not local"), 0,
           Message::tr("The gap settings that were passed over, as they are too low for E-values")},
          {"overlapping", Message::tr("Overlap"), 0,
           Message::tr("The superfamilies with close relatives in the matrix's source, which flatter these "
                       "figures")}}};
  for (const LibraryResult& library : results.libraries) {
    for (const SweepResult& sweep : library.sweeps) {
      const Contender& contender = results.contenders[sweep.contender];
      const GapCosts gaps = sweep.best().search.gaps;
      const Coverage& coverage = sweep.best().figures.coverage;
      const Interval interval = percentileInterval(sweep.bootstrap.rounds);
      const auto bound = [&](double value) { return sweep.bootstrap.rounds.empty() ? Cell() : Cell(value); };
      const auto cost = [&](int64_t value) { return contender.matrix ? Cell(value) : Cell(); };
      table.rows.push_back({library.library->name(), contender.title(), cost(gaps.open), cost(gaps.extend),
                            coverage.quadratic, sweep.atOtherHalfsGaps(), edgeCell(sweep.bestIsOnEdge()),
                            bound(interval.low), bound(interval.high), sweep.figure(Measure::Sensitivity),
                            sweep.bestFigures ? Cell(sweep.bestFigures->sensitivityByQuery) : Cell(),
                            coverage.linear, coverage.plain, static_cast<int64_t>(coverage.trueHits),
                            sweep.tried(), sweep.estimates.size(), std::ssize(sweep.passedOver),
                            contender.training && !sweep.overlap.isUnchecked
                                ? Cell(std::ranges::count(sweep.overlap.groups, true))
                                : Cell()});
    }
  }
  return table;
}

Table comparisonsTable(const SearchResults& results, Pairs pairs) {
  constexpr size_t kFewContenders = 6;
  const bool allPairs = pairs == Pairs::All || results.contenders.size() <= kFewContenders;
  const Message intervalHelp = Message::tr("The intervals of all pairs, on all libraries, hold together");
  Table table{
      .key = "comparisons",
      .title = allPairs ? Message::tr("Paired comparisons") : Message::tr("Paired comparisons with the best"),
      .caption = Message::tr(
          "Coverage and sensitivity of A less those of B, each at its best setting. The intervals hold for "
          "all comparisons "
          "together, and allow for the choice of that setting. Z as published grows with the number of "
          "bootstrap rounds, and is only for comparing with the papers."),
      .columns = {
          {"library", Message::tr("Library")},
          {"a", Message::tr("A")},
          {"b", Message::tr("B")},
          {"observed", Message::tr("Coverage"), 4, Message::tr("The difference of the two coverages")},
          {"difference", Message::tr("Mean"), 4,
           Message::tr("The mean difference over the bootstrap rounds")},
          {"low", Message::tr("95% from"), 4, intervalHelp},
          {"high", Message::tr("95% to"), 4, intervalHelp},
          verdictColumn(),
          {"sensitivity_difference", Message::tr("Sensitivity"), 4,
           Message::tr("The difference of the two sensitivities")},
          {"sensitivity_low", Message::tr("95% from"), 4, intervalHelp},
          {"sensitivity_high", Message::tr("95% to"), 4, intervalHelp},
          {"sensitivity_verdict", Message::tr("Verdict"), 0, Message::tr("The verdict by sensitivity")},
          groupsColumn(GroupKind::Superfamilies),
          {"z_paired", Message::tr("Paired Z"), 2,
           Message::tr("The mean difference over its standard deviation")},
          {"z_published", Message::tr("Z as published"), 2,
           Message::tr("The papers' statistic, which calls almost any difference significant")}}};
  for (const LibraryResult& library : results.libraries) {
    const SweepResult& leader = library.leader();
    for (const SweepResult& first : library.sweeps) {
      if (!allPairs && &first != &leader) continue;
      for (const SweepResult& second : library.sweeps) {
        if (allPairs ? &second <= &first : &second == &first) continue;
        const auto published = compareAsPublished(first, second);
        Judgement judgement = library.judgement(first, second);
        // On the whole library these are the same but for the last digits, which scripts may compare.
        if (published && !judgement.leavesOutOverlap) {
          judgement.observed = first.best().coverage - second.best().coverage;
          judgement.difference = published->difference;
        }
        const auto figure = [&](double value) { return judgement.hasFigures() ? Cell(value) : Cell(); };
        const Judgement& sharper = library.judgement(first, second, Measure::Sensitivity);
        const auto sensitivity = [&](double value) { return sharper.hasFigures() ? Cell(value) : Cell(); };
        table.rows.push_back(
            {library.library->name(), results.contenders[first.contender].title(),
             results.contenders[second.contender].title(), figure(judgement.observed),
             figure(judgement.difference), figure(judgement.interval.low), figure(judgement.interval.high),
             verdictCell(judgement), sensitivity(sharper.observed), sensitivity(sharper.interval.low),
             sensitivity(sharper.interval.high), verdictCell(sharper), static_cast<int64_t>(judgement.groups),
             published ? Cell(published->pairedZ) : Cell(),
             published ? Cell(published->publishedZ) : Cell()});
      }
    }
  }
  return table;
}

Table errorsTable(const SearchResults& results) {
  Table table{.key = "errors",
              .title = Message::tr("Errors above the cut"),
              .caption = Message::tr(
                  "If one pair of superfamilies has many of them, the two may in truth be related."),
              .columns = {{"library", Message::tr("Library")},
                          {"matrix", Message::tr("Matrix")},
                          {"errors", Message::tr("Errors")},
                          {"pairs", Message::tr("Pairs of superfamilies")},
                          {"one", Message::tr("Most between")},
                          {"other", Message::tr("and")},
                          {"errors_of_pair", Message::tr("Their errors")}}};
  for (const LibraryResult& library : results.libraries)
    for (const SweepResult& sweep : library.sweeps)
      if (const auto& figures = sweep.bestFigures; figures && figures->confusions > 0)
        table.rows.push_back({library.library->name(), results.contenders[sweep.contender].title(),
                              sweep.best().figures.coverage.errors, figures->confusions,
                              figures->mostConfused.first, figures->mostConfused.second, figures->itsErrors});
  return table;
}

Table gapGridTable(const SearchResults& results) {
  Table table{.key = "gap_grid"};
  for (const LibraryResult& library : results.libraries)
    for (const SweepResult& sweep : library.sweeps)
      for (const auto* settings : {&sweep.settings, &sweep.estimates})
        for (const SettingResult& setting : *settings)
          if (const Contender& contender = results.contenders[sweep.contender]; contender.matrix)
            table.add({{"library", library.library->name()},
                       {"matrix", contender.title()},
                       {"open", setting.search.gaps.open},
                       {"extend", setting.search.gaps.extend},
                       {"coverage", setting.coverage},
                       {"estimated", settings == &sweep.estimates}});
  return table;
}

Table sharesTable(const SearchResults& results, SignificanceTest test, Pairs pairs) {
  constexpr size_t kMostReadableColumns = 20;
  const bool paired = test == SignificanceTest::Paired;
  Table table{
      .key = paired ? "shares" : "shares_as_published",
      .title = paired ? Message::tr("At least as good, by the verdicts")
                      : Message::tr("At least as good, by Z as published"),
      .caption =
          Message::tr(
              "The percentage of the %1 libraries on which the row's matrix is at least as good as the "
              "one with the column's number. An insignificant difference counts as a tie.")
              .with(results.libraries.size()),
      .columns = {{"number", Message::tr("No.")}, {"matrix", Message::tr("Matrix")}}};
  const std::vector<size_t> columns =
      bestContenders(results, pairs == Pairs::All ? results.contenders.size() : kMostReadableColumns);
  if (columns.size() < results.contenders.size())
    table.caption = Message::tr("%1 The columns are the %2 with the highest mean coverage.")
                        .with(table.caption, columns.size());
  for (const size_t second : columns) {
    const std::string number = std::to_string(second + 1);
    table.columns.push_back({number.c_str(), number, 0, results.contenders[second].title()});
  }
  for (size_t first = 0; first < results.contenders.size(); ++first) {
    auto& row = table.rows.emplace_back(
        std::vector<Cell>{static_cast<int64_t>(first + 1), results.contenders[first].title()});
    for (const size_t second : columns)
      row.push_back(first == second ? Cell()
                                    : Cell(shareOfLibraries(results, first, second, test).percent()));
  }
  return table;
}

ReportSection searchReport(const SearchResults& results, Pairs pairs) {
  ReportSection section{.title = Message::tr("Search benchmark: %1").with(results.benchmark.name),
                        .benchmark = results.benchmark.name,
                        .paragraphs = caveatsOf(results),
                        .tables = {bestSettingsTable(results), comparisonsTable(results, pairs)}};
  if (results.finished < results.planned)
    section.paragraphs.push_back(
        Message::tr("Unfinished: %1 of %2 searches are done.").with(results.finished, results.planned));
  for (const LibraryResult& library : results.libraries)
    section.paragraphs.push_back(headlineOf(results, library));
  if (results.libraries.size() > 1 && results.contenders.size() > 1)
    for (const SignificanceTest test : {SignificanceTest::Paired, SignificanceTest::AsPublished})
      section.tables.push_back(sharesTable(results, test, pairs));
  if (Table errors = errorsTable(results); !errors.rows.empty()) section.tables.push_back(std::move(errors));
  if (pairs == Pairs::All) section.tables.push_back(gapGridTable(results));
  describeMethods(results, section);
  for (const LibraryResult& library : results.libraries)
    if (!library.library->related().empty()) section.methods.push_back(marksSentence(*library.library));
  if (std::ranges::any_of(results.libraries, &LibraryResult::hasEstimates))
    section.methods.push_back(Message::tr(
        "Gap settings were screened by aligning the hits of one full search again, with estimated "
        "statistics, and "
        "the leading ones were searched in full. All figures for best settings come from full searches."));
  return section;
}

}  // namespace logodds
