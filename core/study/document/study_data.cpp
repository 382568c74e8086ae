#include "core/study/document/study_data.h"

#include "core/base/error.h"
#include "core/base/resources.h"
#include "core/formats/catalogue.h"
#include "core/io/input_guard.h"
#include "core/io/line_reader.h"

namespace logodds {
namespace {

/// Calls visit(part, name, file) for every data file that an item of the study needs.
void forEachDataFile(auto& study, const auto& visit) {
  for (auto& source : study.alignments) {
    for (auto& file : source.files) visit(StudyPart::Alignments, source.name, file);
    if (source.options.lettersFrom) visit(StudyPart::Alignments, source.name, *source.options.lettersFrom);
  }
  for (auto& source : study.libraries) {
    visit(StudyPart::Library, source.name, source.sequences);
    if (source.labels) visit(StudyPart::Library, source.name, *source.labels);
    if (source.abstracts) visit(StudyPart::Library, source.name, *source.abstracts);
  }
  for (auto& source : study.references) visit(StudyPart::Reference, source.name, source.data);
  for (auto& hits : study.outsideHits) visit(StudyPart::OutsideHits, hits.name, hits.file);
}

/// A built-in path names one file, or all below a folder.
std::string checksumOfBuiltIn(const Path& path) {
  const std::string name = path.string().substr(1);
  if (const auto found = resources().find(name); found != resources().end())
    return checksumOfBytes(found->second);
  std::string listing;
  for (const auto& [file, bytes] : resources())
    if (file.starts_with(name + "/")) listing += checksumOfBytes(bytes);
  if (listing.empty()) throw Error(path.string(), 0, Message::tr("is not built in"));
  return checksumOfBytes(listing);
}

std::string checksumOfData(const Path& path) {
  return isResource(path) ? checksumOfBuiltIn(path) : checksumOfPath(path);
}

}  // namespace

std::optional<DataProblem> problemWith(const DataFile& file) {
  try {
    if (checksumOfData(file.path) == file.checksum) return {};
    return DataProblem{.path = file.path};
  } catch (const Error&) {
    return DataProblem{.path = file.path, .missing = true};
  }
}

DataFile dataFile(const Path& path) {
  protectInput(path);
  return {isResource(path) ? path : resolvedPath(path), checksumOfData(path)};
}

std::string nameOfData(const Path& path) {
  std::string name = nameOfFile(isResource(path) ? path : resolvedPath(path));
  for (const DataSet& known : catalogue())
    if (known.kind == DataKind::Library && nameOfFile(known.localPath()) == name) return known.title.text();
  return name;
}

std::vector<Path> pathsOf(const AlignmentSource& source) {
  std::vector<Path> paths;
  paths.reserve(source.files.size());
  for (const DataFile& file : source.files) paths.push_back(file.path);
  return paths;
}

std::vector<DataFile> filesOf(const TrainingData& training) {
  std::vector<DataFile> files = training.files;
  for (const TrainingLibrary& library : training.libraries) {
    files.push_back(library.sequences);
    if (library.labels) files.push_back(*library.labels);
  }
  return files;
}

Path pathOf(const std::optional<DataFile>& file) {
  return file ? file->path : Path();
}

Message DataProblem::message() const {
  return (missing ? Message::tr("%1 is missing or cannot be read")
                  : Message::tr("%1 has changed since it joined the study"))
      .with(path.string());
}

Message DataProblem::consequence() const {
  return Message::tr("%1, so the results for %2 are left out").with(message(), name);
}

std::vector<DataProblem> checkData(const Study& study, Progress& progress) {
  std::vector<DataProblem> problems;
  forEachDataFile(study, [&](StudyPart part, const std::string& name, const DataFile& file) {
    progress.check();
    if (const auto problem = problemWith(file)) problems.push_back({part, name, file.path, problem->missing});
  });
  return problems;
}

void protectData(const Study& study) {
  forEachDataFile(study,
                  [](StudyPart, const std::string&, const DataFile& file) { protectInput(file.path); });
  for (const StudyMatrix& matrix : study.matrices)
    for (const auto& files : {matrix.files(), filesOf(matrix.training)})
      std::ranges::for_each(files, protectInput, &DataFile::path);
}

void requireUnchanged(const DataFile& file) {
  if (const auto problem = problemWith(file)) throw Error(problem->message());
}

void requireUnchanged(const AlignmentSource& source) {
  for (const DataFile& file : source.files) requireUnchanged(file);
  if (source.options.lettersFrom) requireUnchanged(*source.options.lettersFrom);
}

void replaceData(Study& study, const Path& old, const DataFile& file) {
  const Path replaced = old;  // `old` may be the study's own
  // A recipe follows a file that has moved, but keeps the checksum that its numbers came from.
  const auto follow = [&](auto& kind) {
    if constexpr (requires { kind.files; })
      for (DataFile& held : kind.files)
        if (held.path == replaced) held.path = file.path;
  };
  for (StudyMatrix& matrix : study.matrices) std::visit(follow, matrix.recipe);
  forEachDataFile(study, [&](StudyPart, const std::string&, DataFile& held) {
    if (held.path == replaced) held = file;
  });
}

Study usablePart(Study study, Progress& progress) {
  // No benchmark reads the alignment databases, which can be large.
  std::vector<AlignmentSource> alignments = std::exchange(study.alignments, {});
  for (const DataProblem& problem : checkData(study, progress)) {
    progress.note(problem.consequence());
    removeItem(study, problem.part, problem.name);
  }
  study.alignments = std::move(alignments);
  return study;
}

}  // namespace logodds
