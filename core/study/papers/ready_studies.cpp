#include "core/study/papers/ready_studies.h"

#include <cmath>
#include <fmt/format.h>
#include <numeric>

#include "core/base/error.h"
#include "core/formats/catalogue.h"
#include "core/formats/citations.h"
#include "core/io/line_reader.h"
#include "core/io/text.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"
#include "core/study/document/study_data.h"
#include "core/study/recipes/counted.h"

namespace logodds {
namespace {

constexpr std::array kHessReleases{"1.55", "1.57", "1.59", "1.61", "1.63", "1.65", "1.67", "1.69", "1.71",
                                   "1.73", "1.75", "2.01", "2.02", "2.03", "2.04", "2.05", "2.06"};
constexpr std::array kKeulMatrices{"PFASUM31", "PFASUM43", "PFASUM60", "BLOSUM50", "BLOSUM62",
                                   "BLOSUM80", "MD10",     "MD20",     "MD40",     "OPTIMA5",
                                   "PAM120",   "PAM250",   "VTML10",   "VTML20",   "VTML40",
                                   "VTML80",   "VTML120",  "VTML160",  "VTML200"};

DataNeed downloadable(StudyPart part, const std::string& id, const std::string& matrix = {}) {
  const DataSet& data = *findDataSet(id);
  Path file = data.localPath();
  for (const RemoteFile& one : data.files)
    if (nameOfFile(one.path) == matrix) file = dataFolder() / one.path;
  return {matrix.empty() ? data.title.text() : matrix, part, id, nameOfFile(file),
          std::filesystem::exists(file) ? file : Path()};
}

void needAstral(std::vector<DataNeed>& needs, std::string_view release) {
  for (const int identity : {20, 40, 70})
    needs.push_back(downloadable(StudyPart::Library, fmt::format("astral{}-{}", identity, release)));
}

/// In upper case, and with _ for -, in which copies of one file often differ.
std::string comparableName(std::string name) {
  std::ranges::replace(name, '-', '_');
  return upperCased(name);
}

void addHessMatrices(Study& study, Progress& progress) {
  for (const HessLevel& level : kHessLevels)
    for (const Method method : kHessMethods)
      study.searchBenchmarks[0].matrices.push_back(
          includeMatrix(study, {loadMatrix(level.matrixName(method))}));
  // The benchmark uses the published matrices. These are for their entropies.
  for (const AlignmentSource& source : study.alignments) {
    for (const Method method : kHessMethods) {
      std::vector<int> thresholds;
      for (const HessLevel& level : kHessLevels)
        if (level.sourceName() == source.name) thresholds.push_back(level.threshold(method));
      for (StudyMatrix& matrix : deriveRange(source, method, thresholds, progress))
        addNamed(study.matrices, std::move(matrix));
    }
  }
}

void addKeulMatrices(Study& study, const std::vector<DataNeed>& needs) {
  for (const std::string name : kKeulMatrices) {
    const DataNeed* need = findNamed(needs, name);
    if (need && need->found.empty()) continue;
    // The paper rounded PFASUM, and the aligner would use its decimals.
    StudyMatrix matrix{withWholeScores(loadMatrix(need ? need->found.string() : name))};
    matrix.name = name;
    study.searchBenchmarks[0].matrices.push_back(addNamed(study.matrices, std::move(matrix)));
  }
  if (study.references.empty()) return;
  AlignmentBenchmark benchmark{.name = study.title + ", alignments", .gaps = keulGrid()};
  for (const ReferenceSource& source : study.references) benchmark.references.push_back(source.name);
  for (const char* name : kKeulPfasums)
    if (findNamed(study.matrices, name)) benchmark.matrices.emplace_back(name);
  benchmark.matrices.insert(benchmark.matrices.end(), kKeulAlignmentRivals.begin(),
                            kKeulAlignmentRivals.end());
  study.alignmentBenchmarks.push_back(std::move(benchmark));
}

}  // namespace

const std::vector<ReadyPaper>& readyPapers() {
  static const std::vector<ReadyPaper> all{
      {kHessId, "Hess et al. 2016", kHess2016,
       Message::tr("BLOSUM, RBLOSUM and CorBLOSUM from three BLOCKS releases, on 51 ASTRAL libraries. The 18 "
                   "matrices are built in; BLOCKS is needed only to derive them again.")},
      {kKeulId, "Keul et al. 2017", kKeul2017,
       Message::tr(
           "The three best PFASUM matrices against 16 standard ones, on three ASTRAL libraries and three "
           "alignment benchmarks.")}};
  return all;
}

const ReadyPaper& paperWithId(std::string_view id) {
  const auto found = std::ranges::find(readyPapers(), id, &ReadyPaper::id);
  if (found == readyPapers().end())
    throw UsageError(Message::tr("There is no ready study named %1").with(id));
  return *found;
}

GapGrid hessGrid() {
  GapGrid grid{std::vector<int>(16), {1, 2}};
  std::iota(grid.opens.begin(), grid.opens.end(), 5);
  return grid;
}

GapGrid keulGrid() {
  return {hessGrid().opens, {1, 2, 3}};
}

std::string HessLevel::matrixName(Method method) const {
  std::string name = fmt::format("{}{}", rulesOf(method).name, threshold(method));
  if (blocks == "5.0" && method != Method::Blosum) return name;
  return fmt::format("{}_{}", name, blocks == "13+" ? "13p" : blocks);
}

std::vector<DataNeed> needsOf(std::string_view paper) {
  std::vector<DataNeed> needs;
  if (paperWithId(paper).id == kHessId) {
    needs = {downloadable(StudyPart::Alignments, "blocks-5.0"),
             {"BLOCKS 13+", StudyPart::Alignments, {}, "blocks-13+"},
             {"BLOCKS 14.3", StudyPart::Alignments, {}, "blocks-14.3"}};
    for (size_t release = kHessReleases.size(); release-- > 0;) needAstral(needs, kHessReleases[release]);
    return needs;
  }
  needAstral(needs, "2.06");
  for (const char* name : kKeulPfasums) needs.push_back(downloadable(StudyPart::Matrix, "pfasum", name));
  needs.push_back({kKeulReferences[0], StudyPart::Reference, {}, "bali3"});
  needs.push_back({kKeulReferences[1], StudyPart::Reference, {}, "ox"});
  needs.push_back({kKeulReferences[2], StudyPart::Reference, {}, "sabre"});
  return needs;
}

void findCopies(std::vector<DataNeed>& needs, const std::vector<Path>& places, Progress& progress) {
  const auto consider = [&](const Path& path, bool isFolder) {
    progress.check();
    for (DataNeed& need : needs)
      if (isFolder == (need.part == StudyPart::Reference) &&
          comparableName(need.fileName) == comparableName(nameOfFile(path)))
        need.found = path;
  };
  namespace fs = std::filesystem;
  for (const Path& place : places) {
    if (!fs::exists(place)) throw Error(place.string(), 0, Message::tr("does not exist"));
    consider(resolvedPath(place), fs::is_directory(place));
    if (!fs::is_directory(place)) continue;
    for (const auto& entry :
         fs::recursive_directory_iterator(place, fs::directory_options::skip_permission_denied))
      consider(entry.path(), entry.is_directory());
  }
}

Study readyStudy(std::string_view paper, const std::vector<DataNeed>& needs, Progress& progress) {
  Study study{.title = std::string(paperWithId(paper).title), .paper = std::string(paper)};
  study.searchBenchmarks.push_back({.name = study.title,
                                    .gaps = paper == kHessId ? hessGrid() : keulGrid(),
                                    .methods = {{Statistics::Ssearch}},
                                    .exhaustive = true});
  for (const DataNeed& need : needs) {
    progress.check();
    if (need.found.empty()) continue;
    if (need.part == StudyPart::Alignments) study.alignments.push_back({need.name, {dataFile(need.found)}});
    if (need.part == StudyPart::Reference) study.references.push_back({need.name, dataFile(need.found)});
    if (need.part == StudyPart::Library)
      study.searchBenchmarks[0].libraries.push_back(
          addNamed(study.libraries, {need.name, dataFile(need.found)}));
  }
  if (paper == kHessId)
    addHessMatrices(study, progress);
  else
    addKeulMatrices(study, needs);
  return study;
}

void extendReadyStudy(Study& study, const Study& ready) {
  const auto addMissing = [](auto& items, const auto& more) {
    Names added;
    for (const auto& item : more)
      if (!findNamed(items, item.name)) added.push_back(addNamed(items, item));
    return added;
  };
  const auto extend = [](Names& names, const Names& wanted, const Names& added) {
    for (const std::string& name : wanted)
      if (std::ranges::count(added, name) > 0 && std::ranges::count(names, name) == 0) names.push_back(name);
  };
  addMissing(study.alignments, ready.alignments);
  const Names libraries = addMissing(study.libraries, ready.libraries);
  const Names references = addMissing(study.references, ready.references);
  const Names matrices = addMissing(study.matrices, ready.matrices);
  addMissing(study.searchBenchmarks, ready.searchBenchmarks);
  addMissing(study.alignmentBenchmarks, ready.alignmentBenchmarks);
  for (const SearchBenchmark& wanted : ready.searchBenchmarks) {
    SearchBenchmark& benchmark = *findNamed(study.searchBenchmarks, wanted.name);
    extend(benchmark.libraries, wanted.libraries, libraries);
    extend(benchmark.matrices, wanted.matrices, matrices);
  }
  for (const AlignmentBenchmark& wanted : ready.alignmentBenchmarks) {
    AlignmentBenchmark& benchmark = *findNamed(study.alignmentBenchmarks, wanted.name);
    extend(benchmark.references, wanted.references, references);
    extend(benchmark.matrices, wanted.matrices, matrices);
  }
}

}  // namespace logodds
