#pragma once

#include <deque>
#include <memory>

#include "core/model/library.h"
#include "core/study/document/study.h"

namespace logodds {

/// The libraries used last, so that a second search does not read its file again. Safe on any thread.
class LibraryCache {
 public:
  /// Call it inside a job. Throws if a file is not what the study recorded.
  std::shared_ptr<const Library> load(const LibrarySource& source, Progress& progress);

 private:
  std::mutex mutex_;
  std::deque<std::pair<LibrarySource, std::shared_ptr<const Library>>> recent_;
};

}  // namespace logodds
