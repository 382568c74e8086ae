#pragma once

#include <memory>
#include <mutex>

#include "core/study/document/study.h"

namespace logodds {

class Literature;

/// A library as one benchmark searches it: whole, or its preview sample. It is read when first needed.
class BenchmarkLibrary {
 public:
  struct Size {
    double sequences = 0;
    double residues = 0;
    double truePairs = 0;
  };

  BenchmarkLibrary(LibrarySource source, const SearchBenchmark& benchmark);

  [[nodiscard]] const std::string& name() const { return source_.name; }
  /// Changes with whatever changes the sequences or their labels.
  [[nodiscard]] const std::string& fingerprint() const { return fingerprint_; }
  /// The superfamilies that are marked as related. They bear on how hits are judged, and on no search.
  [[nodiscard]] const auto& related() const { return source_.related; }
  /// Empty if there are none.
  [[nodiscard]] std::string relatedFingerprint() const;
  /// With fingerprint(), changes with whatever changes the texts.
  [[nodiscard]] std::string textsFingerprint() const;
  /// Throws if a file has changed, or if the labels leave nothing to find.
  std::shared_ptr<const Library> load(Progress& progress) const;
  std::shared_ptr<const Literature> loadTexts(Progress& progress) const;
  Size size(Progress& progress) const;

 private:
  LibrarySource source_;
  std::optional<int> previewSize_;
  uint64_t seed_;
  SameFold sameFold_;
  std::string fingerprint_;
  mutable std::mutex mutex_;
  mutable std::optional<Size> size_;
};

}  // namespace logodds
