#include "app/cli/runner.h"

#include <csignal>
#include <unistd.h>

#include "core/base/duration.h"
#include "core/base/error.h"
#include "core/base/jobs.h"

namespace logodds {
namespace {

volatile std::sig_atomic_t caughtSignal = 0;

// The first signal cancels, so that no temporary file stays behind; a second one kills.
void catchOnce(int signal) {
  caughtSignal = signal;
  std::signal(signal, SIG_DFL);
}

/// The files that an argument names. A matrix may be a built-in name, or be converted in place.
std::vector<std::string> filesNamedBy(const Argument& argument) {
  const bool isFile = argument.name.starts_with('-')
                          ? argument.placeholder == "FILE"
                          : argument.name != "MATRIX" && argument.placeholder != "MATRIX";
  if (!isFile) return {};
  if (const auto* one = std::get_if<std::string*>(&argument.target)) return {**one};
  return *std::get<std::vector<std::string>*>(argument.target);
}

void refuseToReplaceOwnFile(Command& command, const std::string& outputFile) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  const auto resolved = [&](const Path& file) {
    return fs::weakly_canonical(fs::absolute(file, ignored), ignored);
  };
  const Path output = resolved(outputFile);
  if (output.empty() || fs::is_other(output, ignored)) return;
  for (const Argument& argument : command.arguments())
    for (const std::string& file : filesNamedBy(argument))
      if (resolved(file) == output)
        throw UsageError(Message::tr("-o would replace %1, which is also given as %2; choose another name")
                             .with(file, argument.name));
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
    if (!isatty(STDERR_FILENO) || !left) return;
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
  JobPool pool;
  const auto job = pool.submit({}, Lane::Long, [&](Progress& progress) {
    refuseToReplaceOwnFile(command, outputFile);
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
