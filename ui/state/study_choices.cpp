#include "ui/state/study_choices.h"

#include "core/io/line_reader.h"
#include "core/matrix/matrix_library.h"

namespace logodds {
namespace {

Alphabet alphabetOfLast(const auto& sources, const Names& names) {
  return names.empty() ? Alphabet() : findNamed(sources, names.back())->alphabet;
}

void keepToLastAlphabet(Study& study, const auto& sources, Names& data, Names& matrices) {
  if (data.empty()) return;
  const Alphabet alphabet = alphabetOfLast(sources, data);
  const auto dropOthers = [&](const auto& items, Names& names) {
    return std::erase_if(
        names, [&](const std::string& name) { return !findNamed(items, name)->alphabet.goesWith(alphabet); });
  };
  dropOthers(sources, data);
  if (dropOthers(study.matrices, matrices) == 0) return;
  if (matrices.empty())
    for (const StudyMatrix& matrix : study.matrices)
      if (matrix.alphabet.goesWith(alphabet)) matrices.push_back(matrix.name);
  const Names standard = alphabet.isProtein() || !matrices.empty() ? Names{usualMatrixName(alphabet)}
                                                                   : builtInMatrixNames(alphabet);
  for (const std::string& name : standard)
    if (std::ranges::count(matrices, name) == 0) matrices.push_back(name);
  holdMatrices(study, matrices);
}

}  // namespace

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
    kinds.push_back(name == usualMatrixName(matrix ? matrix->alphabet : Alphabet()) ? kYardstick
                    : !matrix                                                       ? kStandard
                    : isOwn(*matrix)                                                ? kOwn
                    : !matrix->isImported()                                         ? kDerived
                                                                                    : kStandard);
  }
  const size_t mine = std::ranges::min_element(kinds) - kinds.begin();
  const size_t rival = std::ranges::max_element(kinds) - kinds.begin();
  return {mine, rival == mine ? mine + 1 : rival};
}

Names matricesFor(const Study& study, Alphabet alphabet) {
  Names names;
  for (const StudyMatrix& matrix : study.matrices)
    if (matrix.alphabet.goesWith(alphabet)) names.push_back(matrix.name);
  for (const Names& known :
       {builtInMatrixNames(alphabet), alphabet.isProtein() ? downloadedMatrixNames() : Names()})
    std::ranges::copy_if(known, std::back_inserter(names),
                         [&](const std::string& name) { return !findNamed(study.matrices, name); });
  return names;
}

Alphabet alphabetOf(const Study& study, const SearchBenchmark& benchmark) {
  return alphabetOfLast(study.libraries, benchmark.libraries);
}

Alphabet alphabetOf(const Study& study, const AlignmentBenchmark& benchmark) {
  return alphabetOfLast(study.references, benchmark.references);
}

void keepToOneAlphabet(Study& study) {
  for (SearchBenchmark& benchmark : study.searchBenchmarks)
    keepToLastAlphabet(study, study.libraries, benchmark.libraries, benchmark.matrices);
  for (AlignmentBenchmark& benchmark : study.alignmentBenchmarks)
    keepToLastAlphabet(study, study.references, benchmark.references, benchmark.matrices);
}

}  // namespace logodds
