#pragma once

#include "core/align/pairwise/pairwise.h"
#include "core/model/sequence.h"
#include "ui/pages/common/alignment_view.h"

namespace logodds {

/// Shows two aligned sequences with their positions and the match line. Returns the rows that it shows.
inline AlignedPair showPairwise(AlignmentView& view, const Sequence& query, const Sequence& subject,
                                const PairAlignment& alignment, const ScoreTable& table) {
  AlignedPair pair = alignedPair(alignment, query.residues, subject.residues);
  Alignment rows;
  rows.alphabet = subject.alphabet;
  rows.addRow(query.name, pair.queryRow);
  rows.addRow(subject.name, pair.subjectRow);
  view.setAlignment(std::move(rows), {.startPositions = {static_cast<int>(alignment.queryStart) + 1,
                                                         static_cast<int>(alignment.subjectStart) + 1},
                                      .matchLine = matchLineOf(pair, table),
                                      .wrapped = true});
  return pair;
}

}  // namespace logodds
