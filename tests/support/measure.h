#pragma once

#include <functional>

#include "tests/support/programs.h"

// For the benchmarks, which print one table between them.
namespace logodds::test {

struct Measurement {
  double seconds = 0;
  double peakMegabytes = 0;
};

/// The fastest of `repeats` runs of a whole process, its output thrown away. Throws if it fails.
Measurement measure(const Words& command, int repeats = 1, const Path& folder = {});
Measurement measureCli(Words arguments, int repeats = 1, const Path& folder = {});

/// Wall-clock time, in this process.
double secondsOf(const std::function<void()>& action);

/// Whether this part of the papers' data is at hand. If not, a row of the table says so.
bool hasDataFor(const std::string& what, const Path& relative);

/// Where a generated input is kept from run to run, in the build folder.
Path benchFile(const std::string& name);

/// Rows of the table. `target` is free text, such as ">= 33x".
void reportSpeedup(const std::string& what, double ours, const std::string& peer, double theirs,
                   const std::string& target);
void reportCost(const std::string& what, double ours, const std::string& baseline, double theirs,
                const std::string& target);
void reportFigure(const std::string& what, double value, const std::string& unit, const std::string& target);

}  // namespace logodds::test
