#pragma once

#include "core/teach/worked_alignment.h"
#include "core/teach/worked_block.h"
#include "core/teach/writing.h"

// The steps of a block and of an alignment, written out.
namespace logodds {

/// "{1, 3} {2} {4}", by the rows' names.
std::string writtenClusters(const WorkedBlock& block);

Working workIdentities(const WorkedBlock& block, RowPair rows);
Working workClusters(const WorkedBlock& block);
Working workWeight(const WorkedBlock& block, RowPair rows);
Working workCount(const WorkedBlock& block, ResiduePair pair);
Working workTotal(const WorkedBlock& block);
/// These need a block that yields a matrix.
Working workFrequency(const WorkedBlock& block, char residue);
Working workFrequencies(const WorkedBlock& block, ResiduePair pair);
Working workObservedAndExpected(const WorkedBlock& block, ResiduePair pair);
Working workOdds(const WorkedBlock& block, ResiduePair pair);
Working workScale(const WorkedBlock& block);
Working workScore(const WorkedBlock& block, ResiduePair pair);

Working workCell(const WorkedAlignment& table, TableCell cell);
/// What the last of so many steps has found.
Working workTracebackStep(const WorkedAlignment& table, const PairAlignment& alignment, size_t steps);
Working workAlignment(const WorkedAlignment& table, const PairAlignment& alignment);

}  // namespace logodds
