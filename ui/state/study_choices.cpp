#include "ui/state/study_choices.h"

#include "core/formats/line_reader.h"
#include "core/matrix/matrix_library.h"

namespace logodds {

bool isOwn(const LibrarySource& library) {
  return !isResource(library.sequences.path);
}

bool isOwn(const StudyMatrix& matrix) {
  if (!matrix.recipe) return !isMatrixName(matrix.name);
  return std::ranges::any_of(matrix.recipe->files,
                             [](const DataFile& file) { return !isResource(file.path); });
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

}  // namespace logodds
