#pragma once

#include <map>
#include <source_location>

#include "core/base/progress.h"

namespace logodds {

/// Keeps a folder of thousands of like files from giving thousands of like notes.
class FolderNotes {
 public:
  bool admits(const Message& note, std::source_location kind) {
    auto& [files, first] = kinds_[{kind.file_name(), kind.line()}];
    if (files++ == 0) first = note;
    return files <= kMostNamedFiles;
  }

  void report(Progress& progress) const {
    for (const auto& [kind, seen] : kinds_)
      if (seen.files > kMostNamedFiles)
        progress.note(Message::tr("Files with a note like \"%1\": %2, of which the first %3 are listed.")
                          .with(seen.first, seen.files, kMostNamedFiles));
  }

 private:
  static constexpr size_t kMostNamedFiles = 5;
  struct Seen {
    size_t files = 0;
    Message first;
  };
  std::map<std::pair<std::string_view, unsigned>, Seen> kinds_;
};

}  // namespace logodds
