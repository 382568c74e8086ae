#pragma once

#include "core/study/run/gap_race.h"
#include "core/study/run/sweep_subject.h"

// The tasks that estimate a setting, in a quick sweep.
namespace logodds {

/// Below this many sequences the estimates are poor, and searching everything is quick.
inline constexpr size_t kFewestSequencesToScreen = 2000;
/// A screen holds every true hit in memory at every setting, so with more pairs of homologs there is none.
inline constexpr double kMostPairsToScreen = 1e7;

/// Those that are stored and those that are due. The first that needs screening does so for the others too.
Tasks estimateTasks(const SweepSubject& subject, const GapRace& race, const ResultStore& store);

}  // namespace logodds
