#pragma once

#include "core/derive/family_database.h"
#include "core/study/document/study_data.h"

namespace logodds {

/// Throws if a file is not what the study recorded.
inline std::shared_ptr<const FamilyDatabase> familiesOf(const AlignmentSource& source, Progress& progress) {
  auto database =
      std::make_shared<const FamilyDatabase>(loadFamilies(pathsOf(source), progress, source.options));
  requireUnchanged(source);
  return database;
}

}  // namespace logodds
