#include "core/formats/labels.h"

#include <algorithm>
#include <unordered_map>

#include "core/io/text.h"

namespace logodds {
namespace {

/// How many numbers there are in "1.10.8"; 0 if there is anything else.
size_t dottedNumbers(std::string_view text) {
  if (text.ends_with('.')) return 0;
  size_t numbers = 0;
  for (; !text.empty(); ++numbers)
    if (!parseCount(takeField(text, '.'))) return 0;
  return numbers;
}

bool isScopCode(std::string_view text) {
  const size_t numbers =
      text.size() > 2 && isLetter(text[0]) && text[1] == '.' ? dottedNumbers(text.substr(2)) : 0;
  return numbers == 2 || numbers == 3;
}

bool isCathCode(std::string_view text) {
  return text.find('.') == 1 && dottedNumbers(text) == 4;
}

/// "e1udzA1"
bool isEcodDomain(std::string_view name) {
  return name.size() >= 7 && name[0] == 'e' && isDigit(name[1]);
}

std::string firstFields(std::string_view text, int fields) {
  size_t end = 0;
  while (fields-- > 0 && end != std::string_view::npos) end = text.find('.', end + 1);
  return std::string(text.substr(0, end));
}

std::string valueOfKey(std::string_view text, std::string_view key, char end) {
  const size_t at = text.find(key);
  if (at == std::string_view::npos) return {};
  text.remove_prefix(at + key.size());
  return validUtf8(takeField(text, end));
}

/// From ">000000267|e1udzA1|1.1.1.28|A:203-381" or ">1oaiA00|1.10.8.10". Such numbers beside any other name
/// may be an enzyme's.
Label labelOfDomain(std::string_view name, std::string_view firstOfDescription) {
  constexpr size_t kEcodNumberDigits = 9;
  for (bool followsNumber = false; !name.empty();) {
    std::string_view domain = takeField(name, '|');
    domain = takeField(domain, '/');
    const std::string_view code = name.empty() ? firstOfDescription : name.substr(0, name.find('|'));
    if ((followsNumber || isEcodDomain(domain)) && dottedNumbers(code) >= 3) return ecodLabel(code);
    if (isCathDomain(domain) && isCathCode(code)) return parseLabel(code);
    followsNumber = domain.size() == kEcodNumberDigits && parseCount(domain);
  }
  return {};
}

}  // namespace

bool isCathDomain(std::string_view name) {
  return name.size() == 7 && isDigit(name[0]) && parseCount(name.substr(5)) && !parseCount(name);
}

bool isPfamAccession(std::string_view text) {
  return text.size() == 7 && text.starts_with("PF") && parseCount(text.substr(2));
}

bool isClassification(std::string_view text) {
  return isScopCode(text) || dottedNumbers(text) == 4 || (text.starts_with("TP=") && contains(text, "SF="));
}

Label ecodLabel(std::string_view code) {
  if (dottedNumbers(code) < 2) return {validUtf8(code), {}};
  return {firstFields(code, 2), firstFields(code, 1)};
}

Label parseLabel(std::string_view text, std::string_view name) {
  if (isScopCode(text)) {
    std::string code(text);
    code[0] |= 0x20;
    return {firstFields(code, 3), firstFields(code, 2)};
  }
  if (isEcodDomain(name) && dottedNumbers(text) >= 3) return ecodLabel(text);
  if (isCathCode(text)) return {std::string(text), firstFields(text, 3)};
  if (text.starts_with("TP=")) return {valueOfKey(text, "SF=", ','), valueOfKey(text, "CF=", ',')};
  return {validUtf8(text), {}};
}

Label labelInHeader(const Sequence& sequence) {
  const std::string_view name = sequence.name;
  std::string_view description = sequence.description;
  const std::string_view first = takeWord(description);
  for (const std::string_view word : {first, name.substr(name.rfind('/') + 1)})
    if (isScopCode(word)) return parseLabel(word);
  if (const std::string given = valueOfKey(sequence.description, "superfamily=", ' '); !given.empty())
    return parseLabel(given, name);
  // Pfam-A.fasta has ">HBA_HUMAN/27-137 P69905.2 PF00042.25;Globin;".
  for (const std::string_view word : {first, firstWord(description)})
    if (word.ends_with(';') && isPfamAccession(word.substr(0, 7)))
      return {std::string(word.substr(0, 7)), {}};
  return labelOfDomain(name, first);
}

Labels numberLabels(std::span<const Label> labels) {
  Labels numbered;
  std::unordered_map<std::string_view, int> superfamilies, folds;
  numbered.superfamilyOf.reserve(labels.size());
  for (const auto& [superfamily, fold] : labels) {
    if (superfamily.empty()) {
      numbered.superfamilyOf.push_back(Labels::kUnknown);
      continue;
    }
    const auto [known, isNew] = superfamilies.try_emplace(superfamily, superfamilies.size());
    numbered.superfamilyOf.push_back(known->second);
    if (!isNew) continue;
    numbered.superfamilyNames.push_back(superfamily);
    const auto foldCount = static_cast<int>(numbered.foldNames.size());
    const int number = fold.empty() ? foldCount : folds.try_emplace(fold, foldCount).first->second;
    numbered.foldOf.push_back(number);
    if (number == foldCount) numbered.foldNames.push_back(fold);
  }
  return numbered;
}

}  // namespace logodds
