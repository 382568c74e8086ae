#pragma once

#include "core/search/literature/literature.h"
#include "core/study/document/study.h"

namespace logodds {

/// The texts of the library used last. Safe on any thread.
class LiteratureCache {
 public:
  std::shared_ptr<const Literature> load(const LibrarySource& source, const Sequences& library,
                                         Progress& progress);

 private:
  std::mutex mutex_;
  LibrarySource source_;
  std::shared_ptr<const Literature> literature_;
};

}  // namespace logodds
