#pragma once

#include "core/teach/worked_alignment.h"
#include "core/teach/worked_block.h"

// Each step written out as on a blackboard, for the lessons, the exercises and their answer keys alike.
namespace logodds {

using Working = std::vector<Message>;

/// With a true minus sign.
std::string writtenNumber(double number, int decimals = 0);
/// "{1, 3} {2} {4}", by the rows' names.
std::string writtenClusters(const WorkedBlock& block);

Working workIdentities(const WorkedBlock& block, RowPair rows);
Working workClusters(const WorkedBlock& block);
Working workWeight(const WorkedBlock& block, RowPair rows);
Working workCount(const WorkedBlock& block, ResiduePair pair);
Working workTotal(const WorkedBlock& block);
/// These need a block that yields a matrix.
Working workFrequency(const WorkedBlock& block, Code residue);
Working workFrequencies(const WorkedBlock& block, ResiduePair pair);
Working workObservedAndExpected(const WorkedBlock& block, ResiduePair pair);
Working workOdds(const WorkedBlock& block, ResiduePair pair);
Working workScale(const WorkedBlock& block);
Working workScore(const WorkedBlock& block, ResiduePair pair);

Working workCell(const WorkedAlignment& table, TableCell cell);
Working workAlignment(const WorkedAlignment& table);

/// One after the other.
Working inTurn(std::initializer_list<Working> parts);

}  // namespace logodds
