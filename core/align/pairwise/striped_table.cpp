#include "core/align/pairwise/striped_table.h"

#include <algorithm>

#include "core/base/error.h"

namespace logodds {

StripedQuery::StripedQuery(const Query& query, const Scoring& scoring, AlignmentMode mode)
    : mode(mode),
      gaps(scoring.gaps),
      length(query.length()),
      lanes(stripedLanes()),
      segments(std::max<size_t>(1, (length + lanes - 1) / lanes)),
      scores(scoring.table.alphabet.letterCount() * width(), kImpossible) {
  checkGapCosts(gaps);
  cells.reserve(width());
  for (size_t lane = 0; lane < lanes; ++lane)
    for (size_t segment = 0; segment < segments; ++segment) cells.push_back(segment * lanes + lane);
  const size_t stride = width();
  const size_t letters = scoring.table.alphabet.letterCount();
  int largest = 0;
  for (size_t position = 0; position < length; ++position) {
    int* column = &scores[cell(position)];
    for (const int score : std::span(query.row(position, scoring.table)).first(letters)) {
      *column = score;
      column += stride;
      largest = std::max(largest, std::abs(score));
    }
  }
  largestScore = largest;
}

void StripedQuery::checkRange(size_t subjectLength) const {
  const double highest =
      static_cast<double>(largestScore) * static_cast<double>(std::min(length, subjectLength));
  const double gapped = static_cast<double>(width() + (mode == AlignmentMode::Global ? subjectLength : 0));
  if (highest + 3.0 * gaps.open + gapped * gaps.extend >= -0.5 * kImpossible)
    throw Error(
        Message::tr("Sequences of %1 and %2 residues are too long for scores and gap costs this large")
            .with(length, subjectLength));
}

void StripedQuery::fillTopRow(int* row) const {
  for (size_t position = 0; position < width(); ++position) row[cell(position)] = margin(position + 1);
  std::fill_n(row + width(), width(), kImpossible);
}

}  // namespace logodds
