#include "core/study/document/study_file.h"

#include <nlohmann/json.hpp>

#include "core/base/error.h"
#include "core/io/input_guard.h"
#include "core/io/line_reader.h"
#include "core/io/text.h"
#include "core/study/document/study_data.h"
#include "core/study/document/version_1_gaps.h"

namespace logodds {
namespace {

using StudyJson = nlohmann::ordered_json;
constexpr std::string_view kFormatName = "logodds-study";

// Each type lists its fields once, for both directions.
template <class Value, class Type>
concept Is = std::same_as<std::remove_const_t<Value>, Type>;

void fields(Is<DataFile> auto& file, auto&& field) {
  field("path", file.path);
  field("checksum", file.checksum);
}

/// Recipes and their parts list their own.
template <class Value>
  requires requires(Value& value) { Value::fields(value, [](const char*, auto&) {}); }
void fields(Value& value, auto&& field) {
  Value::fields(value, field);
}

void fields(Is<LibrarySource> auto& source, auto&& field) {
  field("name", source.name);
  field("sequences", source.sequences);
  field("labels", source.labels);
  field("abstracts", source.abstracts);
  field("alphabet", source.alphabet);
  field("related", source.related);
}

void fields(Is<ReferenceSource> auto& source, auto&& field) {
  field("name", source.name);
  field("data", source.data);
  field("alphabet", source.alphabet);
}

void fields(Is<OutsideHits> auto& hits, auto&& field) {
  field("name", hits.name);
  field("library", hits.library);
  field("file", hits.file);
}

void fields(Is<GapCosts> auto& gaps, auto&& field) {
  field("open", gaps.open);
  field("extend", gaps.extend);
}

void fields(Is<TrainingLibrary> auto& library, auto&& field) {
  field("sequences", library.sequences);
  field("labels", library.labels);
  field("left_out", library.leftOut);
}

void fields(Is<TrainingData> auto& training, auto&& field) {
  field("files", training.files);
  field("left_out", training.leftOut);
  field("libraries", training.libraries);
}

void fields(Is<StudyMatrix> auto& matrix, auto&& field) {
  field("name", matrix.name);
  field("recipe", matrix.recipe);
  field("method", matrix.method);
  field("threshold", matrix.threshold);
  field("source", matrix.source);
  field("citation", matrix.citation);
  field("derived_from", matrix.training);
  field("gaps", matrix.gaps);
  field("scale", matrix.scale);
  field("entropy", matrix.entropy);
  field("expected", matrix.expected);
  field("alphabet_name", matrix.alphabet);
  field("alphabet", matrix.letters);
  field("scores", matrix.scores);
  field("unrounded_bits", matrix.unroundedBits);
  field("target_frequencies", matrix.targetFrequencies);
  field("unobserved", matrix.unobserved);
  field("pseudocounts", matrix.pseudocounts);
  field("stated_gaps", matrix.statedGaps);
}

void fields(Is<GapGrid> auto& grid, auto&& field) {
  field("open", grid.opens);
  field("extend", grid.extends);
  field("find", grid.grows);
}

/// All but the fit and the share to drop, which their owners name.
void profileFields(Is<IterationOptions> auto& options, auto&& field) {
  field("rounds", options.rounds);
  field("inclusion", options.inclusion);
  field("max_evalue", options.maxEvalue);
  field("mask", options.mask);
  field("composition", options.composition);
  field("pseudocount", options.pseudocount);
  field("word_weights", options.wordWeights);
}

void fields(Is<SearchMethod> auto& method, auto&& field) {
  field("statistics", method.statistics);
  profileFields(method.profile, field);
  field("drop", method.profile.drop);
}

void fields(Is<SearchBenchmark> auto& benchmark, auto&& field) {
  field("name", benchmark.name);
  field("libraries", benchmark.libraries);
  field("matrices", benchmark.matrices);
  field("gaps", benchmark.gaps);
  field("methods", benchmark.methods);
  field("errors_per_query", benchmark.errorsPerQuery);
  field("same_fold", benchmark.sameFold);
  field("normalisation", benchmark.normalisation);
  field("bootstrap_rounds", benchmark.bootstrap.rounds);
  field("seed", benchmark.bootstrap.seed);
  field("preview_size", benchmark.previewSize);
  field("exhaustive", benchmark.exhaustive);
}

void fields(Is<AlignmentBenchmark> auto& benchmark, auto&& field) {
  field("name", benchmark.name);
  field("references", benchmark.references);
  field("matrices", benchmark.matrices);
  field("gaps", benchmark.gaps);
  field("bootstrap_rounds", benchmark.bootstrap.rounds);
  field("seed", benchmark.bootstrap.seed);
}

void fields(Is<LiteratureBenchmark> auto& benchmark, auto&& field) {
  field("name", benchmark.name);
  field("libraries", benchmark.libraries);
  field("matrices", benchmark.matrices);
  field("gaps", benchmark.gaps);
  field("statistics", benchmark.options.iteration.fit);
  profileFields(benchmark.options.iteration, field);
  field("drops", benchmark.options.drops);
  field("only_with_abstracts", benchmark.options.onlyWithAbstracts);
  field("every_candidate", benchmark.options.everyCandidate);
}

void fields(Is<Sequence> auto& sequence, auto&& field) {
  field("name", sequence.name);
  field("description", sequence.description);
  field("residues", sequence.residues);
  field("alphabet", sequence.alphabet);
}

void fields(Is<StudyView> auto& view, auto&& field) {
  field("page", view.page);
  field("compared", view.compared);
  field("query", view.query);
  field("lesson", view.lesson);
  field("step", view.step);
}

void fields(Is<Study> auto& study, auto&& field) {
  field("title", study.title);
  field("paper", study.paper);
  field("alignments", study.alignments);
  field("libraries", study.libraries);
  field("references", study.references);
  field("outside_hits", study.outsideHits);
  field("search_benchmarks", study.searchBenchmarks);
  field("alignment_benchmarks", study.alignmentBenchmarks);
  field("literature_benchmarks", study.literatureBenchmarks);
  field("queries", study.queries);
  field("lecture", study.lecture);
  field("view", study.view);
  field("matrices", study.matrices);
}

template <class Enum>
std::vector<std::string_view> wordsOf() {
  if constexpr (std::same_as<Enum, Statistics>) return {kStatisticsNames.begin(), kStatisticsNames.end()};
  if constexpr (std::same_as<Enum, Fit>) return {kFitNames.begin(), kFitNames.end()};
  if constexpr (std::same_as<Enum, WordWeights>) return {kWordWeightNames.begin(), kWordWeightNames.end()};
  if constexpr (std::same_as<Enum, SameFold>) return {kSameFoldWords.begin(), kSameFoldWords.end()};
  return {kNormalisationWords.begin(), kNormalisationWords.end()};
}

template <class Value>
concept Record = requires(Value& value) { fields(value, [](const char*, auto&) {}); };
template <class Value>
concept List = std::same_as<Value, std::vector<typename Value::value_type>>;
template <class Value>
concept ForResidues = Is<Value, ResidueVector> || Is<Value, ResidueSquare>;
template <class Value>
concept Optional = std::same_as<Value, std::optional<typename Value::value_type>>;

template <class Value>
StudyJson encode(const Value& value, const Path& folder) {
  if constexpr (Record<Value>) {
    StudyJson object = StudyJson::object();
    if constexpr (requires { Value::kKind; }) object["kind"] = Value::kKind;
    fields(value, [&](const char* key, const auto& member) {
      if (StudyJson item = encode(member, folder); !item.is_null()) object[key] = std::move(item);
    });
    return object;
  } else if constexpr (List<Value> || ForResidues<Value>) {
    StudyJson array = StudyJson::array();
    for (const auto& item : value) array.push_back(encode(item, folder));
    return array;
  } else if constexpr (Optional<Value>) {
    return value ? encode(*value, folder) : StudyJson();
  } else if constexpr (std::same_as<Value, Recipe>) {
    return std::visit([&](const auto& kind) { return encode(kind, folder); }, value);
  } else if constexpr (std::same_as<Value, Imported>) {
    return {};
  } else if constexpr (std::same_as<Value, Method>) {
    return rulesOf(value).key;
  } else if constexpr (std::same_as<Value, Path>) {
    return (isResource(value) ? value : value.lexically_proximate(folder)).string();
  } else if constexpr (std::same_as<Value, Alphabet>) {
    return value.definition();
  } else if constexpr (std::is_enum_v<Value>) {
    return wordsOf<Value>()[static_cast<size_t>(value)];
  } else {
    return value;
  }
}

/// A misspelt setting would otherwise give its default, silently.
void refuseUnknownKeys(const StudyJson& object, const auto& record, const std::string& where) {
  std::vector<std::string> known;
  if constexpr (requires { record.kKind; }) known.emplace_back("kind");
  fields(record, [&](const char* key, const auto&) { known.emplace_back(key); });
  for (const auto& item : object.items())
    if (std::ranges::count(known, item.key()) == 0)
      throw Error(Message::tr("%1 is not a key of a study. The keys there are: %2")
                      .with(where + "/" + excerpt(item.key()), joined(known, ", ")));
}

/// Makes the recipe one of this kind. False if there is no such kind.
template <class... Kinds>
bool setKind(std::variant<Imported, Kinds...>& recipe, const StudyJson& kind) {
  return ((kind == Kinds::kKind && (recipe = Kinds(), true)) || ...);
}

/// A key that is left out keeps its default, but a data file has none.
template <class Value>
void decode(const StudyJson& json, Value& value, const Path& folder, const std::string& where) {
  const auto expect = [&](bool holds) {
    if (!holds) throw Error(Message::tr("%1 has a value that it cannot have").with(where));
  };
  if constexpr (Record<Value>) {
    expect(json.is_object());
    refuseUnknownKeys(json, value, where);
    fields(value, [&]<class Member>(const char* key, Member& member) {
      if (json.contains(key)) return decode(json[key], member, folder, where + "/" + key);
      if (Is<Member, DataFile> || Is<Member, Path>)
        throw Error(Message::tr("%1 is missing").with(where + "/" + key));
    });
  } else if constexpr (List<Value>) {
    expect(json.is_array());
    value.resize(json.size());
    for (size_t at = 0; at < value.size(); ++at)
      decode(json[at], value[at], folder, where + "/" + std::to_string(at));
  } else if constexpr (ForResidues<Value>) {
    expect(json.is_array() && json.size() <= kMostResidues);
    value = Value(json.size());
    for (size_t at = 0; at < value.size(); ++at) decode(json[at], value[at], folder, where);
  } else if constexpr (Optional<Value>) {
    if (!json.is_null()) decode(json, value.emplace(), folder, where);
  } else if constexpr (std::same_as<Value, Recipe>) {
    if (!json.is_null())
      expect(setKind(value, json.contains("kind") ? json["kind"] : StudyJson(Counted::kKind)));
    std::visit([&](auto& kind) { decode(json, kind, folder, where); }, value);
  } else if constexpr (std::same_as<Value, Imported>) {
    expect(json.is_null());
  } else if constexpr (std::same_as<Value, Method>) {
    expect(json.is_string() && methodNamed(json.get<std::string>()));
    value = *methodNamed(json.get<std::string>());
  } else if constexpr (std::same_as<Value, Path>) {
    expect(json.is_string() && !json.get<std::string>().empty());
    value = json.get<std::string>();
    if (!isResource(value)) value = (folder / value).lexically_normal();
    if (!value.has_filename()) value = value.parent_path();  // "." leaves a trailing slash
  } else if constexpr (std::same_as<Value, Alphabet>) {
    expect(json.is_string());
    value = Alphabet::named(json.get<std::string>());
  } else if constexpr (std::is_enum_v<Value>) {
    expect(json.is_string());
    const auto words = wordsOf<Value>();
    const auto found = std::ranges::find(words, json.get<std::string>());
    expect(found != words.end());
    value = static_cast<Value>(found - words.begin());
  } else {
    if constexpr (std::same_as<Value, int>) expect(json.is_number_integer() && json == json.get<int>());
    if constexpr (std::same_as<Value, uint64_t>) expect(json.is_number_unsigned());
    try {
      json.get_to(value);
    } catch (const StudyJson::exception&) {
      expect(false);
    }
  }
}

/// Indented, but with each list of numbers or names on one line, so that a matrix does not take a thousand.
void print(const StudyJson& json, const std::string& indent, std::string& text) {
  const auto flat = [](const StudyJson& value) {
    return value.dump(-1, ' ', false, StudyJson::error_handler_t::replace);
  };
  if (json.empty() || !(json.is_object() || json.front().is_object())) {
    text += flat(json);
    return;
  }
  const char* separator = json.is_object() ? "{\n" : "[\n";
  for (const auto& item : json.items()) {
    text += std::exchange(separator, ",\n") + indent + "  ";
    if (json.is_object()) text += flat(item.key()) + ": ";
    print(item.value(), indent + "  ", text);
  }
  text += "\n" + indent + (json.is_object() ? "}" : "]");
}

Path folderOf(const Path& file) {
  return resolvedPath(file).parent_path();
}

/// Version 1 knew only SSEARCH's fit. What is not as it should be is left for decode() to refuse.
void keepSsearchFit(StudyJson& benchmark) {
  if (!benchmark.contains("methods")) benchmark["methods"] = StudyJson::array({StudyJson::object()});
  for (StudyJson& method : benchmark["methods"]) {
    if (!method.is_object()) continue;
    StudyJson& statistics = method["statistics"];
    if (statistics.is_null() || (method.contains("rounds") && method["rounds"] != 1))
      method["statistics"] = "ssearch";
    else if (statistics == "two-way" || statistics == "neighbours")
      statistics = "ssearch-" + statistics.get<std::string>();
  }
}

void migrateVersion1(StudyJson& study) {
  if (!study.contains("search_benchmarks")) return;
  for (StudyJson& benchmark : study["search_benchmarks"]) {
    if (!benchmark.is_object()) continue;
    keepSsearchFit(benchmark);
    benchmark["exhaustive"] = true;
  }
}

/// What is wrong at the end of `read`, which is as far as the parser came.
Message describeSlip(std::string_view read, const StudyJson::parse_error& error) {
  constexpr size_t kContext = 30;
  const std::string_view line = read.substr(read.rfind('\n') + 1);
  const std::string_view report = error.what();
  Message cause = Message::literal(validUtf8(report.substr(report.find(": ") + 2, 200)));
  if (const size_t before = read.find_last_not_of(" \t\r\n", read.size() - 2);
      (read.ends_with(']') || read.ends_with('}')) && before != std::string_view::npos && read[before] == ',')
    cause = Message::tr("JSON allows no comma before %1").with(read.back());
  return Message::tr("the JSON has a slip at column %1, in %2: %3")
      .with(line.size(), validUtf8(trimmed(line.substr(line.size() - std::min(line.size(), kContext)))),
            cause);
}

StudyJson parseJson(std::string_view text, const Path& file) {
  try {
    return StudyJson::parse(text);
  } catch (const StudyJson::parse_error& error) {
    const size_t line = 1 + std::ranges::count(text.substr(0, error.byte - 1), '\n');
    throw Error(file.string(), line,
                contains(text, kFormatName) ? describeSlip(text.substr(0, error.byte), error)
                                            : Message::tr("this is not a study, or it is damaged"));
  } catch (const StudyJson::exception&) {
    throw Error(file.string(), 0, Message::tr("this is not a study, or it is damaged"));
  }
}

}  // namespace

std::string studyText(const Study& study, const Path& file) {
  StudyJson json{{"format", kFormatName}, {"version", kStudyFormatVersion}};
  json.update(encode(study, folderOf(file)));
  std::string text;
  print(json, "", text);
  return text + "\n";
}

Study parseStudy(std::string_view text, const Path& file) {
  StudyJson json = parseJson(text, file);
  try {
    if (!json.contains("format") || json["format"] != kFormatName || !json.contains("version"))
      throw Error(Message::tr("this is not a study, or it is damaged"));
    int version = 0;
    decode(json["version"], version, {}, "/version");
    if (version > kStudyFormatVersion)
      throw Error(Message::tr("the study has format version %1, and this LogOdds reads up to version %2. "
                              "Open it with a newer LogOdds")
                      .with(version, kStudyFormatVersion));
    if (version < 2) migrateVersion1(json);
    json.erase("format");
    json.erase("version");
    Study study;
    decode(json, study, folderOf(file), "");
    validate(study);
    if (version < 2) keepVersion1Gaps(study);
    return study;
  } catch (const Error& error) {
    throw Error(file.string(), 0, error.message());
  }
}

Study loadStudy(const Path& file) {
  protectInput(file);
  Study study = parseStudy(readFile(file), file);
  protectData(study);
  return study;
}

void updateStudy(const Path& file, const std::function<void(Study&)>& change) {
  while (true) {
    const std::string version = versionOf(file);
    const Study before = loadStudy(file);
    Study study = before;
    change(study);
    if (study == before || updateFile(file, version, studyText(study, file))) return;
  }
}

void saveStudy(const Study& study, const Path& file) {
  writeFile(file, studyText(study, file));
}

}  // namespace logodds
