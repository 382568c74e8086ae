#include "core/teach/working.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/decimal.h"

namespace logodds {
namespace {

/// "5 + 15 − 12".
std::string writtenSum(const std::vector<int>& terms) {
  std::string sum = writtenNumber(terms.front());
  for (const int term : std::span(terms).subspan(1))
    sum += fmt::format(" {} {}", term < 0 ? "−" : "+", std::abs(term));
  return sum;
}

/// "3/2 + 7 = 17/2", or just the result if there is nothing to add up.
std::string writtenEquation(const std::vector<std::string>& terms, Fraction result) {
  constexpr size_t kMostTerms = 12;
  if (terms.empty() || (terms.size() == 1 && terms.front() == textOf(result))) return textOf(result);
  const std::span shown(terms.data(), std::min(terms.size(), kMostTerms));
  return fmt::format("{}{} = {}", fmt::join(shown, " + "), terms.size() > kMostTerms ? " + …" : "",
                     textOf(result));
}

Message workCandidate(const WorkedAlignment& table, TableCell cell, const Candidate& candidate) {
  const std::string sum = fmt::format("{} = {}", writtenSum({table.at(candidate.from), candidate.change}),
                                      writtenNumber(candidate.score));
  if (candidate.step == Step::Pair)
    return Message::tr("↖ Pair %1 with %2: %3")
        .with(table.query()[cell.column - 1], table.subject()[cell.row - 1], sum);
  const Message gap = candidate.step == Step::SubjectOnly ? Message::tr("↑ Gap of %1 from above: %2")
                                                          : Message::tr("← Gap of %1 from the left: %2");
  return gap.with(candidate.length, sum);
}

Message writtenDecimal(double number, int decimals) {
  return decimalMessage(writtenNumber(number, decimals));
}

}  // namespace

std::string writtenNumber(double number, int decimals) {
  const std::string digits = fmt::format("{:.{}f}", std::abs(number), decimals);
  return (number < 0 && digits.find_first_not_of("0.") != std::string::npos ? "−" : "") + digits;
}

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

Working workFrequency(const WorkedBlock& block, Code residue) {
  const ExactTally& counts = block.counts();
  std::vector<std::string> mixed;
  for (const char other : block.residues())
    if (const Fraction count = counts.count({residue, codeOf(other)});
        count != Fraction() && codeOf(other) != residue)
      mixed.push_back(textOf(count));
  const std::string halves = mixed.empty() ? "" : fmt::format(" + ({})/2", fmt::join(mixed, " + "));
  return {Message::literal(fmt::format("p({}) = ({}{}) ÷ {} = {}", kLetters[residue],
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
    return {Message::tr("%1 was never seen, and odds of 0 have no logarithm. It takes BLOSUM62's %2 bits.")
                .with(pairName(pair), writtenDecimal(block.steps(pair).bits, 1))};
  return {Message::tr("Odds of %1: %2 ÷ %3 = %4")
              .with(pairName(pair), textOf(block.observed(pair)), textOf(block.expected(pair)),
                    textOf(block.odds(pair))),
          Message::tr("log₂(%1) = %2 bits")
              .with(textOf(block.odds(pair)), writtenDecimal(block.steps(pair).bits, 3))};
}

Working workScale(const WorkedBlock& block) {
  const SubstitutionMatrix& matrix = *block.matrix();
  return {Message::tr("H = %1 bits, so k = %2. A random pair is expected to score %3 bits.")
              .with(writtenDecimal(*matrix.entropy, 4), *matrix.scale, writtenDecimal(*matrix.expected, 4))};
}

Working workScore(const WorkedBlock& block, ResiduePair pair) {
  const CellSteps steps = block.steps(pair);
  return {Message::tr("Score of %1: %2 × %3 = %4, which rounds to %5.")
              .with(pairName(pair), steps.scale, writtenDecimal(steps.bits, 3),
                    writtenDecimal(steps.scaled, 2), writtenNumber(steps.score))};
}

Working workCell(const WorkedAlignment& table, TableCell cell) {
  const bool isLocal = table.mode() == AlignmentMode::Local;
  if (table.numberOf(cell) == 0) {
    if (isLocal || cell == TableCell{})
      return {Message::tr("An alignment may start here at no cost, so the cell is 0.")};
    const GapCosts gaps = table.scoring().gaps;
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

Working workAlignment(const WorkedAlignment& table) {
  const PairAlignment& alignment = table.alignment();
  if (alignment.steps.empty())
    return {Message::tr("No pair scores above 0, so the best local alignment is empty.")};
  const AlignedPair pair = alignedPair(alignment, table.query(), table.subject());
  const Message start = table.mode() == AlignmentMode::Local
                            ? Message::tr("From the highest cell, the traceback aligns %1 with %2.")
                            : Message::tr("From the last cell, the traceback aligns %1 with %2.");
  return {start.with(pair.queryRow, pair.subjectRow),
          Message::tr("Score: %1 = %2").with(writtenSum(table.terms()), writtenNumber(alignment.score))};
}

Working inTurn(std::initializer_list<Working> parts) {
  Working all;
  for (const Working& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

}  // namespace logodds
