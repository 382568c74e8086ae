#include "core/study/run/source_overlap.h"

#include "core/base/error.h"
#include "core/study/document/study_data.h"

namespace logodds {
namespace {

/// Raise it with any change to what counts as overlap.
constexpr std::string_view kOverlapVersion = "1";

void followMovedFile(const Study& study, DataFile& file) {
  const auto consider = [&](const DataFile& held) {
    std::error_code ignored;
    if (held.checksum == file.checksum && std::filesystem::exists(held.path, ignored)) file.path = held.path;
  };
  for (const LibrarySource& source : study.libraries) consider(source.sequences);
  for (const ReferenceSource& source : study.references) consider(source.data);
  for (const AlignmentSource& source : study.alignments) std::ranges::for_each(source.files, consider);
}

}  // namespace

std::optional<TrainingData> trainingOf(const Study& study, const StudyMatrix& matrix) {
  TrainingData training = matrix.provenance().training;
  for (DataFile& file : training.files) followMovedFile(study, file);
  if (!training.files.empty()) return training;
  if (matrix.method.empty() || matrix.source.empty() || !matrix.citation.empty()) return {};
  for (const AlignmentSource& source : study.alignments)
    if (source.name == matrix.source || sourceName(pathsOf(source)) == matrix.source)
      training.files = source.files;
  return training;
}

OverlapCheck::OverlapCheck(std::optional<TrainingData> training, std::string_view fingerprint, Loader load)
    : isDerived_(training.has_value()) {
  if (!training || training->files.empty()) return;
  std::string contents;
  for (const DataFile& file : training->files) contents += file.checksum;
  for (const std::string& family : training->leftOut) contents += '\n' + family;
  task_.key = resultKey("overlap", {kOverlapVersion, fingerprint, contents});
  task_.compute = [training = std::move(*training), load = std::move(load)](const ResultStore&,
                                                                            Progress& progress) {
    std::ranges::for_each(training.files, requireUnchanged);
    std::string bytes;
    for (const bool overlaps : groupsWithRelatives(load(progress), training, progress))
      bytes += overlaps ? '1' : '0';
    return bytes;
  };
}

Overlap OverlapCheck::result(const ResultStore* store, Progress& progress) const {
  if (key().empty()) return {.isUnchecked = isDerived_};
  Progress step(progress, 0);
  Overlap overlap;
  try {
    for (const char byte : store ? resultOf(task_, *store, step) : task_.compute(ResultStore({}), step))
      overlap.groups.push_back(byte == '1');
  } catch (const Error& error) {
    progress.note(error.message());
    overlap.isUnchecked = true;
  }
  return overlap;
}

}  // namespace logodds
