#pragma once

#include "core/derive/derivation.h"

namespace logodds::test {

/// The steps of `derive` in one call.
inline SubstitutionMatrix deriveMatrix(const std::vector<Path>& paths, const DerivationOptions& options,
                                       Progress& progress) {
  const Tally tally = tallyFiles(paths, options, {options.threshold}, progress).front();
  return finishMatrix(tally, options, sourceName(paths), progress);
}

}  // namespace logodds::test
