#include "ui/state/study_choices.h"

#include "core/io/line_reader.h"
#include "core/matrix/matrix_library.h"

namespace logodds {

bool isOwn(const LibrarySource& library) {
  return !isResource(library.sequences.path);
}

bool isOwn(const StudyMatrix& matrix) {
  if (matrix.isImported()) return !isMatrixName(matrix.name);
  return !matrix.counted() || !std::ranges::all_of(matrix.files(), isResource, &DataFile::path);
}

bool hasUntestedData(const Study& study) {
  const auto hasUntested = [&](const auto& items, Names SearchBenchmark::*list) {
    return std::ranges::any_of(items, [&](const auto& item) {
      return isOwn(item) &&
             std::ranges::none_of(study.searchBenchmarks, [&](const SearchBenchmark& benchmark) {
               return std::ranges::count(benchmark.*list, item.name) > 0;
             });
    });
  };
  return hasUntested(study.libraries, &SearchBenchmark::libraries) ||
         hasUntested(study.matrices, &SearchBenchmark::matrices);
}

void holdMatrices(Study& study, const Names& names) {
  for (const std::string& name : names) {
    if (findNamed(study.matrices, name)) continue;
    study.matrices.push_back({loadMatrix(name)});
    study.matrices.back().name = name;
  }
}

std::string titleOf(const SubstitutionMatrix& matrix) {
  return matrix.name.ends_with(matrix.source) ? "" : matrix.source;
}

std::pair<size_t, size_t> matchOfInterest(const Study& study, const Names& ranked) {
  enum Kind { kOwn, kDerived, kStandard, kYardstick };
  std::vector<Kind> kinds;
  for (const std::string& name : ranked) {
    const StudyMatrix* matrix = findNamed(study.matrices, name);
    kinds.push_back(name == "BLOSUM62"      ? kYardstick
                    : !matrix               ? kStandard
                    : isOwn(*matrix)        ? kOwn
                    : !matrix->isImported() ? kDerived
                                            : kStandard);
  }
  const size_t mine = std::ranges::min_element(kinds) - kinds.begin();
  const size_t rival = std::ranges::max_element(kinds) - kinds.begin();
  return {mine, rival == mine ? mine + 1 : rival};
}

}  // namespace logodds
