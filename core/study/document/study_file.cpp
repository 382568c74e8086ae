#include "core/study/document/study_file.h"

#include <nlohmann/json.hpp>

#include "core/base/error.h"
#include "core/io/input_guard.h"
#include "core/io/line_reader.h"
#include "core/io/text.h"
#include "core/study/document/study_data.h"
#include "core/study/document/study_keys.h"
#include "core/study/document/version_1.h"

namespace logodds {
namespace {

using StudyJson = nlohmann::ordered_json;
constexpr std::string_view kFormatName = "logodds-study";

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
