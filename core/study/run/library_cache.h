#pragma once

#include <functional>
#include <memory>

#include "core/study/document/study.h"

// The libraries used last, so that no search or task reads its file again. Safe on any thread. Each function
// throws if it has to read a file that is not what the study recorded.
namespace logodds {

class Literature;

std::shared_ptr<const Library> loadLibrary(const LibrarySource& source, Progress& progress);
/// What `make` gives for the library. `variant` must be another for each thing that it can give.
std::shared_ptr<const Library> loadLibraryAs(const LibrarySource& source, const std::string& variant,
                                             const std::function<Library(const Library&)>& make,
                                             Progress& progress);
/// The texts of `sequences`, which are the library's or a variant's.
std::shared_ptr<const Literature> loadLiterature(const LibrarySource& source, const Sequences& sequences,
                                                 Progress& progress);

}  // namespace logodds
