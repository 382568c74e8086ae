#include "core/teach/worked_alignment.h"

namespace logodds {

WorkedAlignment::WorkedAlignment(std::string query, std::string subject, const Scoring& scoring,
                                 AlignmentMode mode)
    : query_(std::move(query)),
      subject_(std::move(subject)),
      scoring_(scoring),
      mode_(mode),
      scores_(subject_.size() + 1) {
  Progress progress;
  alignment_ = alignLetters(query_, subject_, scoring, mode, progress);
  const Codes codes = encodeResidues(query_);
  const StripedQuery striped({codes}, scoring, mode);
  std::vector<int> rows(scores_.size() * striped.rowSize());
  BestRow best;
  striped.fillTopRow(rows.data());
  fillStripedRows(striped, encodeResidues(subject_), 0, rows.data(), striped.rowSize(), best);
  for (size_t row = 0; row < scores_.size(); ++row) {
    scores_[row].push_back(striped.margin(row));
    for (size_t position = 0; position < query_.size(); ++position)
      scores_[row].push_back(rows[row * striped.rowSize() + striped.cell(position)]);
  }
}

std::array<Candidate, 3> WorkedAlignment::candidates(TableCell cell) const {
  const auto candidate = [&](Step step, int up, int left, int change) {
    const TableCell from{cell.row - up, cell.column - left};
    return Candidate{step, from, std::max(up, left), change, at(from) + change};
  };
  const auto bestGap = [&](Step step, int longest) {
    Candidate best{.score = StripedQuery::kImpossible};
    for (int length = 1; length <= longest; ++length) {
      const int up = step == Step::SubjectOnly ? length : 0;
      const Candidate gap =
          candidate(step, up, length - up, -scoring_.gaps.open - length * scoring_.gaps.extend);
      if (gap.score > best.score) best = gap;
    }
    return best;
  };
  const int pair = scoring_.table[codeOf(query_[cell.column - 1])][codeOf(subject_[cell.row - 1])];
  return {candidate(Step::Pair, 1, 1, pair), bestGap(Step::SubjectOnly, cell.row),
          bestGap(Step::QueryOnly, cell.column)};
}

TableCell WorkedAlignment::cellNumbered(int number) const {
  const auto width = static_cast<int>(query_.size());
  return {(number - 1) / width + 1, (number - 1) % width + 1};
}

int WorkedAlignment::numberOf(TableCell cell) const {
  return cell.row == 0 || cell.column == 0 ? 0
                                           : (cell.row - 1) * static_cast<int>(query_.size()) + cell.column;
}

std::vector<TableCell> WorkedAlignment::path() const {
  std::vector<TableCell> cells{
      {static_cast<int>(alignment_.subjectEnd), static_cast<int>(alignment_.queryEnd)}};
  for (size_t left = alignment_.steps.size(); left-- > 0;) {
    const Step step = alignment_.steps[left];
    cells.push_back(
        {cells.back().row - (step != Step::QueryOnly), cells.back().column - (step != Step::SubjectOnly)});
  }
  return cells;
}

PairAlignment WorkedAlignment::tail(size_t columns) const {
  PairAlignment found = alignment_;
  const TableCell start = path()[columns];
  found.queryStart = start.column;
  found.subjectStart = start.row;
  found.steps.erase(found.steps.begin(), found.steps.end() - static_cast<ptrdiff_t>(columns));
  return found;
}

std::vector<int> WorkedAlignment::terms() const {
  const AlignedPair pair = alignedPair(alignment_, query_, subject_);
  std::vector<int> terms;
  for (size_t column = 0; column < pair.length(); ++column) {
    if (alignment_.steps[column] == Step::Pair) {
      terms.push_back(scoring_.table[codeOf(pair.queryRow[column])][codeOf(pair.subjectRow[column])]);
      continue;
    }
    if (column == 0 || alignment_.steps[column - 1] != alignment_.steps[column])
      terms.push_back(-scoring_.gaps.open);
    terms.back() -= scoring_.gaps.extend;
  }
  return terms;
}

}  // namespace logodds
