#pragma once

#include <nlohmann/json_fwd.hpp>

#include "core/study/document/study.h"

// What keeps the studies of format 1, and their stored results, as they were.
namespace logodds {

/// Before it is read: its searches keep SSEARCH's fit, and stay exhaustive.
void migrateVersion1(nlohmann::ordered_json& study);

/// Where a benchmark of a study in format 1 uses a matrix's default gap costs and those have since changed,
/// the matrix keeps the ones that its results were made with.
void keepVersion1Gaps(Study& study);

}  // namespace logodds
