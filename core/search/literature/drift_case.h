#pragma once

#include "core/model/library.h"
#include "core/search/literature/literature.h"

namespace logodds {

/// A constructed library in which a profile search drifts unless the literature filter is on. The query is a
/// "kinase" whose tail happens to resemble one "transporter", named "bridge". Once that is in the profile,
/// the next round finds every transporter. Its text is unlike the query's, so dropping 10% keeps it out.
struct DriftCase {
  Sequence query;  ///< also the first sequence of the library
  Library library;
  LiteratureSources texts;
};

/// The same every time.
DriftCase driftCase();

}  // namespace logodds
