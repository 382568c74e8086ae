#include "core/study/run/source_overlap.h"

#include "core/base/error.h"
#include "core/io/text.h"
#include "core/study/document/study_data.h"

namespace logodds {
namespace {

/// Raise it with any change to what counts as overlap.
constexpr std::string_view kOverlapVersion = "1";
/// Stored for a source that is as recorded, but cannot be read.
constexpr std::string_view kUnreadableSource = "?";

void followMovedFile(const Study& study, DataFile& file) {
  const auto consider = [&](const DataFile& held) {
    std::error_code ignored;
    if (held.checksum == file.checksum && std::filesystem::exists(held.path, ignored)) file.path = held.path;
  };
  for (const LibrarySource& source : study.libraries) {
    consider(source.sequences);
    if (source.labels) consider(*source.labels);
  }
  for (const ReferenceSource& source : study.references) consider(source.data);
  for (const AlignmentSource& source : study.alignments) std::ranges::for_each(source.files, consider);
}

}  // namespace

std::optional<TrainingData> trainingOf(const Study& study, const StudyMatrix& matrix) {
  TrainingData training = matrix.provenance().training;
  for (DataFile& file : training.files) followMovedFile(study, file);
  for (TrainingLibrary& library : training.libraries) {
    followMovedFile(study, library.sequences);
    if (library.labels) followMovedFile(study, *library.labels);
  }
  if (!filesOf(training).empty()) return training;
  if (matrix.method.empty() || matrix.source.empty() || !matrix.citation.empty()) return {};
  for (const AlignmentSource& source : study.alignments)
    if (source.name == matrix.source || sourceName(pathsOf(source)) == matrix.source)
      training.files = source.files;
  return training;
}

OverlapCheck::OverlapCheck(std::optional<TrainingData> training, std::string_view fingerprint, Loader load) {
  if (training) sources_ = filesOf(*training);
  if (!training || sources_->empty()) return;
  std::string contents;
  for (const DataFile& file : *sources_) contents += file.checksum;
  for (const std::string& family : training->leftOut) contents += '\n' + family;
  for (const TrainingLibrary& library : training->libraries)
    contents += '\t' + library.sequences.checksum + joined(library.leftOut, "\n");
  task_ = {.key = resultKey("overlap", {kOverlapVersion, fingerprint, contents}),
           .title = Message::tr("Looking for overlap with a matrix's source"),
           .judges = true};
  task_.compute = [training = std::move(*training), load = std::move(load)](const ResultStore&,
                                                                            Progress& progress) {
    const GroupedSequences sequences = load(progress);
    std::string bytes;
    try {
      for (const bool overlaps : groupsWithRelatives(sequences, training, progress))
        bytes += overlaps ? '1' : '0';
    } catch (const Error& error) {
      progress.note(error.message());
      bytes = kUnreadableSource;
    }
    for (const DataFile& file : filesOf(training)) requireUnchanged(file);
    return bytes;
  };
}

std::optional<Overlap> OverlapCheck::stored(const ResultStore& store, Tasks* tasks) const {
  if (key().empty()) return Overlap{.isUnchecked = sources_.has_value()};
  const auto bytes = store.read(key());
  if (!bytes &&
      std::ranges::any_of(*sources_, [](const DataFile& file) { return problemWith(file).has_value(); }))
    return Overlap{.isUnchecked = true};
  if (tasks) tasks->push_back(task_);
  if (!bytes) return {};
  Overlap overlap{.isUnchecked = *bytes == kUnreadableSource};
  if (!overlap.isUnchecked)
    for (const char byte : *bytes) overlap.groups.push_back(byte == '1');
  return overlap;
}

Overlap OverlapCheck::result(Progress& progress) const {
  const ResultStore store = ResultStore::empty();
  if (const auto known = stored(store)) return *known;
  Progress step(progress, 0);
  store.write(key(), task_.compute(store, step));
  return *stored(store);
}

}  // namespace logodds
