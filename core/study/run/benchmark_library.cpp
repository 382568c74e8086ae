#include "core/study/run/benchmark_library.h"

#include <fmt/format.h>

#include "core/evaluate/benchmark_labels.h"
#include "core/evaluate/library_split.h"
#include "core/formats/sequences/sequence_reader.h"
#include "core/study/document/study_data.h"

namespace logodds {
namespace {

/// Tasks go library by library, so a study of fifty needs only the latest in memory.
struct LatestLibrary {
  std::mutex mutex;
  std::string fingerprint;
  SameFold checkedFor = SameFold::Error;
  std::shared_ptr<const Library> library;
};

}  // namespace

Library readUnchanged(const LibrarySource& source, Progress& progress) {
  Library library = readLibrary(source.sequences.path, pathOf(source.labels), progress);
  requireUnchanged(source.sequences);
  if (source.labels) requireUnchanged(*source.labels);
  return library;
}

BenchmarkLibrary::BenchmarkLibrary(LibrarySource source, const SearchBenchmark& benchmark)
    : source_(std::move(source)),
      previewSize_(benchmark.previewSize),
      seed_(benchmark.bootstrap.seed),
      sameFold_(benchmark.sameFold),
      fingerprint_(fmt::format("{} {} {}", source_.sequences.checksum,
                               source_.labels ? source_.labels->checksum : "",
                               previewSize_ ? fmt::format("{} {}", *previewSize_, seed_) : "")) {}

std::shared_ptr<const Library> BenchmarkLibrary::load(Progress& progress) const {
  static LatestLibrary latest;
  if (const std::lock_guard lock(latest.mutex);
      latest.fingerprint == fingerprint_ && latest.checkedFor == sameFold_)
    return latest.library;
  Progress reading(progress, 0);
  Library library = readUnchanged(source_, reading);
  library.labels = benchmarkLabels(library, sameFold_, reading);
  if (previewSize_) {
    library = subsetOf(library, sampleSuperfamilies(library.labels, *previewSize_, seed_));
    library.labels = benchmarkLabels(library, sameFold_, reading);
  }
  const std::lock_guard lock(latest.mutex);
  latest.fingerprint = fingerprint_;
  latest.checkedFor = sameFold_;
  return latest.library = std::make_shared<const Library>(std::move(library));
}

BenchmarkLibrary::Size BenchmarkLibrary::size(Progress& progress) const {
  const std::lock_guard lock(mutex_);
  if (!size_) {
    const auto library = load(progress);
    size_ = Size{.sequences = static_cast<double>(library->sequences.size())};
    for (const Sequence& sequence : library->sequences)
      size_->residues += static_cast<double>(sequence.residues.size());
  }
  return *size_;
}

}  // namespace logodds
