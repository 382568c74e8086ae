#include "core/io/input_guard.h"

#include <mutex>
#include <optional>
#include <set>

#include "core/base/error.h"

namespace logodds {
namespace {

namespace fs = std::filesystem;

struct FilesInUse {
  std::mutex mutex;
  bool isGuarded = false;
  std::set<Path::string_type> inputs;  // which compare several times as fast as paths
  std::set<Path> openedPipes;
  std::set<Path> outputs;
};

FilesInUse& filesInUse() {
  static FilesInUse files;
  return files;
}

/// The input itself, or the file below it, that is `output`. Hidden files are not read, so do not count.
std::optional<Path> findOutputIn(const Path& input, const Path& output) {
  std::error_code failure;
  if (!fs::is_regular_file(output, failure)) return {};
  if (fs::equivalent(input, output, failure)) return input;
  for (fs::recursive_directory_iterator entry(input, fs::directory_options::skip_permission_denied, failure);
       entry != end(entry); entry.increment(failure)) {
    if (entry->path().filename().string().starts_with('.'))
      entry.disable_recursion_pending();
    else if (fs::equivalent(entry->path(), output, failure))
      return entry->path();
  }
  return {};
}

void requireApart(const Path& input, const Path& output) {
  if (const auto file = findOutputIn(input, output))
    throw UsageError(Message::tr("The output would replace %1, which is an input; choose another name")
                         .with(file->string()));
}

}  // namespace

InputGuard::InputGuard() {
  const std::lock_guard lock(filesInUse().mutex);
  filesInUse().isGuarded = true;
}

InputGuard::~InputGuard() {
  forgetInputs();
  const std::lock_guard lock(filesInUse().mutex);
  filesInUse().isGuarded = false;
}

void protectInput(const Path& path) {
  FilesInUse& files = filesInUse();
  const std::lock_guard lock(files.mutex);
  if (!files.isGuarded || path.empty()) return;
  const Path input = fs::absolute(path);
  if (files.inputs.contains(input.native())) return;
  for (const Path& output : files.outputs) requireApart(input, output);
  files.inputs.insert(input.native());
}

void noteOpening(const Path& file) {
  protectInput(file);
  if (std::error_code ignored; !fs::is_fifo(file, ignored)) return;
  FilesInUse& files = filesInUse();
  const std::lock_guard lock(files.mutex);
  if (files.isGuarded && !files.openedPipes.insert(file).second)
    throw Error(
        file.string(), 0,
        Message::tr("is a pipe, which can be read only once, and it is needed twice; save it to a file"));
}

void forgetInputs() {
  const std::lock_guard lock(filesInUse().mutex);
  filesInUse().inputs.clear();
  filesInUse().openedPipes.clear();
}

void requireReplaceable(const Path& file) {
  if (std::error_code ignored; !fs::is_regular_file(file, ignored)) return;
  std::unique_lock lock(filesInUse().mutex);
  const auto inputs = filesInUse().inputs;
  lock.unlock();  // looking through folders takes a while
  for (const auto& input : inputs) requireApart(input, file);
}

PendingOutput::PendingOutput(const Path& file) {
  std::error_code ignored;
  const Path resolved = fs::weakly_canonical(fs::absolute(file), ignored);
  FilesInUse& files = filesInUse();
  const std::lock_guard lock(files.mutex);
  if (!files.isGuarded || resolved.empty() || fs::is_other(resolved, ignored)) return;
  if (!files.outputs.insert(resolved).second)
    throw UsageError(Message::tr("Two outputs would replace each other in %1; choose another name for one")
                         .with(file.string()));
  file_ = resolved;
}

PendingOutput::~PendingOutput() {
  const std::lock_guard lock(filesInUse().mutex);
  filesInUse().outputs.erase(file_);
}

}  // namespace logodds
