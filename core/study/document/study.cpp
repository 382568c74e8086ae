#include "core/study/document/study.h"

#include "core/base/error.h"
#include "core/evaluate/gap_search.h"
#include "core/matrix/score_table.h"

namespace logodds {
namespace {

void withList(auto& study, StudyPart part, const auto& action) {
  switch (part) {
    case StudyPart::Alignments:
      return action(study.alignments);
    case StudyPart::Library:
      return action(study.libraries);
    case StudyPart::Reference:
      return action(study.references);
    case StudyPart::OutsideHits:
      return action(study.outsideHits);
    case StudyPart::Matrix:
      return action(study.matrices);
    case StudyPart::SearchBenchmark:
      return action(study.searchBenchmarks);
    case StudyPart::AlignmentBenchmark:
      return action(study.alignmentBenchmarks);
    case StudyPart::LiteratureBenchmark:
      return action(study.literatureBenchmarks);
  }
}

/// The lists in which benchmarks name items of this part.
std::vector<Names*> mentionsOf(Study& study, StudyPart part) {
  std::vector<Names*> lists;
  forEachBenchmarkKind(study, [&](auto& benchmarks) {
    for (auto& benchmark : benchmarks) {
      if (part == StudyPart::Matrix) lists.push_back(&benchmark.matrices);
      if constexpr (requires { benchmark.libraries; }) {
        if (part == StudyPart::Library) lists.push_back(&benchmark.libraries);
      } else if (part == StudyPart::Reference) {
        lists.push_back(&benchmark.references);
      }
    }
  });
  return lists;
}

template <class Item, class Kind>
void followName(Kind& recipe, const std::string& old, const std::string& newName) {
  if constexpr (requires { requires std::same_as<typename Kind::Source, Item>; })
    if (recipe.name == old) recipe.name = newName;
}

}  // namespace

Provenance StudyMatrix::provenance() const {
  return std::visit([this](const auto& kind) { return kind.provenance(*this); }, recipe);
}

std::vector<DataFile> StudyMatrix::files() const {
  return std::visit(
      [](const auto& kind) -> std::vector<DataFile> {
        if constexpr (requires { kind.files; }) return kind.files;
        return {};
      },
      recipe);
}

std::vector<GapCosts> GapGrid::settings(GapCosts whenEmpty) const {
  std::vector<GapCosts> all;
  for (const int extend : extends)
    for (const int open : opens) all.push_back({open, extend});
  return all.empty() ? std::vector{whenEmpty} : all;
}

GapCosts GapGrid::startFor(const StudyMatrix& matrix) const {
  if (grows) return firstGuessAtGaps(matrix);
  return matrix.gaps ? *matrix.gaps : defaultGaps(matrix);
}

IterationOptions SearchMethod::iteration() const {
  IterationOptions options = profile;
  options.fit = fitOf(statistics);
  return options;
}

std::vector<SearchMethod> searchMethods(const std::vector<Statistics>& statistics,
                                        const std::vector<int>& rounds, const IterationOptions& profile) {
  std::vector<SearchMethod> methods;
  for (const int count : rounds) {
    for (const Statistics one : statistics) {
      SearchMethod method =
          count == 1 ? SearchMethod{one} : SearchMethod{plainStatistics(fitOf(one)), profile};
      method.profile.rounds = count;
      if (std::ranges::count(methods, method) == 0) methods.push_back(method);
    }
  }
  return methods;
}

Names namesIn(const Study& study, StudyPart part) {
  Names names;
  withList(study, part, [&](const auto& items) {
    for (const auto& item : items) names.push_back(item.name);
  });
  return names;
}

Study onlyBenchmark(Study study, StudyPart part, const std::string& name) {
  for (const StudyPart kind :
       {StudyPart::SearchBenchmark, StudyPart::AlignmentBenchmark, StudyPart::LiteratureBenchmark})
    for (const std::string& other : namesIn(study, kind))
      if (kind != part || other != name) removeItem(study, kind, other);
  return study;
}

Study benchmarkData(Study study) {
  study.alignments.clear();
  for (const StudyPart data : {StudyPart::Library, StudyPart::Reference})
    for (const std::string& item : namesIn(study, data))
      if (std::ranges::none_of(mentionsOf(study, data),
                               [&](const Names* names) { return std::ranges::count(*names, item) > 0; }))
        removeItem(study, data, item);
  return study;
}

void renameItem(Study& study, StudyPart part, const std::string& name, const std::string& newName) {
  const std::string old = name;  // `name` may be the item's own
  if (newName == old) return;
  if (newName.empty()) throw Error(Message::tr("A name cannot be empty"));
  withList(study, part, [&]<class Item>(std::vector<Item>& items) {
    if (findNamed(items, newName)) throw Error(Message::tr("The name %1 is taken").with(newName));
    if (auto* item = findNamed(items, old)) item->name = newName;
    for (StudyMatrix& matrix : study.matrices)
      std::visit([&](auto& kind) { followName<Item>(kind, old, newName); }, matrix.recipe);
  });
  for (Names* names : mentionsOf(study, part)) std::ranges::replace(*names, old, newName);
  for (OutsideHits& hits : study.outsideHits)
    if (part == StudyPart::Library && hits.library == old) hits.library = newName;
}

void removeItem(Study& study, StudyPart part, const std::string& name) {
  const std::string gone = name;  // `name` may be the item's own
  withList(study, part,
           [&](auto& items) { std::erase_if(items, [&](const auto& item) { return item.name == gone; }); });
  for (Names* names : mentionsOf(study, part)) std::erase(*names, gone);
  if (part == StudyPart::Library)
    std::erase_if(study.outsideHits, [&](const OutsideHits& hits) { return hits.library == gone; });
}

std::string includeMatrix(Study& study, const StudyMatrix& matrix) {
  for (const StudyMatrix& held : study.matrices)
    if (held.name.starts_with(matrix.name) && held.alphabet == matrix.alphabet &&
        held.letters == matrix.letters && held.scores == matrix.scores)
      return held.name;
  return addNamed(study.matrices, matrix);
}

}  // namespace logodds
