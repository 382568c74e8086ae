#include "core/formats/label_table.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unordered_set>

#include "core/io/limits.h"
#include "core/io/text.h"

namespace logodds {
namespace {

/// Where a table has what.
struct LabelColumns {
  enum Kind { Titled, Ecod, CathLevels, Codes, Pair };

  Kind kind = Titled;
  size_t firstLine = 0;
  size_t name = 0;
  size_t label = 0;
  std::optional<size_t> fold;
  bool isLast = false;  ///< the label, in a table of two columns
};

std::optional<size_t> ecodColumn(const TableRow& header) {
  return header.columnTitled({"ECOD", "FID", "TID"});
}

/// CATH's domain list and Pfam's list of clans, which have no header.
std::optional<LabelColumns> publishedLabelColumns(const Sheet& sheet) {
  const auto body = sheet.body();
  if (body.empty()) return std::nullopt;
  const TableRow& row = *body.back();
  const size_t name = sheet.firstColumn;
  const auto isLevel = [&](size_t level) { return parseCount(row.at(name + level)).has_value(); };
  if (isCathDomain(row.at(name)) && isLevel(1) && isLevel(2) && isLevel(3) && isLevel(4))
    return LabelColumns{LabelColumns::CathLevels, 0, name, name + 1};
  if (isPfamAccession(row.at(name)) && (row.at(name + 1).empty() || row.at(name + 1).starts_with("CL")))
    return LabelColumns{LabelColumns::Titled, 0, name, name, name + 1};
  return std::nullopt;
}

std::optional<LabelColumns> titledLabelColumns(const Sheet& sheet) {
  constexpr size_t kMostTitleRows = 8;
  size_t titleRows = 0;
  bool isFirstOfWidth = true;
  for (const TableRow& row : sheet.rows) {
    if (!row.isComment && titleRows++ > kMostTitleRows) break;
    const TableRow header = sheet.asHeader(row);
    const auto name = nameColumn(header), label = labelColumn(header);
    // A sentence, or a row of data, may happen to hold one of the titles.
    const bool fitsWidth = sheet.separator != ' ' || header.width() == sheet.width ||
                           (!row.isComment && header.width() < sheet.width);
    if (label && fitsWidth && sheet.width > 1 && (name || (!row.isComment && isFirstOfWidth))) {
      // Without a title for the names, a short header leaves them R's column of row names.
      const size_t shift = !name && header.cells.size() + 1 == sheet.width ? 1 : 0;
      const size_t first = sheet.firstColumn;
      const auto fold = header.columnTitled({"FOLD", "CLAN"});
      return LabelColumns{label == ecodColumn(header) ? LabelColumns::Ecod : LabelColumns::Titled,
                          row.line + 1,
                          name.value_or(*label + shift != first ? first
                                        : first == 0            ? 1
                                                                : 0),
                          *label + shift,
                          fold ? std::optional(*fold + shift) : fold,
                          *label == 1 && header.width() == 2};
    }
    isFirstOfWidth = isFirstOfWidth && (row.isComment || row.width() != sheet.width);
  }
  return std::nullopt;
}

/// A column of SCOP's or CATH's codes, or else just two columns.
std::optional<LabelColumns> untitledLabelColumns(const Sheet& sheet) {
  const auto body = sheet.body();
  if (body.empty() || sheet.width < 2) return std::nullopt;
  const size_t first = sheet.firstColumn;
  for (size_t label = 0; label < sheet.width; ++label) {
    const auto hasCode = [&](const TableRow* row) { return isClassification(row->at(label)); };
    if (2 * std::ranges::count_if(body, hasCode) < std::ssize(body)) continue;
    // SCOP2 has the UniProt accession and its range before the code.
    const bool isScop2 = label >= 2 && body.back()->at(label).starts_with("TP=");
    const size_t name = isScop2 ? label - 2 : label != first ? first : first == 0 ? 1 : 0;
    return LabelColumns{LabelColumns::Codes, 0, name, label};
  }
  if (sheet.width != first + 2) return std::nullopt;
  return LabelColumns{LabelColumns::Pair, body[0]->line, first, first + 1, {}, true};
}

std::pair<LabelColumns, const Sheet&> findLabelColumns(const std::vector<Sheet>& sheets,
                                                       const LineReader& lines) {
  for (const auto rule : {publishedLabelColumns, titledLabelColumns, untitledLabelColumns})
    for (const Sheet& sheet : sheets)
      if (const auto columns = rule(sheet)) return {*columns, sheet};
  const auto body = sheets[0].body();
  lines.failAt(body.empty() ? 0 : body[0]->line,
               Message::tr("a label table needs two columns, name and label, or a header row "
                           "with \"name\" and \"label\" in it"));
}

Label labelInCells(const Cells& cells, std::string_view text, const LabelColumns& columns) {
  if (columns.kind == LabelColumns::Ecod) return ecodLabel(text);
  if (columns.kind == LabelColumns::CathLevels)
    return parseLabel(fmt::to_string(fmt::join(std::span(cells).subspan(columns.label), ".")));
  Label label = parseLabel(text, cells[columns.name]);
  if (columns.fold && *columns.fold < cells.size() && !isMissingValue(cells[*columns.fold]))
    label.fold = validUtf8(cells[*columns.fold]);
  return label;
}

}  // namespace

std::optional<size_t> nameColumn(const TableRow& header) {
  return header.columnTitled({"ECODDOMAINID", "NAME", "ID", "SID", "SEQUENCEID", "SEQID", "SEQUENCENAME",
                              "SEQNAME", "DOMAINID", "DOMAIN", "ACCESSION", "ENTRY", "ENTRYNAME", "PROTEINID",
                              "PROTEIN", "IDENTIFIER", "HEADER", "MEMBER", "SEQUENCE"});
}

std::optional<size_t> labelColumn(const TableRow& header) {
  const auto column = header.columnTitled({"SCCS", "SUPERFAMILY", "SUPERFAMILYID", "LABEL", "SCOP", "FAMILY",
                                           "SUPFAM", "CROSSREFERENCESUPFAM", "CATH", "CATHCODE", "GENE3D"});
  if (column || ecodColumn(header)) return column ? column : ecodColumn(header);
  return header.columnTitled(
      {"FAMILYID", "PFAM", "CROSSREFERENCEPFAM", "PROTEINFAMILIES", "CLASS", "GROUP", "CLUSTER"});
}

LabelTable::LabelTable(LineReader& lines) {
  TableReader table(lines);
  const std::vector<Sheet> sheets = table.sheets();
  const auto [columns, sheet] = findLabelColumns(sheets, lines);
  // Blanks cannot tell a label of two words from a further column.
  const bool mustEnd = sheet.separator == ' ' && columns.isLast;
  const size_t last = columns.label + (columns.kind == LabelColumns::CathLevels ? 3 : mustEnd ? 1 : 0);
  table.start(sheet.separator, columns.firstLine,
              std::max({columns.name, last, columns.fold.value_or(0)}) + 1);
  size_t bytes = 0;
  while (const Cells* row = table.next()) {
    const Cells& cells = *row;
    if (std::max(columns.name, columns.label) >= cells.size() || isMissingValue(cells[columns.label]))
      continue;
    std::string_view name = cells[columns.name], labels = cells[columns.label];
    if (mustEnd && cells.size() > columns.label + 1 && !isClassification(labels))
      table.fail(Message::tr("there are more than two words; separate name and label by a tab or a comma"));
    if (name.starts_with('>')) name.remove_prefix(1);
    // UniProt closes each of an entry's labels with a semicolon.
    for (const char end = labels.ends_with(';') ? ';' : '\n'; !labels.empty();) {
      Label label = labelInCells(cells, trimmed(takeField(labels, end)), columns);
      if (label.superfamily.empty()) continue;
      bytes += name.size() + label.superfamily.size() + label.fold.size();
      if (rows_.size() >= kMostSequences || bytes > kMostSequenceBytes)
        table.fail(Message::tr("the table is larger than the largest library that is read"));
      rows_.emplace_back(validUtf8(firstWord(name)), std::move(label));
    }
  }
  if (rows_.empty()) lines.failAt(0, Message::tr("there are no labels in it"));
  index();
  if (columns.kind != LabelColumns::Pair || !hasLabelsFirst()) return;
  for (auto& [name, label] : rows_) name.swap(label.superfamily);
  index();
  lines.note(Message::tr("the names are taken from the second column, and the labels from the first"));
}

void LabelTable::index() {
  byHash_.clear();
  for (const auto& [name, label] : rows_)
    byHash_.emplace_back(std::hash<std::string>()(name), byHash_.size());
  std::ranges::sort(byHash_);
}

/// As in the cluster tables of MMseqs2 and DIAMOND: labels repeat, and names do not.
bool LabelTable::hasLabelsFirst() const {
  if (std::ranges::adjacent_find(byHash_, {}, &std::pair<size_t, size_t>::first) == byHash_.end())
    return false;
  std::unordered_set<std::string_view> seen;
  return std::ranges::all_of(rows_,
                             [&](const auto& row) { return seen.insert(row.second.superfamily).second; });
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
