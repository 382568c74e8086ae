#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/evaluate/bootstrap.h"
#include "core/evaluate/literature_options.h"
#include "core/search/all_against_all.h"
#include "core/study/recipes/recipe.h"

// The one document, as plain values. Its parts refer to each other by name, and names are unique in each
// list.
namespace logodds {

using Names = std::vector<std::string>;

/// Sequences to search.
struct LibrarySource {
  std::string name;
  DataFile sequences;
  std::optional<DataFile> labels;
  std::optional<DataFile> abstracts;
  Alphabet alphabet;
  /// Pairs of superfamilies that the user takes for relatives, so that hits between them are no errors.
  std::vector<std::pair<std::string, std::string>> related;

  bool operator==(const LibrarySource&) const = default;
};

/// Reference alignments: a folder with in/ and ref/, or an alignment database whose rows are realigned.
struct ReferenceSource {
  std::string name;
  DataFile data;
  Alphabet alphabet;

  bool operator==(const ReferenceSource&) const = default;
};

/// Another program's search of a library against itself. It joins every benchmark of that library.
struct OutsideHits {
  std::string name;
  std::string library;
  DataFile file;

  bool operator==(const OutsideHits&) const = default;
};

/// The numbers are always kept, so a study does not need the data that they came from.
struct StudyMatrix : SubstitutionMatrix {
  Recipe recipe;
  std::optional<GapCosts> gaps;  ///< for benchmarks without a grid, in place of its default

  [[nodiscard]] bool isImported() const { return std::holds_alternative<Imported>(recipe); }
  /// Null for any other kind.
  [[nodiscard]] const Counted* counted() const { return std::get_if<Counted>(&recipe); }
  [[nodiscard]] Provenance provenance() const;
  /// The data that its recipe read.
  [[nodiscard]] std::vector<DataFile> files() const;
  bool operator==(const StudyMatrix&) const = default;
};

/// Every opening cost with every extension cost. An empty grid stands for each matrix's default gaps.
struct GapGrid {
  std::vector<int> opens;
  std::vector<int> extends;
  bool grows = false;  ///< it has no costs, and each matrix gets a grid of its own from growGrid()

  [[nodiscard]] std::vector<GapCosts> settings(GapCosts whenEmpty) const;
  /// The one setting of an empty grid, and the centre of one that grows.
  [[nodiscard]] GapCosts startFor(const StudyMatrix& matrix) const;
  bool operator==(const GapGrid&) const = default;
};

/// For the command line and the study file, in the order of their enums.
inline constexpr std::array<std::string_view, 2> kSameFoldWords{"error", "ignore"};
inline constexpr std::array<std::string_view, 3> kNormalisationWords{"quadratic", "linear", "plain"};

/// One way to search with a matrix.
struct SearchMethod {
  Statistics statistics = Statistics::Checked;
  /// With more than 1 round, an iterated profile search, which has a ranking of its own. Its fit is not used.
  IterationOptions profile{.rounds = 1};

  /// `profile`, with the fit of the statistics.
  [[nodiscard]] IterationOptions iteration() const;
  bool operator==(const SearchMethod&) const = default;
};

/// Plain search with each of the statistics if `rounds` holds 1, and each other count with each of their
/// fits and the other options of `profile`.
std::vector<SearchMethod> searchMethods(const std::vector<Statistics>& statistics,
                                        const std::vector<int>& rounds, const IterationOptions& profile = {});

/// Each library against itself, with every matrix, method and gap setting.
struct SearchBenchmark {
  std::string name;
  Names libraries;
  Names matrices;
  GapGrid gaps;
  std::vector<SearchMethod> methods{{}};
  double errorsPerQuery = 0.01;
  SameFold sameFold = SameFold::Error;
  Normalisation normalisation = Normalisation::Quadratic;
  BootstrapOptions bootstrap;  ///< its seed also draws the preview
  /// If set, a preview on whole superfamilies with about this many sequences in all.
  std::optional<int> previewSize;
  bool exhaustive = false;  ///< every setting is searched in full, however large the library

  [[nodiscard]] CoverageOptions coverage() const { return {errorsPerQuery, sameFold, normalisation}; }
  bool operator==(const SearchBenchmark&) const = default;
};

/// Each reference source realigned with every matrix and gap setting.
struct AlignmentBenchmark {
  std::string name;
  Names references;
  Names matrices;
  GapGrid gaps;
  BootstrapOptions bootstrap;

  bool operator==(const AlignmentBenchmark&) const = default;
};

/// Profile searches of Swiss-Prot libraries with every matrix, with and without the literature filter.
struct LiteratureBenchmark {
  std::string name;
  Names libraries;
  Names matrices;
  std::optional<GapCosts> gaps;  ///< else each matrix's default
  LiteratureBenchOptions options;

  bool operator==(const LiteratureBenchmark&) const = default;
};

/// Where the window was. No result depends on it.
struct StudyView {
  std::string page;
  Names compared;
  std::string query;
  std::string lesson;
  int step = 1;  ///< of the lesson

  bool operator==(const StudyView&) const = default;
};

struct Study {
  std::string title;
  std::string paper;  ///< the ready study that this began as, whose published figures it shows
  std::vector<AlignmentSource> alignments;
  std::vector<LibrarySource> libraries;
  std::vector<ReferenceSource> references;
  std::vector<OutsideHits> outsideHits;
  std::vector<StudyMatrix> matrices;
  std::vector<SearchBenchmark> searchBenchmarks;
  std::vector<AlignmentBenchmark> alignmentBenchmarks;
  std::vector<LiteratureBenchmark> literatureBenchmarks;
  Sequences queries;  ///< of the Search page
  /// What was typed and chosen on the Learn page, by control, where it differs from the lessons' own.
  std::map<std::string, std::string> lecture;
  StudyView view;

  bool operator==(const Study&) const = default;
};

/// Calls visit(benchmarks) with the list of each kind.
void forEachBenchmarkKind(auto& study, const auto& visit) {
  visit(study.searchBenchmarks);
  visit(study.alignmentBenchmarks);
  visit(study.literatureBenchmarks);
}

/// The item of one of a study's lists that has this name, or null.
auto* findNamed(auto& items, std::string_view name) {
  const auto found = std::ranges::find_if(items, [&](const auto& item) { return item.name == name; });
  return found == items.end() ? nullptr : &*found;
}

/// Throws unless each of these matrices of the study has the alphabet of a library or of references.
void requireMatricesFor(const auto& source, const Study& study, const Names& matrices) {
  for (const std::string& name : matrices)
    requireSameAlphabet(findNamed(study.matrices, name)->alphabet, Message::literal(name), source.alphabet,
                        Message::literal(source.name));
}

/// Appends the item, as "NAME (2)" if its name is taken, and returns the name that it got.
template <class Item>
std::string addNamed(std::vector<Item>& items, Item item) {
  const std::string wanted = item.name;
  for (int copy = 2; findNamed(items, item.name); ++copy)
    item.name = wanted + " (" + std::to_string(copy) + ")";
  items.push_back(std::move(item));
  return items.back().name;
}

/// One of a study's lists.
enum class StudyPart {
  Alignments,
  Library,
  Reference,
  OutsideHits,
  Matrix,
  SearchBenchmark,
  AlignmentBenchmark,
  LiteratureBenchmark
};

Names namesIn(const Study& study, StudyPart part);
/// The study without its other benchmarks.
Study onlyBenchmark(Study study, StudyPart part, const std::string& name);
/// The study without the sources that no benchmark reads, for checking no more than the rest.
Study benchmarkData(Study study);

/// Renames an item and whatever refers to it. Throws if the new name is empty or taken.
void renameItem(Study& study, StudyPart part, const std::string& name, const std::string& newName);
/// Removes an item and whatever refers to it.
void removeItem(Study& study, StudyPart part, const std::string& name);

/// The name under which the study holds these scores; they are added if it does not yet.
std::string includeMatrix(Study& study, const StudyMatrix& matrix);

}  // namespace logodds
