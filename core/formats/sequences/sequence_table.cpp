#include "core/formats/sequences/sequence_table.h"

#include <algorithm>
#include <set>

#include "core/formats/label_table.h"
#include "core/io/text.h"
#include "core/model/residues.h"

namespace logodds {
namespace {

struct SequenceColumns {
  char separator = ' ';
  size_t firstLine = 0;
  size_t residues = 0;
  std::optional<size_t> name, description, label;
};

bool isResidueCell(std::string_view cell) {
  return std::ranges::all_of(cell, [](char one) { return isLetter(one) || contains("*-. ", {&one, 1}); });
}

std::optional<size_t> columnBeside(const Sheet& sheet, size_t residues) {
  if (sheet.width == 1) return std::nullopt;
  return residues != sheet.firstColumn ? sheet.firstColumn : residues + 1 < sheet.width ? residues + 1 : 0;
}

std::optional<SequenceColumns> titledSequenceColumns(const Sheet& sheet) {
  for (const TableRow& row : sheet.rows) {
    if (row.text.starts_with('>')) break;
    const TableRow header = sheet.asHeader(row);
    const auto residues =
        header.columnTitled({"AASEQUENCE", "AASEQ", "PROTEINSEQUENCE", "AMINOACIDSEQUENCE", "PEPTIDESEQUENCE",
                             "SEQUENCE", "SEQUENCES", "SEQ", "PEPTIDE", "TRANSLATION", "RESIDUES"});
    // A sentence may hold one of those words, and PEPTIDE is everyone's first peptide.
    if (!residues || row.text == "PEPTIDE" || (sheet.separator == ' ' && header.width() != sheet.width))
      continue;
    const auto body = sheet.body(row.line);
    const auto hasResidues = [&](const TableRow* one) { return isResidueCell(one->at(*residues)); };
    const auto name = nameColumn(header);
    const bool isNamed = name && name != residues;
    if (2 * std::ranges::count_if(body, hasResidues) <= std::ssize(body) || (row.isComment && !isNamed))
      continue;
    return SequenceColumns{sheet.separator,
                           row.line + 1,
                           *residues,
                           isNamed ? name : columnBeside(sheet, *residues),
                           header.columnTitled({"DESCRIPTION", "PROTEINNAMES"}),
                           labelColumn(header)};
  }
  return std::nullopt;
}

/// A column of long words in capitals. With tabs, rows that are equally long or repeat a name are an
/// alignment's.
std::optional<SequenceColumns> untitledSequenceColumns(const Sheet& sheet) {
  constexpr size_t kShortest = 8;
  const auto body = sheet.body();
  if (sheet.separator == ' ' || body.empty()) return std::nullopt;
  for (size_t column = sheet.width; column-- > 0;) {
    const auto name = columnBeside(sheet, column);
    std::set<size_t> lengths;
    std::set<std::string_view> names;
    size_t found = 0, firstLine = 0;
    for (const TableRow* row : body) {
      const std::string_view cell = row->at(column);
      if (cell.size() < kShortest || !isResidueCell(cell) || upperCased(cell) != cell) continue;
      if (found++ == 0) firstLine = row == body[0] || row == body[1] ? row->line : body[1]->line;
      lengths.insert(cell.size());
      names.insert(row->at(name.value_or(0)));
    }
    // Peptides side by side are a list, and none of them is a name.
    const auto isPeptide = [](std::string_view cell) {
      return cell.size() >= kShortest && cell.find_first_not_of(kResidues) == std::string_view::npos;
    };
    if (name && found > 0 && std::ranges::all_of(names, isPeptide)) return std::nullopt;
    if (2 * found > body.size() && (sheet.separator != '\t' || (lengths.size() > 1 && names.size() == found)))
      return SequenceColumns{sheet.separator, firstLine, column, name};
  }
  return std::nullopt;
}

std::optional<SequenceColumns> findSequenceColumns(const std::vector<Sheet>& sheets) {
  for (const auto rule : {titledSequenceColumns, untitledSequenceColumns})
    for (const Sheet& sheet : sheets)
      if (const auto columns = rule(sheet)) return columns;
  return std::nullopt;
}

std::string asOneWord(std::string_view text) {
  std::string word(text);
  std::ranges::replace(word, ' ', '_');
  return word;
}

}  // namespace

bool startsSequenceTable(const LineReader& lines) {
  return findSequenceColumns(sheetsOfStart(lines.start())).has_value();
}

void scanSequenceTable(LineReader& lines, const RecordSink& sink) {
  TableReader table(lines);
  const auto columns = findSequenceColumns(table.sheets());
  if (!columns)
    lines.failAt(0, Message::tr("no column holds residues; give that column the title \"sequence\""));
  table.start(columns->separator, columns->firstLine,
              1 + std::max({columns->residues, columns->name.value_or(0), columns->description.value_or(0),
                            columns->label.value_or(0)}));
  while (const Cells* cells = table.next()) {
    const auto cell = [&](std::optional<size_t> column) {
      return column && *column < cells->size() ? (*cells)[*column] : std::string_view();
    };
    std::string header(cell(columns->name));
    if (header.starts_with('>')) header.erase(0, 1);
    std::string_view label = cell(columns->label);
    // UniProt closes each label with a semicolon, and an entry with several has none.
    if (label.ends_with(';')) label = std::ranges::count(label, ';') == 1 ? takeField(label, ';') : "";
    if (!header.empty() && !cell(columns->description).empty()) (header += ' ') += cell(columns->description);
    if (!header.empty() && !isMissingValue(label)) header += " superfamily=" + asOneWord(label);
    const std::string_view residues = cell(columns->residues);
    sink.open(header, table.line());
    if (!isMissingValue(residues)) sink.extend(residues, table.line());
  }
}

}  // namespace logodds
