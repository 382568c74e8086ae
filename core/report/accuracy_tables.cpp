#include "core/report/accuracy_tables.h"

#include <algorithm>

#include "core/base/decimal.h"
#include "core/evaluate/gap_search.h"
#include "core/report/report.h"
#include "core/report/verdict_text.h"

namespace logodds {
namespace {

using AccuracyColumn = Table::Column;

AccuracyColumn referencesColumn() {
  return {"references", Message::tr("References")};
}

AccuracyColumn alignedMatrixColumn() {
  return {"matrix", Message::tr("Matrix")};
}

AccuracyColumn firstGapColumn() {
  return {"open", Message::tr("Open"), 0, Message::tr("The cost of a gap's first column")};
}

AccuracyColumn furtherGapColumn() {
  return {"extend", Message::tr("Extend"), 0, Message::tr("The cost of each further column of a gap")};
}

AccuracyColumn qColumn() {
  return {"q", Message::tr("Q"), 4,
          Message::tr("The share of the reference's residue pairs that are aligned")};
}

AccuracyColumn tcColumn() {
  return {"tc", Message::tr("TC"), 4,
          Message::tr("The share of the reference's core columns that are whole")};
}

AccuracyColumn lowerEndColumn() {
  return {"low", Message::tr("Low"), 4, Message::tr("The lower end of the 95% interval")};
}

AccuracyColumn upperEndColumn() {
  return {"high", Message::tr("High"), 4, Message::tr("The upper end of the 95% interval")};
}

Message gapChoiceCaption(GapChoice choice) {
  return choice == GapChoice::OneSetting
             ? Message::tr("Each matrix is at the one gap setting that gives it the highest mean Q.")
             : Message::tr(
                   "As published, each set is at its own best gap setting, which takes the reference to "
                   "find.");
}

}  // namespace

Message accuracyVerdict(const std::string& references, std::span<const AccuracySummary> summaries) {
  const auto digits = [](double value) { return decimalMessage(value, 4); };
  const auto ranked = byFallingQ(summaries);
  const AccuracySummary& best = *ranked.front();
  if (ranked.size() == 1)
    return Message::tr("On %1, %2 has a mean Q of %3.").with(references, best.matrix, digits(best.mean.q));
  const Judgement lead = compareAccuracy(best, *ranked[1]).q;
  if (lead.leavesOutOverlap || lead.finding > Finding::Level)
    return Message::tr("On %1, %2 has the highest mean Q, %3. %4")
        .with(references, best.matrix, digits(best.mean.q),
              verdictSentence(lead, Message::literal(best.matrix), Message::literal(ranked[1]->matrix),
                              GroupKind::Sets));
  const Message sentence =
      lead.isDecided()
          ? Message::tr(
                "On %1, %2 aligns best, with a mean Q of %3. It leads %4 by %5 (95% interval %6 to %7).")
          : Message::tr(
                "On %1, %2 has the highest mean Q, %3, but its lead of %5 over %4 may be chance (95% "
                "interval %6 to %7).");
  return sentence.with(references, best.matrix, digits(best.mean.q), ranked[1]->matrix,
                       digits(lead.difference), digits(lead.interval.low), digits(lead.interval.high));
}

std::vector<Message> accuracyCaveats(const AccuracyResults& results) {
  Caveats caveats;
  for (const MatrixAccuracy& accuracy : results.matrices)
    caveats.add(Message::literal(accuracy.matrix), accuracy.overlap,
                isOnEdge(accuracy.gaps[bestSetting(accuracy)], accuracy.gaps));
  return caveats.sentences(results.name, GroupKind::Sets);
}

Table accuracyGridTable(const AccuracyResults& results) {
  Table table{
      .key = "results",
      .title = Message::tr("Mean accuracy on %1 (sets: %2)").with(results.name, results.sets.size()),
      .columns = {alignedMatrixColumn(), firstGapColumn(), furtherGapColumn(), qColumn(), tcColumn()}};
  for (const MatrixAccuracy& accuracy : results.matrices)
    for (size_t setting = 0; setting < accuracy.gaps.size(); ++setting) {
      const GapCosts gaps = accuracy.gaps[setting];
      const Accuracy mean = meanAccuracy(accuracy.bySetting[setting]);
      table.rows.push_back({accuracy.matrix, int64_t{gaps.open}, int64_t{gaps.extend}, mean.q, mean.tc});
    }
  return table;
}

Table accuracyBySetTable(const AccuracyResults& results, std::span<const AccuracySummary> summaries) {
  Table table{.key = "sets",
              .title = Message::tr("Accuracy on each set of %1").with(results.name),
              .columns = {{"set", Message::tr("Set")},
                          alignedMatrixColumn(),
                          firstGapColumn(),
                          furtherGapColumn(),
                          qColumn(),
                          tcColumn()}};
  for (size_t set = 0; set < results.sets.size(); ++set)
    for (const AccuracySummary& summary : summaries) {
      const GapCosts gaps = summary.gapsOfSet[set];
      table.rows.push_back({results.sets[set], summary.matrix, int64_t{gaps.open}, int64_t{gaps.extend},
                            summary.sets[set].q, summary.sets[set].tc});
    }
  return table;
}

Table accuracyRankingTable(const std::string& references, std::span<const AccuracySummary> summaries,
                           GapChoice choice) {
  const bool oneSetting = choice == GapChoice::OneSetting;
  Table table{.key = oneSetting ? "alignment_best" : "alignment_best_as_published",
              .title = (oneSetting ? Message::tr("Mean accuracy by matrix on %1")
                                   : Message::tr("Mean accuracy by matrix on %1, as published"))
                           .with(references),
              .caption = gapChoiceCaption(choice),
              .columns = {referencesColumn(), alignedMatrixColumn(), qColumn(), lowerEndColumn(),
                          upperEndColumn(), tcColumn()}};
  if (oneSetting) table.columns.insert(table.columns.begin() + 2, {firstGapColumn(), furtherGapColumn()});
  if (oneSetting) table.columns.push_back(edgeColumn());
  for (const AccuracySummary* summary : byFallingQ(summaries)) {
    const auto bound = [&](double Interval::*end) {
      return summary->interval ? Cell(*summary->interval.*end) : Cell();
    };
    std::vector<Cell> row{
        references,      summary->matrix, summary->mean.q, bound(&Interval::low), bound(&Interval::high),
        summary->mean.tc};
    if (oneSetting)
      row.insert(row.begin() + 2, {int64_t{summary->bestGaps.open}, int64_t{summary->bestGaps.extend}});
    if (oneSetting) row.push_back(edgeCell(summary->isOnEdge));
    table.rows.push_back(std::move(row));
  }
  return table;
}

Table accuracyPairsTable(const std::string& references, std::span<const AccuracyPair> pairs,
                         GapChoice choice) {
  const bool oneSetting = choice == GapChoice::OneSetting;
  Table table{
      .key = oneSetting ? "alignment_comparisons" : "alignment_comparisons_as_published",
      .title = (oneSetting ? Message::tr("Matrix against matrix on %1")
                           : Message::tr("Matrix against matrix on %1, as published"))
                   .with(references),
      .caption = gapChoiceCaption(choice),
      .columns = {
          referencesColumn(),
          {"a", Message::tr("A")},
          {"b", Message::tr("B")},
          {"difference", Message::tr("A - B"), 4, Message::tr("The difference in mean Q")},
          lowerEndColumn(),
          upperEndColumn(),
          verdictColumn(),
          groupsColumn(GroupKind::Sets),
          {"at_least_as_good", Message::tr("A >= B (%)"), 2,
           Message::tr("The sets that A aligns at least as well as B")},
          {"better", Message::tr("A > B (%)"), 2, Message::tr("The sets that A aligns better than B")},
          {"worse", Message::tr("A < B (%)"), 2, Message::tr("The sets that B aligns better than A")}}};
  for (const auto& [first, second, comparison] : pairs) {
    const Judgement& q = comparison.q;
    const auto figure = [&](double value) { return q.hasFigures() ? Cell(value) : Cell(); };
    table.rows.push_back({references, first->matrix, second->matrix, q.groups > 0 ? Cell(q.observed) : Cell(),
                          figure(q.interval.low), figure(q.interval.high), verdictCell(q),
                          static_cast<int64_t>(q.groups), comparison.atLeastAsGood, comparison.better,
                          100 - comparison.atLeastAsGood});
  }
  return table;
}

void describeAccuracy(const AccuracyResults& results, ReportSection& section) {
  section.paragraphs.push_back(
      accuracyVerdict(results.name, summariseAccuracy(results, GapChoice::OneSetting)));
  std::ranges::move(accuracyCaveats(results), std::back_inserter(section.paragraphs));
  for (const GapChoice choice : {GapChoice::OneSetting, GapChoice::AsPublished}) {
    const auto summaries = summariseAccuracy(results, choice);
    section.tables.push_back(accuracyRankingTable(results.name, summaries, choice));
    if (summaries.size() > 1)
      section.tables.push_back(accuracyPairsTable(results.name, accuracyPairs(summaries), choice));
    if (results.matrices.front().gaps.size() == 1) break;
  }
}

}  // namespace logodds
