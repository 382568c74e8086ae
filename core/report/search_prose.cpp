#include "core/report/search_prose.h"

#include "core/base/decimal.h"
#include "core/base/prose.h"
#include "core/formats/citations.h"
#include "core/matrix/score_table.h"
#include "core/report/methods_text.h"
#include "core/report/verdict_text.h"
#include "core/study/run/search_results.h"

namespace logodds {
namespace {

constexpr std::string_view kAltschul1997 =
    "Altschul SF et al. (1997). Gapped BLAST and PSI-BLAST: a new generation of protein database search "
    "programs. Nucleic Acids Res 25:3389";
constexpr std::string_view kBrenner1998 =
    "Brenner SE, Chothia C, Hubbard TJP (1998). Assessing sequence comparison methods with reliable "
    "structurally identified distant evolutionary relationships. PNAS 95:6073";
constexpr std::string_view kGreenBrenner2002 =
    "Green RE, Brenner SE (2002). Bootstrapping and normalization for enhanced evaluations of pairwise "
    "sequence comparison. Proc IEEE 90:1834";
constexpr std::string_view kPearson1998 =
    "Pearson WR (1998). Empirical statistical estimates for sequence similarity searches. J Mol Biol 276:71";
constexpr std::string_view kPrice2005 =
    "Price GA, Crooks GE, Green RE, Brenner SE (2005). Statistical evaluation of pairwise protein sequence "
    "comparison with the Bayesian bootstrap. Bioinformatics 21:3824";
constexpr std::string_view kSmithWaterman1981 =
    "Smith TF, Waterman MS (1981). Identification of common molecular subsequences. J Mol Biol 147:195";

/// "ASTRAL40 (13,365 sequences; 1,086 superfamilies with more than one)", as far as the results say.
Message libraryInProse(const SearchResults& results, const std::string& name) {
  const LibraryResult* library = results.libraryNamed(name);
  if (!library) return Message::literal(name);
  const Message sequences = countMessage(library->leader().best().figures.sequences);
  for (const std::vector<Judgement>& row : library->judgements)
    for (const Judgement& judgement : row)
      if (judgement.hasFigures() && !judgement.leavesOutOverlap)
        return Message::tr("%1 (%2 sequences; %3 superfamilies with homologs to find)")
            .with(name, sequences, countMessage(judgement.groups));
  return Message::tr("%1 (%2 sequences)").with(name, sequences);
}

/// Which matrices and programs were tried, and on what.
void describeContest(const SearchResults& results, ReportSection& section) {
  std::vector<const StudyMatrix*> matrices;
  Names programs;
  for (const Contender& contender : results.contenders) {
    if (!contender.matrix)
      programs.push_back(contender.name);
    else if (std::ranges::count(matrices, contender.name, &StudyMatrix::name) == 0)
      matrices.push_back(contender.matrix.get());
  }
  std::vector<Message> libraries(results.benchmark.libraries.size());
  std::ranges::transform(results.benchmark.libraries, libraries.begin(),
                         [&](const std::string& name) { return libraryInProse(results, name); });
  if (!matrices.empty())
    section.methods.push_back(Message::tr("Homology search was benchmarked with %1 on %2.")
                                  .with(contendersInProse(matrices), listInProse(libraries)));
  if (!programs.empty())
    section.methods.push_back(Message::tr("Hits from %1 on %2 were judged in the same way.")
                                  .with(listInProse(programs), listInProse(libraries)));
}

/// Those that the figures are at, where a sentence can hold them.
Message chosenGaps(const SearchResults& results) {
  constexpr size_t kMostSettings = 8;
  const bool wereChosen = results.benchmark.gaps.grows || results.benchmark.gaps.settings({}).size() > 1;
  std::vector<Message> settings;
  for (const LibraryResult& library : results.libraries)
    for (const SweepResult& sweep : library.sweeps)
      if (const Contender& contender = results.contenders[sweep.contender]; contender.matrix)
        settings.push_back(
            Message::tr("%1 for %2").with(gapsText(sweep.best().search.gaps), contender.title()));
  if (results.libraries.size() != 1 || settings.empty() || settings.size() > kMostSettings)
    return wereChosen
               ? Message::tr(
                     "Each matrix was judged at the costs that gave it the highest coverage on that library.")
               : Message();
  return (wereChosen ? Message::tr("Each matrix was judged at the costs (open/extend) that gave it the "
                                   "highest coverage: %1.")
                     : Message::tr("The costs (open/extend) were %1."))
      .with(listInProse(settings));
}

}  // namespace

Message describeGrid(const GapGrid& grid) {
  if (grid.grows)
    return Message::tr(
        "Each matrix had a grid of gap costs to suit its unit, which grew until the best setting "
        "was inside it.");
  if (grid.opens.empty()) return Message::tr("Each matrix had its default gap costs.");
  return Message::tr("Gap opening costs of %1 were tried with extension costs of %2.")
      .with(numbersInProse(grid.opens), numbersInProse(grid.extends));
}

Message coverageName(Normalisation normalisation) {
  if (normalisation == Normalisation::Linear) return Message::tr("Linear coverage");
  return normalisation == Normalisation::Plain ? Message::tr("Plain coverage")
                                               : Message::tr("Quadratic coverage");
}

Message coverageTitle(const SearchBenchmark& benchmark) {
  return Message::tr("%1 at %2 errors per query")
      .with(coverageName(benchmark.normalisation), benchmark.errorsPerQuery);
}

void describeProfileSearch(const IterationOptions& options, ReportSection& section) {
  std::vector<Message>& sentences = section.methods;
  sentences.push_back(
      Message::tr("Profile searches ran for up to %1 rounds (Altschul et al. 1997).").with(options.rounds));
  sentences.push_back(
      Message::tr("Hits below an E-value of %1 went into the next profile.").with(options.inclusion));
  section.citations.emplace_back(kAltschul1997);
  if (!options.mask) sentences.push_back(Message::tr("Profile searches left low complexity unmasked."));
  if (options.composition)
    sentences.push_back(Message::tr("Their hits were rescored for residue composition."));
  if (options.pseudocount)
    sentences.push_back(Message::tr("The pseudocount was %1.").with(*options.pseudocount));
  if (options.wordWeights == WordWeights::Idf)
    sentences.push_back(Message::tr("Rare words counted more in comparing texts."));
  if (options.drop == 0) return;
  sentences.push_back(Message::tr("The %1% of hits whose text was least like the query's stayed out of each "
                                  "profile (Chang et al. 2001).")
                          .with(100 * options.drop));
  section.citations.emplace_back(kChang2001);
}

void describeMethods(const SearchResults& results, ReportSection& section) {
  const SearchBenchmark& benchmark = results.benchmark;
  describeContest(results, section);
  const auto say = [&](const Message& sentence, std::initializer_list<std::string_view> cited = {}) {
    section.methods.push_back(sentence);
    section.citations.insert(section.citations.end(), cited.begin(), cited.end());
  };
  const auto uses = [&](Fit fit) {
    return std::ranges::any_of(benchmark.methods,
                               [&](const SearchMethod& method) { return fitOf(method.statistics) == fit; });
  };
  say(Message::tr("Every sequence was searched against all others of its library by exact local alignment "
                  "with affine gaps (Smith and Waterman 1981)."),
      {kSmithWaterman1981});
  if (uses(Fit::Checked))
    say(Message::tr(
        "Tags and stretches of low complexity were masked, and scores were ranked by an extreme-value "
        "fit to shuffled sequences, refined by the library's own scores where they agreed with it."));
  if (uses(Fit::Ssearch))
    say(Message::tr("Scores were ranked by their regression on length, as in SSEARCH (Pearson 1998)."),
        {kPearson1998});
  if (benchmark.previewSize)
    say(Message::tr("Only a sample of whole superfamilies with about %1 sequences was searched.")
            .with(*benchmark.previewSize));
  for (const SearchMethod& method : benchmark.methods) {
    if (method.profile.rounds > 1)
      describeProfileSearch(method.profile, section);
    else if (rankingOf(method.statistics) == Ranking::TwoWay)
      say(Message::tr("Two-way statistics also standardise each subject's scores over all queries."));
    else if (rankingOf(method.statistics) == Ranking::Neighbours)
      say(Message::tr(
          "Neighbour statistics standardise each subject's scores over all queries, and move up pairs "
          "that share significant hits."));
  }
  say(describeGrid(benchmark.gaps));
  say(Message::tr("A gap of length k cost open + k × extend."));
  say(chosenGaps(results));
  say(benchmark.sameFold == SameFold::Ignore
          ? Message::tr(
                "Hits within a superfamily counted as true, other hits within a fold were ignored, and all "
                "the rest counted as errors.")
          : Message::tr("Hits within a superfamily counted as true and all others as errors."));
  say(Message::tr("Hits between families that shared residues were ignored."));
  say(Message::tr(
          "%1 was the measure (Brenner et al. 1998; Green and Brenner 2002), as in Hess et al. (2016) and "
          "Keul et al. (2017).")
          .with(coverageTitle(benchmark)),
      {kBrenner1998, kGreenBrenner2002, kHess2016, kKeul2017});
  say(Message::tr(
          "Differences were tested by a concerted Bayesian bootstrap (Price et al. 2005) of %1 rounds with "
          "seed %2, which also weighted whole superfamilies.")
          .with(benchmark.bootstrap.rounds, benchmark.bootstrap.seed),
      {kPrice2005});
  say(Message::tr(
      "At the setting with the best coverage, sensitivity was the share of a query's relatives that ranked "
      "above its first hit in another fold, averaged by superfamily. Its differences were tested under "
      "random weights of the superfamilies."));
  say(verdictMethod(GroupKind::Superfamilies));
}

}  // namespace logodds
