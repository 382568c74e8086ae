#include "core/study/run/library_cache.h"

#include <list>
#include <mutex>

#include "core/formats/sequences/sequence_reader.h"
#include "core/search/literature/literature.h"
#include "core/study/document/study_data.h"

namespace logodds {
namespace {

template <class Value>
class RecentlyLoaded {
 public:
  using Key = std::pair<LibrarySource, std::string>;
  using Pointer = std::shared_ptr<const Value>;

  explicit RecentlyLoaded(size_t kept) : kept_(kept) {}

  Pointer get(const Key& key, const std::function<Pointer()>& load) {
    std::unique_lock lock(mutex_);
    if (const auto known = std::ranges::find(recent_, key, &Entry::first); known != recent_.end()) {
      recent_.splice(recent_.begin(), recent_, known);
      return known->second;
    }
    lock.unlock();
    Pointer value = load();
    lock.lock();
    recent_.emplace_front(key, value);
    if (recent_.size() > kept_) recent_.pop_back();
    return value;
  }

 private:
  using Entry = std::pair<Key, Pointer>;

  size_t kept_;
  std::mutex mutex_;
  std::list<Entry> recent_;
};

/// Sweeps go library by library, so even a study of fifty needs only a few in memory.
RecentlyLoaded<Library>& recentLibraries() {
  static RecentlyLoaded<Library> libraries(4);
  return libraries;
}

}  // namespace

std::shared_ptr<const Library> loadLibrary(const LibrarySource& source, Progress& progress) {
  return recentLibraries().get({source, {}}, [&] {
    auto library = std::make_shared<Library>(
        readLibrary(source.sequences.path, pathOf(source.labels), progress, {source.alphabet}));
    requireUnchanged(source.sequences);
    if (source.labels) requireUnchanged(*source.labels);
    library->name = source.name;
    return library;
  });
}

std::shared_ptr<const Library> loadLibraryAs(const LibrarySource& source, const std::string& variant,
                                             const std::function<Library(const Library&)>& make,
                                             Progress& progress) {
  return recentLibraries().get({source, variant}, [&] {
    return std::make_shared<const Library>(make(*loadLibrary(source, progress)));
  });
}

std::shared_ptr<const Literature> loadLiterature(const LibrarySource& source, const Sequences& sequences,
                                                 Progress& progress) {
  static RecentlyLoaded<Literature> literatures(1);
  std::string names;
  for (const Sequence& sequence : sequences) names.append(sequence.name).push_back('\n');
  return literatures.get({source, checksumOfBytes(names)}, [&] {
    LiteratureSources files{.sequenceFiles = {source.sequences.path}};
    if (source.abstracts) files.textFiles = {source.abstracts->path};
    auto literature = std::make_shared<const Literature>(sequences, files, progress);
    requireUnchanged(source.sequences);
    if (source.abstracts) requireUnchanged(*source.abstracts);
    return literature;
  });
}

}  // namespace logodds
