#pragma once

#include "core/io/line_reader.h"

namespace logodds {

/// The paths, with each folder replaced by the files below it, sorted, hidden ones left out.
std::vector<Path> filesOf(const std::vector<Path>& paths);

/// Begins `progress` with the bytes of filesOf(paths), and opens each in turn, an archive being a folder. A
/// kind of note is given for the first few files, and counted for the rest. A ForeignFile in a folder is
/// skipped and listed if `maySkip` says so of its name, unless the folder holds nothing else.
void forEachFile(const std::vector<Path>& paths, const Message& stage, Progress& progress,
                 const std::function<void(LineReader&)>& read,
                 const std::function<bool(const std::string&)>& maySkip = {});

}  // namespace logodds
