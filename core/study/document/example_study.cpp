#include "core/study/document/example_study.h"

#include "core/base/error.h"
#include "core/base/resources.h"
#include "core/formats/example.h"
#include "core/matrix/matrix_library.h"
#include "core/study/document/study_data.h"
#include "core/study/document/study_file.h"
#include "core/study/recipes/counted.h"

namespace logodds {
namespace {

/// Leaves alone a file that a person has changed, or that only shares the name.
void writeNewFile(const Path& file, std::string_view bytes) {
  if (std::filesystem::exists(file) && readFile(file) != bytes)
    throw Error(file.string(), 0, Message::tr("exists already, with other content"));
  writeFile(file, bytes);
}

}  // namespace

Study exampleStudy(const Message::Translator& translate) {
  Study study{.title = Message::tr("Example").text(translate),
              .alignments = {{.name = Message::tr("Pfam seeds").text(translate),
                              .files = {dataFile(kExampleAlignments)}}},
              .libraries = {{.name = Message::tr("Other Pfam families").text(translate),
                             .sequences = dataFile(kExampleLibrary)},
                            {.name = Message::tr("Swiss-Prot sample").text(translate),
                             .sequences = dataFile(kExampleSwissProt)}}};
  Progress progress;
  for (StudyMatrix& matrix : deriveRange(study.alignments[0], Method::Corblosum, {62}, progress))
    study.matrices.push_back(std::move(matrix));
  study.matrices.push_back({loadMatrix("BLOSUM62")});
  for (StudyMatrix& matrix : deriveRange(study.alignments[0], Method::Pfasum, {40, 60, 80}, progress))
    study.matrices.push_back(std::move(matrix));

  for (StudyMatrix& matrix : study.matrices)
    if (matrix.counted()) translateName(matrix, translate);

  SearchBenchmark benchmark{.name = Message::tr("Example searches").text(translate),
                            .libraries = {study.libraries[0].name},
                            .gaps = {.grows = true}};
  for (const StudyMatrix& matrix : study.matrices) benchmark.matrices.push_back(matrix.name);
  // The only alignments at hand are those of the derived matrices, so they judge standard ones alone.
  for (const char* name : {"VTML200", "PAM250"}) study.matrices.push_back({loadMatrix(name)});
  study.references.push_back({Message::tr("Example families").text(translate), dataFile(kExampleAlignments)});
  study.alignmentBenchmarks.push_back({.name = Message::tr("Example alignments").text(translate),
                                       .references = {study.references[0].name},
                                       .matrices = {"BLOSUM62", "VTML200", "PAM250"},
                                       .gaps = {.grows = true}});
  study.searchBenchmarks.push_back(std::move(benchmark));
  return study;
}

Path writeExample(const Path& folder) {
  Study study = exampleStudy();
  for (const auto& [name, bytes] : resources()) {
    if (!name.starts_with("example/")) continue;
    const Path file = folder / Path(name).lexically_relative("example");
    makeFolder(file.parent_path());
    writeNewFile(file, bytes);
  }
  for (const char* builtIn : kExampleFiles)
    replaceData(study, builtIn, dataFile(folder / Path(builtIn).filename()));
  Path file = folder / ("example" + std::string(kStudyExtension));
  writeNewFile(file, studyText(study, file));
  return file;
}

}  // namespace logodds
