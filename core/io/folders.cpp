#include "core/io/folders.h"

#include <algorithm>
#include <map>

#include "core/io/file_bytes.h"
#include "core/io/folder_notes.h"
#include "core/io/input_guard.h"
#include "core/io/text.h"

namespace logodds {
namespace {

namespace fs = std::filesystem;

/// Each path from the deepest folder that holds them all.
std::vector<Path> pathsFromSharedFolder(const std::vector<Path>& paths) {
  std::vector<Path> whole;
  Path shared;
  for (const Path& path : paths) {
    Path& added = whole.emplace_back(fs::absolute(path.empty() ? "." : path).lexically_normal());
    if (!added.has_filename()) added = added.parent_path();
    if (shared.empty()) shared = added.parent_path();
    while (*added.parent_path().lexically_relative(shared).begin() == "..") shared = shared.parent_path();
  }
  for (Path& path : whole) path = path.lexically_relative(shared);
  return whole;
}

/// The files of one folder or archive that were passed over.
class SkippedFiles {
 public:
  void add(const Path& place, const Error& cause) {
    constexpr size_t kMostListed = 20;
    if (++count_ == 1) firstCause_ = cause.message();
    if (count_ <= kMostListed + 1)
      names_.push_back(count_ <= kMostListed ? validUtf8(place.string()) : "...");
  }

  void report(const Path& folder, bool isAnyRead, Progress& progress) const {
    if (!isAnyRead && count_ == 1) throw Error(firstCause_);
    if (!isAnyRead)
      throw Error(
          folder.string(), 0,
          count_ == 0
              ? Message::tr("the archive holds no files")
              : Message::tr("none of its %1 files can be used; the first is %2").with(count_, firstCause_));
    if (count_ > 0)
      progress.note(Message::tr("%1: files of other kinds skipped: %2 (%3)")
                        .with(folder.string(), count_, joined(names_, ", ")));
  }

 private:
  size_t count_ = 0;
  std::vector<std::string> names_;
  Message firstCause_;
};

}  // namespace

std::vector<Path> filesOf(const std::vector<Path>& paths) {
  std::vector<Path> files;
  for (const Path& path : paths) {
    protectInput(path);
    std::error_code failure;
    if (!fs::is_directory(path, failure)) {
      files.push_back(path);
      continue;
    }
    const size_t before = files.size();
    for (fs::recursive_directory_iterator entry(path, failure), end; !failure && entry != end;
         entry.increment(failure)) {
      if (entry->path().filename().string().starts_with('.'))
        entry.disable_recursion_pending();
      else if (std::error_code ignored; !entry->is_directory(ignored))
        files.push_back(entry->path());
    }
    if (failure) throw Error(path.string(), 0, Message::tr("cannot be read (%1)").with(failure.message()));
    if (files.size() == before) throw Error(path.string(), 0, Message::tr("the folder holds no files"));
    sortPaths(std::span(files).subspan(before));
  }
  return files;
}

void forEachFile(const std::vector<Path>& paths, const Message& stage, Progress& progress,
                 const std::function<void(LineReader&)>& read,
                 const std::function<bool(const std::string&)>& maySkip) {
  std::vector<std::vector<Path>> filesOfPath;
  std::map<std::string, int> namesakes;
  double total = 0;
  for (const Path& path : paths) {
    for (const Path& file : filesOfPath.emplace_back(filesOf({path}))) total += storedSize(file);
    ++namesakes[nameOfFile(path)];
  }
  progress.begin(stage, total);
  const std::vector<Path> leads = paths.size() > 1 ? pathsFromSharedFolder(paths) : std::vector<Path>(1);
  FolderNotes notes;
  for (size_t index = 0; index < paths.size(); ++index) {
    const Path& path = paths[index];
    SkippedFiles skipped;
    bool isAnyRead = false;
    for (const Path& file : filesOfPath[index]) {
      const Path below = file == path ? Path() : file.lexically_relative(path);
      for (FileBytes bytes(file, file.string(), progress); bytes.nextFile();) {
        const Path place = bytes.member().empty() ? below : below / bytes.member();
        const bool isInFolder = !place.empty();
        const Path named = isInFolder                        ? leads[index] / place
                           : namesakes[nameOfFile(path)] > 1 ? leads[index]
                                                             : "";
        try {
          LineReader lines(bytes, progress,
                           {isInFolder, validUtf8((named.parent_path() / "").string()), &notes});
          read(lines);
          isAnyRead = true;
        } catch (const ForeignFile& cause) {
          if (!isInFolder || !maySkip || !maySkip(bytes.name())) throw;
          skipped.add(place, cause);
        }
      }
    }
    skipped.report(path, isAnyRead, progress);
  }
  notes.report(progress);
}

}  // namespace logodds
