#include "ui/state/library_cache.h"

#include "core/study/run/benchmark_library.h"

namespace logodds {

std::shared_ptr<const Library> LibraryCache::load(const LibrarySource& source, Progress& progress) {
  constexpr size_t kKept = 3;
  std::unique_lock lock(mutex_);
  for (const auto& [known, library] : recent_)
    if (known == source) return library;
  lock.unlock();

  auto library = std::make_shared<Library>(readUnchanged(source, progress));
  library->name = source.name;

  lock.lock();
  recent_.emplace_front(source, library);
  if (recent_.size() > kKept) recent_.pop_back();
  return library;
}

}  // namespace logodds
