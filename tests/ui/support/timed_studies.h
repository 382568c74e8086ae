#pragma once

#include "core/study/document/study.h"

namespace logodds::test {

/// A saved study with all of its results.
struct TimedStudy {
  std::string name;
  Path file;
};

/// The example; two searches of ASTRAL40, if that is at hand; and 300 matrices at 6 gap settings on two
/// libraries, beside 2 matrices at 400 settings. They are computed once and kept in the build folder.
/// The benchmark's arguments pick among them: example, ASTRAL40, crowded.
std::vector<TimedStudy> timedStudies();

}  // namespace logodds::test
