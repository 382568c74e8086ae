#pragma once

#include "core/teach/exercises/exercise.h"
#include "ui/pages/learn/grid.h"

// An exercise's tables, for the screen and for paper.
namespace logodds {

Grid gridOf(const ExerciseTable& table, bool isSolved);
/// Solved, it has the changes on its branches.
Grid gridOf(const Ancestry& tree, bool isSolved);

}  // namespace logodds
