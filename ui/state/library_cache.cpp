#include "ui/state/library_cache.h"

#include "core/formats/sequence_reader.h"
#include "core/study/study_data.h"

namespace logodds {

std::shared_ptr<const Library> LibraryCache::load(const LibrarySource& source, Progress& progress) {
  constexpr size_t kKept = 3;
  std::unique_lock lock(mutex_);
  for (const auto& [known, library] : recent_)
    if (known == source) return library;
  lock.unlock();

  auto library =
      std::make_shared<Library>(readLibrary(source.sequences.path, pathOf(source.labels), progress));
  library->name = source.name;
  requireUnchanged(source.sequences);
  if (source.labels) requireUnchanged(*source.labels);

  lock.lock();
  recent_.emplace_front(source, library);
  if (recent_.size() > kKept) recent_.pop_back();
  return library;
}

}  // namespace logodds
