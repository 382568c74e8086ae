#include "tests/ui/support/timed_studies.h"

#include <numeric>

#include "core/formats/sequences/fasta_writer.h"
#include "core/matrix/matrix_library.h"
#include "core/study/document/example_study.h"
#include "core/study/document/study_data.h"
#include "core/study/document/study_file.h"
#include "core/study/recipes/counted.h"
#include "core/study/run/plan.h"
#include "tests/support/data.h"
#include "tests/support/measure.h"
#include "tests/support/short_library.h"
#include "tests/ui/support/timed_controls.h"

namespace logodds::test {
namespace {

std::vector<int> numbersFrom(int first, size_t count) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), first);
  return numbers;
}

Study astralStudy() {
  return {.libraries = {{"ASTRAL40", dataFile(dataPath(kAstral40))}},
          .matrices = {{loadMatrix("VTML200")}, {loadMatrix("BLOSUM62")}},
          .searchBenchmarks = {{"Two", {"ASTRAL40"}, {"VTML200", "BLOSUM62"}}}};
}

Study crowdedStudy() {
  Study study{.alignments = exampleStudy().alignments};
  SearchBenchmark many{.name = "Many matrices", .gaps = {{9, 11, 13}, {1, 2}}};
  for (const uint64_t seed : {1, 2}) {
    const Path file = benchFile("short-" + std::to_string(seed) + ".fa");
    writeFile(file, fastaText(shortLibrary(seed)));
    many.libraries.push_back(addNamed(study.libraries, {file.stem(), dataFile(file)}));
  }
  Progress progress;
  for (const Method method : kMethods)
    for (const StudyMatrix& matrix : deriveRange(study.alignments[0], method, numbersFrom(26, 75), progress))
      many.matrices.push_back(addNamed(study.matrices, matrix));
  study.searchBenchmarks = {many,
                            {"Many settings",
                             {many.libraries.front()},
                             {many.matrices.front(), many.matrices.back()},
                             {numbersFrom(1, 40), numbersFrom(1, 10)}}};
  return study;
}

}  // namespace

std::vector<TimedStudy> timedStudies() {
  std::vector<TimedStudy> studies;
  const auto add = [&](const std::string& name, Study (*make)()) {
    if (!isWanted(name.c_str())) return;
    const Path file = benchFile(name + std::string(kStudyExtension));
    const Study study = make();
    saveStudy(study, file);
    Progress progress;
    runStudy(study, ResultStore::of(file), progress);
    studies.push_back({name, file});
  };
  add("example", [] { return exampleStudy(); });
  if (hasDataFor("ASTRAL40", kAstral40)) add("ASTRAL40", astralStudy);
  add("crowded", crowdedStudy);
  return studies;
}

}  // namespace logodds::test
