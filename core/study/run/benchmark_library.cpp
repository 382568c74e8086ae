#include "core/study/run/benchmark_library.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <set>

#include "core/evaluate/benchmark_labels.h"
#include "core/evaluate/library_split.h"
#include "core/study/run/library_cache.h"

namespace logodds {

BenchmarkLibrary::BenchmarkLibrary(LibrarySource source, const SearchBenchmark& benchmark)
    : source_(std::move(source)),
      previewSize_(benchmark.previewSize),
      seed_(benchmark.bootstrap.seed),
      sameFold_(benchmark.sameFold),
      fingerprint_(fmt::format("{} {} {}", source_.sequences.checksum,
                               source_.labels ? source_.labels->checksum : "",
                               previewSize_ ? fmt::format("{} {}", *previewSize_, seed_) : "")) {
  if (!source_.alphabet.isProtein()) fingerprint_ += source_.alphabet.name();
}

std::string BenchmarkLibrary::relatedFingerprint() const {
  std::set<std::string> pairs;
  for (const auto& [one, other] : source_.related)
    pairs.insert(fmt::format("\n{}\n{}", std::min(one, other), std::max(one, other)));
  return fmt::format("{}", fmt::join(pairs, ""));
}

std::string BenchmarkLibrary::textsFingerprint() const {
  return source_.abstracts ? source_.abstracts->checksum : "";
}

std::shared_ptr<const Library> BenchmarkLibrary::load(Progress& progress) const {
  Progress reading(progress, 0);
  const auto prepare = [&](Library library) {
    library.labels = benchmarkLabels(library, sameFold_, reading);
    if (previewSize_) {
      library = subsetOf(library, sampleSuperfamilies(library.labels, *previewSize_, seed_));
      library.labels = benchmarkLabels(library, sameFold_, reading);
    }
    // A mark may outlast its label, when a changed file is accepted.
    std::vector<SuperfamilyPair> marks = source_.related;
    std::erase_if(marks, [&](const SuperfamilyPair& pair) { return !hasBoth(library.labels, pair); });
    markRelated(library.labels, marks, sameFold_);
    return library;
  };
  return loadLibraryAs(source_,
                       fingerprint_ + std::to_string(static_cast<int>(sameFold_)) + relatedFingerprint(),
                       prepare, reading);
}

std::shared_ptr<const Literature> BenchmarkLibrary::loadTexts(Progress& progress) const {
  Progress reading(progress, 0);
  return loadLiterature(source_, load(progress)->sequences, reading);
}

BenchmarkLibrary::Size BenchmarkLibrary::size(Progress& progress) const {
  const std::lock_guard lock(mutex_);
  if (!size_) {
    const auto library = load(progress);
    size_ = Size{.sequences = static_cast<double>(library->sequences.size())};
    for (const Sequence& sequence : library->sequences)
      size_->residues += static_cast<double>(sequence.residues.size());
    for (const size_t members : superfamilySizes(library->labels))
      size_->truePairs += weightOfSuperfamily(members, Normalisation::Plain);
  }
  return *size_;
}

}  // namespace logodds
