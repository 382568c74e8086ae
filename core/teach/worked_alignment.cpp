#include "core/teach/worked_alignment.h"

#include <algorithm>

#include "core/teach/typed_rows.h"

namespace logodds {
namespace {

constexpr std::array kStepsByPreference{Step::Pair, Step::SubjectOnly, Step::QueryOnly};

TableCell cellBefore(TableCell cell, Step step, int length = 1) {
  return {cell.row - (step == Step::QueryOnly ? 0 : length),
          cell.column - (step == Step::SubjectOnly ? 0 : length)};
}

}  // namespace

Scoring matchScoring(int match, int mismatch, GapCosts gaps) {
  Scoring scoring{.gaps = gaps};
  scoring.table.alphabet = anyLetters();
  for (int row = 0; row < anyLetters().residueCount(); ++row)
    for (int column = 0; column < anyLetters().residueCount(); ++column)
      scoring.table[row][column] = row == column ? match : mismatch;
  return scoring;
}

WorkedAlignment::WorkedAlignment(std::string query, std::string subject, const Scoring& scoring,
                                 AlignmentMode mode)
    : query_(std::move(query)),
      subject_(std::move(subject)),
      scoring_(scoring),
      isLocal_(mode == AlignmentMode::Local),
      cells_(subject_.size() + 1, std::vector<Scores>(query_.size() + 1)) {
  requireLetters(query_ + subject_, scoring.table.alphabet);
  const TableCell last = cellNumbered(cellCount());
  int highest = 0;
  for (int row = 0; row <= last.row; ++row) {
    for (int column = row == 0 ? 1 : 0; column <= last.column; ++column) {
      Scores& cell = cells_[row][column];
      for (const Step step : kStepsByPreference)
        cell.endings[static_cast<size_t>(step)] = bestEnding({row, column}, step);
      cell.best = std::ranges::max_element(cell.endings, {}, &Ending::score)->score;
      if (isLocal_) cell.best = std::max(cell.best, 0);
      highest = std::max(highest, cell.best);
    }
  }

  const int best = isLocal_ ? highest : at(last);
  for (int number = isLocal_ ? 1 : cellCount(); number <= cellCount(); ++number) {
    const TableCell end = cellNumbered(number);
    for (const Step step : kStepsByPreference) {
      if (ending(end, step).score != best || (isLocal_ && (best == 0 || step != Step::Pair))) continue;
      optimalCount_ += ending(end, step).ways;
      traceBack(end, step,
                {.score = best,
                 .queryEnd = static_cast<size_t>(end.column),
                 .subjectEnd = static_cast<size_t>(end.row)});
    }
  }
  if (alignments_.empty()) alignments_.emplace_back();
}

int WorkedAlignment::pairScore(char inQuery, char inSubject) const {
  const ScoreTable& table = scoring_.table;
  return table[table.alphabet.codeOf(inQuery)][table.alphabet.codeOf(inSubject)];
}

const WorkedAlignment::Ending& WorkedAlignment::ending(TableCell cell, Step step) const {
  return cells_[cell.row][cell.column].endings[static_cast<size_t>(step)];
}

WorkedAlignment::Ending WorkedAlignment::bestEnding(TableCell cell, Step step) const {
  const TableCell from = cellBefore(cell, step);
  if (from.row < 0 || from.column < 0) return {};
  const auto change = [&](bool continues) {
    return step == Step::Pair ? pairScore(query_[from.column], subject_[from.row])
                              : -scoring_.gaps.extend - (continues ? 0 : scoring_.gaps.open);
  };
  if (isLocal_ ? at(from) == 0 : from == TableCell()) return {.score = change(false), .ways = 1};
  Ending best;
  for (const Step earlier : kStepsByPreference) {
    const Ending& before = ending(from, earlier);
    if (before.ways == 0) continue;
    const int score = before.score + change(earlier == step);
    if (score > best.score) best = {.score = score};
    if (score < best.score) continue;
    best.ways += before.ways;
    best.before.push_back(earlier);
  }
  return best;
}

void WorkedAlignment::traceBack(TableCell cell, Step step, PairAlignment found) {
  if (alignments_.size() == kMostListed) return;
  const TableCell from = cellBefore(cell, step);
  found.steps.insert(found.steps.begin(), step);
  found.queryStart = from.column;
  found.subjectStart = from.row;
  for (const Step earlier : ending(cell, step).before) traceBack(from, earlier, found);
  if (ending(cell, step).before.empty()) alignments_.push_back(std::move(found));
}

std::array<Candidate, 3> WorkedAlignment::candidates(TableCell cell) const {
  const auto candidate = [&](Step step, int length, int change) {
    const TableCell from = cellBefore(cell, step, length);
    return Candidate{step, from, length, change, at(from) + change};
  };
  const auto bestGap = [&](Step step, int longest) {
    Candidate best{.score = StripedQuery::kImpossible};
    for (int length = 1; length <= longest; ++length) {
      const Candidate gap = candidate(step, length, -scoring_.gaps.open - length * scoring_.gaps.extend);
      if (gap.score > best.score) best = gap;
    }
    return best;
  };
  return {candidate(Step::Pair, 1, pairScore(query_[cell.column - 1], subject_[cell.row - 1])),
          bestGap(Step::SubjectOnly, cell.row), bestGap(Step::QueryOnly, cell.column)};
}

TableCell WorkedAlignment::cellNumbered(int number) const {
  const auto width = static_cast<int>(query_.size());
  return {(number - 1) / width + 1, (number - 1) % width + 1};
}

int WorkedAlignment::numberOf(TableCell cell) const {
  return cell.row == 0 || cell.column == 0 ? 0
                                           : (cell.row - 1) * static_cast<int>(query_.size()) + cell.column;
}

std::vector<int> WorkedAlignment::termsOf(const PairAlignment& alignment) const {
  const AlignedPair pair = alignedPair(alignment, query_, subject_);
  std::vector<int> terms;
  for (size_t column = 0; column < pair.length(); ++column) {
    if (alignment.steps[column] == Step::Pair) {
      terms.push_back(pairScore(pair.queryRow[column], pair.subjectRow[column]));
      continue;
    }
    if (column == 0 || alignment.steps[column - 1] != alignment.steps[column])
      terms.push_back(-scoring_.gaps.open);
    terms.back() -= scoring_.gaps.extend;
  }
  return terms;
}

std::vector<TableCell> pathOf(const PairAlignment& alignment) {
  std::vector<TableCell> cells{
      {static_cast<int>(alignment.subjectEnd), static_cast<int>(alignment.queryEnd)}};
  for (size_t left = alignment.steps.size(); left-- > 0;)
    cells.push_back(cellBefore(cells.back(), alignment.steps[left]));
  return cells;
}

PairAlignment tailOf(PairAlignment alignment, size_t columns) {
  const TableCell start = pathOf(alignment)[columns];
  alignment.queryStart = start.column;
  alignment.subjectStart = start.row;
  alignment.steps.erase(alignment.steps.begin(), alignment.steps.end() - static_cast<ptrdiff_t>(columns));
  return alignment;
}

}  // namespace logodds
