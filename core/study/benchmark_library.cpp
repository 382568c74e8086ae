#include "core/study/benchmark_library.h"

#include <fmt/format.h>

#include "core/base/error.h"
#include "core/evaluate/library_split.h"
#include "core/formats/fasta_writer.h"
#include "core/formats/sequence_reader.h"
#include "core/search/identity_filter.h"
#include "core/study/study_data.h"

namespace logodds {
namespace {

/// Tasks go library by library, so a study of fifty needs only the latest in memory.
struct LatestLibrary {
  std::mutex mutex;
  std::string fingerprint;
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
      fingerprint_(fmt::format("{} {} {}", source_.sequences.checksum,
                               source_.labels ? source_.labels->checksum : "",
                               previewSize_ ? fmt::format("{} {}", *previewSize_, seed_) : "")) {}

std::shared_ptr<const Library> BenchmarkLibrary::load(Progress& progress) const {
  static LatestLibrary latest;
  if (const std::lock_guard lock(latest.mutex); latest.fingerprint == fingerprint_) return latest.library;
  Progress reading(progress, 0);
  Library library = readUnchanged(source_, reading);
  checkBenchmarkLabels(library);
  if (previewSize_) {
    library = subsetOf(library, sampleSuperfamilies(library.labels, *previewSize_, seed_));
    checkBenchmarkLabels(library);
  }
  const std::lock_guard lock(latest.mutex);
  latest.fingerprint = fingerprint_;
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

LibrarySource writeCutLibrary(const LibrarySource& source, double maxPercent, const Path& file,
                              Progress& progress) {
  if (resolvedPath(file) == source.sequences.path)
    throw Error(file.string(), 0, Message::tr("is the library itself; choose another name"));
  const Library whole = readUnchanged(source, progress);
  const Library cut = subsetOf(whole, cutToIdentity(whole.sequences, maxPercent, progress));
  progress.note(Message::tr("%1 of the %2 sequences of %3 remain at %4% identity")
                    .with(cut.sequences.size(), whole.sequences.size(), source.name, maxPercent));
  std::string labels;
  for (size_t place = 0; place < cut.sequences.size(); ++place)
    if (const int superfamily = cut.labels.superfamilyOf[place]; superfamily != Labels::kUnknown)
      labels += fmt::format("{}\t{}\t{}\n", cut.sequences[place].name,
                            cut.labels.superfamilyNames[superfamily], cut.labels.foldOf[superfamily]);
  writeFile(file, fastaText(cut.sequences));
  LibrarySource written{.name = nameOfData(file), .sequences = dataFile(file)};
  if (!labels.empty()) {
    const Path table = file.string() + ".labels.tsv";
    writeFile(table, "name\tlabel\tfold\n" + labels);
    written.labels = dataFile(table);
  }
  return written;
}

}  // namespace logodds
