#include "ui/pages/search/literature_cache.h"

#include "core/study/document/study_data.h"

namespace logodds {

std::shared_ptr<const Literature> LiteratureCache::load(const LibrarySource& source, const Sequences& library,
                                                        Progress& progress) {
  if (const std::lock_guard lock(mutex_); literature_ && source_ == source) return literature_;
  LiteratureSources files{.sequenceFiles = {source.sequences.path}};
  if (source.abstracts) {
    requireUnchanged(*source.abstracts);
    files.textFiles = {source.abstracts->path};
  }
  auto literature = std::make_shared<const Literature>(library, files, progress);
  const std::lock_guard lock(mutex_);
  source_ = source;
  return literature_ = std::move(literature);
}

}  // namespace logodds
