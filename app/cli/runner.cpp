#include "app/cli/runner.h"

#include <csignal>

#include "core/base/duration.h"
#include "core/base/error.h"
#include "core/base/jobs.h"
#include "core/io/input_guard.h"
#include "core/io/system.h"

namespace logodds {
namespace {

volatile std::sig_atomic_t caughtSignal = 0;

// The first signal cancels, so that the command ends in good order; a second one kills.
void catchOnce(int signal) {
  caughtSignal = signal;
  std::signal(signal, SIG_DFL);
}

/// Keeps one line of a terminal up to date, and prints notes above it as they come.
class StatusLine {
 public:
  void show(const Job& job) {
    if (std::exchange(drawn_, false)) fmt::print(stderr, "\r\033[K");
    const std::vector<Message> notes = job.progress().notes();
    for (; notesShown_ < notes.size(); ++notesShown_)
      fmt::print(stderr, "note: {}\n", notes[notesShown_].text());
    const std::optional<double> left = job.secondsLeft();
    if (!isTerminal(stderr) || !left) return;
    fmt::print(stderr, "{:.50} {:.0f}%, {} left", job.progress().stage().text(),
               100 * job.progress().fraction(), describeDuration(*left).text());
    drawn_ = true;
  }

 private:
  bool drawn_ = false;
  size_t notesShown_ = 0;
};

}  // namespace

int runCommand(Command& command, const std::string& outputFile) {
  std::signal(SIGINT, catchOnce);
  std::signal(SIGTERM, catchOnce);
  const InputGuard guard;
  JobPool pool;
  const auto job = pool.submit({}, Lane::Long, [&](Progress& progress) {
    Output output(outputFile);
    command.run(output, progress);
    output.commit();
  });
  StatusLine status;
  while (!job->waitFor(std::chrono::milliseconds(100))) {
    if (caughtSignal != 0) pool.cancel(job);
    status.show(*job);
  }
  status.show(*job);
  if (job->state() == Job::State::Cancelled) return 128 + caughtSignal;
  if (job->state() == Job::State::Done) return 0;
  fmt::print(stderr, "logodds-cli: {}\n", job->error().text());
  try {
    job->rethrowFailure();
  } catch (const UsageError&) {
    return 2;
  } catch (...) {
  }
  return 1;
}

}  // namespace logodds
