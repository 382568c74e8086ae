#include "tests/support/measure.h"

#include <chrono>
#include <fmt/format.h>
#include <stdexcept>

#include "tests/support/data.h"

namespace logodds::test {
namespace {

void printRow(const std::string& what, const std::string& result, const std::string& target,
              const std::string& detail) {
  fmt::print("{:<64} {:>16}  {:<12} {}\n", what, result, target, detail);
  std::fflush(stdout);
}

}  // namespace

Measurement measure(const Words& command, int repeats, const Path& folder) {
  const Scratch scratch;
  Words timed{"sh", "-c", R"(exec time -f %M -o "$0" "$@" >/dev/null)", scratch.path("peak")};
  timed.insert(timed.end(), command.begin(), command.end());
  Measurement best;
  for (int repeat = 0; repeat < repeats; ++repeat) {
    const Outcome outcome = run(timed, folder);
    if (outcome.status != 0) throw std::runtime_error(command.front() + " failed: " + outcome.err);
    if (repeat == 0 || outcome.seconds < best.seconds)
      best = {outcome.seconds, std::stod(readFile(scratch.path("peak"))) * 1024 / 1e6};
  }
  return best;
}

Measurement measureCli(Words arguments, int repeats, const Path& folder) {
  arguments.insert(arguments.begin(), programPath("logodds-cli"));
  return measure(arguments, repeats, folder);
}

double secondsOf(const std::function<void()>& action) {
  const auto start = std::chrono::steady_clock::now();
  action();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

bool hasDataFor(const std::string& what, const Path& relative) {
  const bool exists = std::filesystem::exists(dataPath(relative));
  if (!exists) printRow(what, "skipped", "", "needs " + dataPath(relative).string());
  return exists;
}

Path benchFile(const std::string& name) {
  const Path folder = programPath("../bench-data").lexically_normal();
  std::filesystem::create_directories(folder);
  return folder / name;
}

void reportSpeedup(const std::string& what, double ours, const std::string& peer, double theirs,
                   const std::string& target) {
  printRow(what, fmt::format("{:.1f}x as fast", theirs / ours), target,
           fmt::format("{:.3f} s; {} {:.3f} s", ours, peer, theirs));
}

void reportCost(const std::string& what, double ours, const std::string& baseline, double theirs,
                const std::string& target) {
  printRow(what, fmt::format("{:.2f}x the time", ours / theirs), target,
           fmt::format("{:.3f} s; {} {:.3f} s", ours, baseline, theirs));
}

void reportFigure(const std::string& what, double value, const std::string& unit, const std::string& target) {
  printRow(what, fmt::format("{:.4g} {}", value, unit), target, "");
}

}  // namespace logodds::test
