#include "core/formats/labels.h"

#include <algorithm>
#include <unordered_map>

#include "core/formats/csv.h"
#include "core/formats/limits.h"
#include "core/formats/text.h"

namespace logodds {
namespace {

using Cells = std::vector<std::string>;

/// How many numbers follow the first character, as in "a.1.1.2"; 0 if anything else does.
size_t dottedNumbers(std::string_view text) {
  if (text.size() < 3 || text[1] != '.' || text.back() == '.') return 0;
  size_t numbers = 0;
  for (text.remove_prefix(2); !text.empty(); ++numbers)
    if (!parseCount(takeField(text, '.'))) return 0;
  return numbers;
}

bool isScopCode(std::string_view text) {
  const size_t numbers = dottedNumbers(text);
  return (numbers == 2 || numbers == 3) && isLetter(text[0]);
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

/// Where a table has what.
struct LabelColumns {
  char separator = ' ';
  size_t name = 0;
  size_t label = 1;
  std::optional<size_t> fold;
  size_t count = 2;
  bool isHeader = false;
  bool isScop2 = false;
};

std::optional<size_t> columnTitled(const Cells& cells, std::initializer_list<std::string_view> titles) {
  for (const std::string_view title : titles)
    for (size_t column = 0; column < cells.size(); ++column)
      if (upperCased(cells[column]) == title) return column;
  return std::nullopt;
}

/// Nothing for a line that is no row of a table, such as a title.
std::optional<LabelColumns> columnsOf(std::string_view line) {
  constexpr size_t kScop2Accession = 8, kScop2Classes = 10;
  LabelColumns columns;
  std::string unquoted;
  for (std::string_view rest = line; !rest.empty(); takeField(rest, '"')) unquoted += takeField(rest, '"');
  for (const char separator : {' ', ',', ';', '\t'})
    if (contains(unquoted, {&separator, 1}) && splitCells(line, separator).size() > 1)
      columns.separator = separator;
  if (const Cells words = splitCells(line, ' ');
      words.size() > kScop2Classes && contains(words[kScop2Classes], "SF="))
    return LabelColumns{.name = kScop2Accession, .label = kScop2Classes, .isScop2 = true};

  const Cells cells = splitCells(line, columns.separator);
  const auto name = columnTitled(cells, {"NAME", "ID", "SID", "SEQUENCE_ID", "SEQUENCE ID", "SEQID", "DOMAIN",
                                         "ACCESSION", "ENTRY", "PROTEIN", "SEQUENCE"});
  if (const auto label =
          columnTitled(cells, {"SCCS", "SUPERFAMILY", "LABEL", "SCOP", "FAMILY", "CLASS", "GROUP"});
      label && cells.size() > 1) {
    columns.label = *label;
    columns.name = name.value_or(*label == 0 ? 1 : 0);
    columns.fold = columnTitled(cells, {"FOLD", "CLAN"});
    columns.count = cells.size();
    columns.isHeader = true;
    return columns;
  }
  const auto code = std::ranges::find_if(cells, isScopCode);
  if (code != cells.end() && cells.size() > 1) {
    columns.label = code - cells.begin();
    columns.name = columns.label == 0 ? 1 : 0;
    return columns;
  }
  return cells.size() == 2 ? std::optional(columns) : std::nullopt;
}

/// Reads up to the table's first row. A title row may look like one, so a line that names the columns, or
/// the lines after it, count for more.
LabelColumns findColumns(const LineReader& lines, size_t& firstLine) {
  constexpr size_t kLinesTried = 12;
  std::optional<LabelColumns> best;
  std::string_view start = lines.start();
  size_t firstContent = 0;
  for (size_t number = 1, tried = 0; !start.empty() && tried < kLinesTried; ++number) {
    const std::string_view line = trimmed(takeField(start, '\n'));
    if (line.empty() || line[0] == '#') continue;
    if (tried++ == 0) firstContent = number;
    const auto columns = columnsOf(line);
    if (!columns) continue;
    const bool isBetter = !best || (!best->isHeader && columns->isHeader && tried <= 4) ||
                          (!best->isHeader && best->separator == ' ' && columns->separator != ' ');
    if (!isBetter) continue;
    best = columns;
    firstLine = number + (columns->isHeader ? 1 : 0);
  }
  if (!best)
    lines.failAt(firstContent, Message::tr("a label table needs two columns, name and label, or a header row "
                                           "with \"name\" and \"label\" in it"));
  return *best;
}

bool meansUnknown(std::string_view label) {
  constexpr std::string_view kWords[] = {"NA", "N/A", "#N/A", "-", "?", "NAN", "NULL", "NONE", "UNKNOWN"};
  return std::ranges::any_of(
      kWords, [&](std::string_view word) { return std::ranges::equal(label, word, {}, upperCase); });
}

Label labelOfRow(const std::vector<std::string_view>& cells, const LabelColumns& columns) {
  if (columns.label >= cells.size() || meansUnknown(cells[columns.label])) return {};
  const std::string_view text = cells[columns.label];
  if (columns.isScop2) return {valueOfKey(text, "SF=", ','), valueOfKey(text, "CF=", ',')};
  Label label = parseLabel(text);
  if (columns.fold && *columns.fold < cells.size() && !meansUnknown(cells[*columns.fold]))
    label.fold = cells[*columns.fold];
  return label;
}

}  // namespace

Label parseLabel(std::string_view text) {
  if (isScopCode(text)) {
    std::string code(text);
    code[0] |= 0x20;
    return {firstFields(code, 3), firstFields(code, 2)};
  }
  if (dottedNumbers(text) == 3 && isDigit(text[0])) return {std::string(text), firstFields(text, 3)};
  return {validUtf8(text), {}};
}

Label labelInHeader(const Sequence& sequence) {
  const std::string_view name = sequence.name;
  for (const std::string_view word : {firstWord(sequence.description), name.substr(name.rfind('/') + 1)})
    if (isScopCode(word)) return parseLabel(word);
  return parseLabel(valueOfKey(sequence.description, "superfamily=", ' '));
}

Labels numberLabels(std::span<const Label> labels) {
  Labels numbered;
  std::unordered_map<std::string_view, int> superfamilies, folds;
  int foldCount = 0;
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
    const int number = fold.empty() ? foldCount : folds.try_emplace(fold, foldCount).first->second;
    numbered.foldOf.push_back(number);
    foldCount = std::max(foldCount, number + 1);
  }
  return numbered;
}

LabelTable::LabelTable(LineReader& lines) {
  size_t firstLine = 0, bytes = 0;
  const LabelColumns columns = findColumns(lines, firstLine);
  const size_t wanted = std::max({columns.name, columns.label, columns.fold.value_or(0), size_t{2}}) + 1;
  RowSplitter splitter;
  for (std::string_view line; lines.nextFilled(line);) {
    if (lines.lineNumber() < firstLine || line[0] == '#') continue;
    const auto& cells = splitter.split(line, columns.separator, wanted);
    if (columns.name >= cells.size()) continue;
    if (columns.separator == ' ' && columns.label == 1 && columns.count == 2 && cells.size() > 2 &&
        !isScopCode(cells[1]))
      lines.fail(Message::tr("there are more than two words; separate name and label by a tab or a comma"));
    std::string_view name = cells[columns.name];
    if (name.starts_with('>')) name.remove_prefix(1);
    Label label = labelOfRow(cells, columns);
    if (label.superfamily.empty()) continue;
    bytes += name.size() + label.superfamily.size() + label.fold.size();
    if (rows_.size() >= kMostSequences || bytes > kMostSequenceBytes)
      lines.fail(Message::tr("the table is larger than the largest library that is read"));
    rows_.emplace_back(validUtf8(firstWord(name)), std::move(label));
    byHash_.emplace_back(std::hash<std::string>()(rows_.back().first), rows_.size() - 1);
  }
  if (rows_.empty()) lines.failAt(0, Message::tr("there are no labels in it"));
  std::ranges::sort(byHash_);
}

const Label* LabelTable::findExactly(std::string_view name) const {
  static const Label kSeveralLabels;
  const Label* found = nullptr;
  const size_t hash = std::hash<std::string_view>()(name);
  for (auto at = std::ranges::lower_bound(byHash_, std::pair(hash, size_t{0}));
       at != byHash_.end() && at->first == hash; ++at) {
    const auto& [rowName, label] = rows_[at->second];
    if (rowName != name) continue;
    if (found && found->superfamily != label.superfamily) return &kSeveralLabels;
    found = &label;
  }
  return found;
}

const Label* LabelTable::find(std::string_view name) const {
  if (const Label* label = findExactly(name)) return label;
  std::string_view parts = name.substr(0, name.find('/'));
  while (!parts.empty())
    if (const Label* label = findExactly(takeField(parts, '|'))) return label;
  return nullptr;
}

}  // namespace logodds
