#include "core/teach/working.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/matrix/score_table.h"

namespace logodds {
namespace {

constexpr size_t kMostTerms = 12;

/// "3/2 + 7 = 17/2", or just the result if there is nothing to add up.
std::string writtenEquation(const std::vector<std::string>& terms, Fraction result) {
  if (terms.empty() || (terms.size() == 1 && terms.front() == textOf(result))) return textOf(result);
  const std::span shown(terms.data(), std::min(terms.size(), kMostTerms));
  return fmt::format("{}{} = {}", fmt::join(shown, " + "), terms.size() > kMostTerms ? " + …" : "",
                     textOf(result));
}

Message workCandidate(const WorkedAlignment& table, TableCell cell, const Candidate& candidate) {
  const std::string sum = writtenSumWithResult({table.at(candidate.from), candidate.change});
  if (candidate.step == Step::Pair)
    return Message::tr("↖ Pair %1 with %2: %3")
        .with(table.query()[cell.column - 1], table.subject()[cell.row - 1], sum);
  const Message gap = candidate.step == Step::SubjectOnly ? Message::tr("↑ Gap of %1 from above: %2")
                                                          : Message::tr("← Gap of %1 from the left: %2");
  return gap.with(candidate.length, sum);
}

}  // namespace

std::string writtenClusters(const WorkedBlock& block) {
  std::vector<std::string> clusters;
  for (const std::vector<uint32_t>& members : block.clusters().members) {
    std::vector<std::string_view> names(members.size());
    std::ranges::transform(members, names.begin(), [&](uint32_t row) { return block.rows().rowName(row); });
    clusters.push_back(fmt::format("{{{}}}", fmt::join(names, ", ")));
  }
  return fmt::to_string(fmt::join(clusters, " "));
}

Working workIdentities(const WorkedBlock& block, RowPair rows) {
  const auto width = static_cast<double>(block.rows().width());
  return {Message::tr("Rows %1 and %2 agree in %3 of %4 columns, which is %5%.")
              .with(rows.first + 1, rows.second + 1, block.identities(rows), block.rows().width(),
                    writtenNumber(100 * block.identities(rows) / width))};
}

Working workClusters(const WorkedBlock& block) {
  if (block.threshold() == kNoClustering)
    return {Message::tr("Without clustering, each row stands alone and every pair of rows weighs 1.")};
  const LinkRule rule = linkRule(static_cast<int>(block.rows().width()), block.threshold(), block.method());
  return {Message::tr("%1% of %2 columns is %3, so %4 links rows that agree in %5 or more.")
              .with(block.threshold(), block.rows().width(), rule.exactly, rulesOf(block.method()).name,
                    rule.identities),
          Message::tr("Clusters: %1").with(writtenClusters(block))};
}

Working workWeight(const WorkedBlock& block, RowPair rows) {
  const auto [first, second] = rows;
  const Clusters& clusters = block.clusters();
  if (block.weight(rows) == Fraction())
    return {
        Message::tr("Rows %1 and %2 are in one cluster, so their weight is 0.").with(first + 1, second + 1)};
  if (rulesOf(block.method()).weighsLaterRowOnly)
    return {Message::tr("Of rows %1 and %2, BLOSUM looks only at the later. Its cluster has size %3, so the "
                        "weight is %4.")
                .with(first + 1, second + 1, clusters.sizeAround(second), textOf(block.weight(rows)))};
  return {
      Message::tr("Rows %1 and %2 are in clusters of size %3 and %4, so their weight is 1/(%3 × %4) = %5.")
          .with(first + 1, second + 1, clusters.sizeAround(first), clusters.sizeAround(second),
                textOf(block.weight(rows)))};
}

Working workCount(const WorkedBlock& block, ResiduePair pair) {
  std::vector<std::string> rows;
  std::vector<std::string> terms;
  for (const PairSighting& sighting : block.sightings(pair)) {
    rows.push_back(fmt::format("{}–{}", sighting.rows.first + 1, sighting.rows.second + 1));
    terms.push_back(fmt::format("{} × {}", sighting.columns.size(), textOf(block.weight(sighting.rows))));
  }
  if (rows.empty())
    return {Message::tr("No column shows %1 in rows of different clusters, so its count is 0.")
                .with(pairName(pair))};
  if (block.clusters().members.size() == block.rows().rowCount())
    return {Message::tr("Each pair of rows weighs 1, so the count of %1 is how often it is seen: %2")
                .with(pairName(pair), textOf(block.counts().count(pair)))};
  if (rows.size() > kMostTerms) {
    rows.resize(kMostTerms);
    rows.emplace_back("…");
  }
  return {Message::tr("%1 occurs in rows %2. Each adds its columns times its weight:")
              .with(pairName(pair), fmt::to_string(fmt::join(rows, ", "))),
          Message::literal(writtenEquation(terms, block.counts().count(pair)))};
}

Working workTotal(const WorkedBlock& block) {
  std::vector<std::string> terms;
  for (const ResiduePair& pair : pairsOf(block.residues()))
    if (block.counts().count(pair) != Fraction()) terms.push_back(textOf(block.counts().count(pair)));
  return {Message::tr("All pairs: %1").with(writtenEquation(terms, block.counts().total()))};
}

Working workFrequency(const WorkedBlock& block, char residue) {
  const ExactTally& counts = block.counts();
  std::vector<std::string> mixed;
  for (const char other : block.residues())
    if (const Fraction count = counts.count({residue, other}); count != Fraction() && other != residue)
      mixed.push_back(textOf(count));
  const std::string halves = mixed.empty() ? "" : fmt::format(" + ({})/2", fmt::join(mixed, " + "));
  return {Message::literal(fmt::format("p({}) = ({}{}) ÷ {} = {}", residue,
                                       textOf(counts.count({residue, residue})), halves,
                                       textOf(counts.total()), textOf(block.frequency(residue))))};
}

Working workFrequencies(const WorkedBlock& block, ResiduePair pair) {
  return inTurn({workFrequency(block, pair.first),
                 pair.first == pair.second ? Working() : workFrequency(block, pair.second)});
}

Working workObservedAndExpected(const WorkedBlock& block, ResiduePair pair) {
  return {Message::tr("Observed %1: %2 ÷ %3 = %4")
              .with(pairName(pair), textOf(block.counts().count(pair)), textOf(block.counts().total()),
                    textOf(block.observed(pair))),
          Message::tr("Expected %1: %2 × %3 = %4")
              .with(pairName(pair),
                    (pair.first == pair.second ? "" : "2 × ") + textOf(block.frequency(pair.first)),
                    textOf(block.frequency(pair.second)), textOf(block.expected(pair)))};
}

Working workOdds(const WorkedBlock& block, ResiduePair pair) {
  if (block.odds(pair) == Fraction())
    return {Message::tr(
                "%1 was never seen, and odds of 0 have no logarithm. That takes more data, or a pseudocount.")
                .with(pairName(pair))};
  return {Message::tr("Odds of %1: %2 ÷ %3 = %4")
              .with(pairName(pair), textOf(block.observed(pair)), textOf(block.expected(pair)),
                    textOf(block.odds(pair))),
          Message::tr("log₂(%1) = %2 bits")
              .with(textOf(block.odds(pair)), writtenDecimal(block.steps(pair).bits, 3))};
}

Working workScale(const WorkedBlock& block) {
  const SubstitutionMatrix& matrix = *block.matrix();
  return {
      Message::tr("H = %1 bits, for which the BLOSUM programs take k = %2.")
          .with(writtenDecimal(*matrix.entropy, 4), scaleForEntropy(*matrix.entropy)),
      Message::tr("A random pair is expected to score %1 bits.").with(writtenDecimal(*matrix.expected, 4))};
}

Working workScore(const WorkedBlock& block, ResiduePair pair) {
  const CellSteps steps = block.steps(pair);
  if (steps.count == 0) return workOdds(block, pair);
  return {Message::tr("Score of %1: %2 × %3 = %4, which rounds to %5.")
              .with(pairName(pair), steps.scale, writtenDecimal(steps.bits, 3),
                    writtenDecimal(steps.scaled, 2), writtenNumber(steps.score))};
}

Working workCell(const WorkedAlignment& table, TableCell cell) {
  const bool isLocal = table.isLocal();
  if (table.numberOf(cell) == 0) {
    if (isLocal || cell == TableCell{})
      return {Message::tr("An alignment may start here at no cost, so the cell is 0.")};
    const GapCosts gaps = table.scoring().gaps;
    if (gaps.open == 0)
      return {Message::tr("The margin sets every letter so far against a gap: %1 × %2 = %3")
                  .with(cell.row + cell.column, writtenNumber(-gaps.extend), writtenNumber(table.at(cell)))};
    return {Message::tr("The margin is one gap of length %1: −(%2 + %1 × %3) = %4")
                .with(cell.row + cell.column, gaps.open, gaps.extend, writtenNumber(table.at(cell)))};
  }
  Working working;
  for (const Candidate& candidate : table.candidates(cell))
    working.push_back(workCandidate(table, cell, candidate));
  const Message result = isLocal ? Message::tr("The cell takes the best of these and 0: %1")
                                 : Message::tr("The cell takes the best: %1");
  working.push_back(result.with(writtenNumber(table.at(cell))));
  return working;
}

Working workTracebackStep(const WorkedAlignment& table, const PairAlignment& alignment, size_t steps) {
  if (steps == 0)
    return {Message::tr("The traceback starts at the cell with %1.").with(writtenNumber(alignment.score))};
  const PairAlignment tail = tailOf(alignment, steps);
  const char inQuery = table.query()[tail.queryStart], inSubject = table.subject()[tail.subjectStart];
  if (tail.steps.front() == Step::Pair)
    return {Message::tr("↖ A diagonal step pairs %1 with %2.").with(inQuery, inSubject)};
  return {tail.steps.front() == Step::SubjectOnly
              ? Message::tr("↑ A step up sets %1 against a gap.").with(inSubject)
              : Message::tr("← A step to the left sets %1 against a gap.").with(inQuery)};
}

Working workAlignment(const WorkedAlignment& table, const PairAlignment& alignment) {
  if (alignment.steps.empty())
    return {Message::tr("No pair scores above 0, so the best local alignment is empty.")};
  const AlignedPair pair = alignedPair(alignment, table.query(), table.subject());
  const Message start = table.isLocal()
                            ? Message::tr("From the highest cell, the traceback aligns %1 with %2.")
                            : Message::tr("From the last cell, the traceback aligns %1 with %2.");
  return {start.with(pair.queryRow, pair.subjectRow),
          Message::tr("Score: %1").with(writtenSumWithResult(table.termsOf(alignment)))};
}

}  // namespace logodds
