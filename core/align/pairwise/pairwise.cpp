#include "core/align/pairwise/pairwise.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace logodds {
namespace {

/// Entries filled between two looks at the progress, and the least that a traceback keeps at a time.
constexpr size_t kBlockEntries = 1 << 20;

/// Each thread has one for all its aligners, as fresh pages cost more than filling them does.
int* blockOf(size_t entries) {
  thread_local ScratchMemory memory;
  return reinterpret_cast<int*>(memory.reserve(entries * sizeof(int)));
}

}  // namespace

PairAligner::PairAligner(const Query& query, const Scoring& scoring, AlignmentMode mode)
    : query_(query, scoring, mode) {}

int PairAligner::score(CodeSpan subject, Progress& progress) {
  query_.checkRange(subject.size());
  block_ = blockOf(query_.rowSize());
  query_.fillTopRow(block_);
  BestRow best;
  const size_t step = kBlockEntries / query_.rowSize() + 1;
  for (size_t row = 0; row < subject.size(); row += step) {
    progress.check();
    fillStripedRows(query_, subject.subspan(row, std::min(step, subject.size() - row)), row, block_, 0, best);
  }
  return query_.mode == AlignmentMode::Local ? best.score : cellOf(block_, subject.size(), query_.length);
}

int PairAligner::cellOf(const int* cells, size_t row, size_t column) const {
  return column == 0 ? query_.margin(row) : cells[query_.cell(column - 1)];
}

void PairAligner::fillBlock(CodeSpan subject, size_t block, BestRow& best) {
  const size_t firstRow = block * blockRows_;
  std::copy_n(&checkpoints_[block * query_.rowSize()], query_.rowSize(), block_);
  fillStripedRows(query_, subject.subspan(firstRow, std::min(blockRows_, subject.size() - firstRow)),
                  firstRow, block_, query_.rowSize(), best);
  rowAboveBlock_ = firstRow;
}

BestRow PairAligner::fillTable(CodeSpan subject, Progress& progress) {
  const size_t rowSize = query_.rowSize();
  blockRows_ = std::max(kBlockEntries / rowSize, static_cast<size_t>(std::sqrt(subject.size()))) + 1;
  block_ = blockOf((std::min(blockRows_, subject.size()) + 1) * rowSize);
  checkpoints_.resize(rowSize);
  query_.fillTopRow(checkpoints_.data());
  BestRow best;
  for (size_t block = 0; block * blockRows_ < subject.size(); ++block) {
    progress.check();
    if (block > 0)
      checkpoints_.insert(checkpoints_.end(), block_ + blockRows_ * rowSize,
                          block_ + (blockRows_ + 1) * rowSize);
    fillBlock(subject, block, best);
  }
  return best;
}

// For a row from 1 on. The row above it lies just before it.
const int* PairAligner::rowAt(CodeSpan subject, size_t row, Progress& progress) {
  if (row <= rowAboveBlock_ || row > rowAboveBlock_ + blockRows_) {
    progress.check();
    BestRow known;
    fillBlock(subject, (row - 1) / blockRows_, known);
  }
  return &block_[(row - rowAboveBlock_) * query_.rowSize()];
}

PairAlignment PairAligner::align(CodeSpan subject, Progress& progress) {
  query_.checkRange(subject.size());
  const bool local = query_.mode == AlignmentMode::Local;
  const GapCosts gaps = query_.gaps;
  const BestRow best = fillTable(subject, progress);
  if (local && best.score == 0) return {};
  size_t row = local ? best.row : subject.size();
  size_t column = local ? 0 : query_.length;
  const auto scoreAt = [&](size_t atRow, size_t atColumn) {
    return atRow == 0 ? query_.margin(atColumn) : cellOf(rowAt(subject, atRow, progress), atRow, atColumn);
  };
  while (local && scoreAt(row, column) != best.score) ++column;

  PairAlignment alignment{.score = scoreAt(row, column), .queryEnd = column, .subjectEnd = row};
  std::vector<Step>& steps = alignment.steps;
  bool inSubjectRun = false;
  while (row > 0 && column > 0) {
    const int* cells = rowAt(subject, row, progress);
    const int* above = cells - query_.rowSize();
    const int here = cellOf(cells, row, column);
    const int down = cells[query_.width() + query_.cell(column - 1)];
    if (!inSubjectRun && local && here == 0) break;
    if (!inSubjectRun &&
        here == cellOf(above, row - 1, column - 1) + query_.score(subject[row - 1], column - 1)) {
      steps.push_back(Step::Pair);
      --row;
      --column;
    } else if (inSubjectRun || here == down) {
      steps.push_back(Step::SubjectOnly);
      --row;
      inSubjectRun = down != cellOf(above, row, column) - gaps.open - gaps.extend;
    } else {
      int beforeGap = here + gaps.open;
      do {
        steps.push_back(Step::QueryOnly);
        beforeGap += gaps.extend;
      } while (cellOf(cells, row, --column) != beforeGap);
    }
  }
  if (local) {
    alignment.queryStart = column;
    alignment.subjectStart = row;
  } else {
    steps.insert(steps.end(), row + column, row > 0 ? Step::SubjectOnly : Step::QueryOnly);
  }
  std::ranges::reverse(steps);
  return alignment;
}

PairAlignment alignLetters(std::string_view query, std::string_view subject, const Scoring& scoring,
                           AlignmentMode mode, Progress& progress) {
  const Alphabet alphabet = scoring.table.alphabet;
  return PairAligner({encodeResidues(query, alphabet)}, scoring, mode)
      .align(encodeResidues(subject, alphabet), progress);
}

AlignedPair alignedPair(const PairAlignment& alignment, std::string_view query, std::string_view subject) {
  const size_t length = alignment.steps.size();
  AlignedPair pair{std::string(length, '-'), std::string(length, '-')};
  size_t inQuery = alignment.queryStart;
  size_t inSubject = alignment.subjectStart;
  for (size_t column = 0, end = 0; column < length; column = end) {
    const Step step = alignment.steps[column];
    end = std::find_if(alignment.steps.begin() + column, alignment.steps.end(),
                       [step](Step other) { return other != step; }) -
          alignment.steps.begin();
    const size_t run = end - column;
    char* const queryRow = &pair.queryRow[column];
    char* const subjectRow = &pair.subjectRow[column];
    if (step != Step::SubjectOnly) inQuery += query.copy(queryRow, run, inQuery);
    if (step != Step::QueryOnly) inSubject += subject.copy(subjectRow, run, inSubject);
    pair.gapColumns += step != Step::Pair ? run : 0;
    pair.gapOpenings += step != Step::Pair;
  }
  pair.identities = std::inner_product(pair.queryRow.begin(), pair.queryRow.end(), pair.subjectRow.begin(),
                                       0U, std::plus(), std::equal_to());
  pair.mismatches = length - pair.gapColumns - pair.identities;
  return pair;
}

std::string matchLineOf(const AlignedPair& pair, const ScoreTable& table) {
  std::string line(pair.length(), ' ');
  for (size_t column = 0; column < line.size(); ++column) {
    const Code first = table.alphabet.codeOf(pair.queryRow[column]);
    const Code second = table.alphabet.codeOf(pair.subjectRow[column]);
    if (std::max(first, second) != table.alphabet.gap())
      line[column] = first == second ? '|' : table[first][second] > 0 ? '+' : ' ';
  }
  return line;
}

}  // namespace logodds
