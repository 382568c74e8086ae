#include "app/cli/report_output.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/io/text.h"

namespace logodds {
namespace {

size_t characterCount(std::string_view utf8) {
  return std::ranges::count_if(utf8, [](char byte) { return (byte & 0xC0) != 0x80; });
}

void printParagraph(const Message& paragraph, Output& output) {
  constexpr size_t kWidth = 100;
  const std::string text = paragraph.text();
  std::string line;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view word = takeWord(rest);
    if (!line.empty() && line.size() + word.size() >= kWidth) output.print("{}\n", std::exchange(line, {}));
    line.append(line.empty() ? "" : " ").append(word);
  }
  if (!line.empty()) output.print("{}\n", line);
}

void printTable(const ReportTable& table, Output& output) {
  std::vector<std::string> lines(table.rows.size() + 1);
  for (size_t column = 0; column < table.columns.size(); ++column) {
    std::vector<std::string> cells{table.columns[column].title.text()};
    for (size_t row = 0; row < table.rows.size(); ++row) cells.push_back(table.text(row, column));
    const size_t width = characterCount(std::ranges::max(cells, {}, characterCount));
    const bool numeric = table.isNumeric(column);
    for (size_t line = 0; line < lines.size(); ++line) {
      const std::string padding(width - characterCount(cells[line]), ' ');
      lines[line] += (numeric ? padding + cells[line] : cells[line] + padding) + "  ";
    }
  }
  output.write("\n");
  printParagraph(table.title, output);
  for (const std::string& line : lines) output.print("{}\n", line.substr(0, line.find_last_not_of(' ') + 1));
  printParagraph(table.caption, output);
}

Json jsonOfCell(const ReportTable& table, size_t row, size_t column) {
  const ReportTable::Cell& cell = table.rows[row][column];
  if (const auto* count = std::get_if<int64_t>(&cell)) return *count;
  if (const auto* measure = std::get_if<double>(&cell)) return *measure;
  if (const auto* coded = std::get_if<ReportTable::Coded>(&cell))
    return std::visit([](const auto& code) { return Json(code); }, coded->code);
  return std::holds_alternative<std::monostate>(cell) ? Json() : Json(table.text(row, column));
}

}  // namespace

void printSection(const ReportSection& section, Output& output) {
  const std::string title = section.title.text();
  output.print("{}\n{}\n", title, std::string(characterCount(title), '='));
  for (const Message& paragraph : section.paragraphs) printParagraph(paragraph, output);
  for (const ReportTable& table : section.tables)
    if (!table.rows.empty()) printTable(table, output);
  output.write("\n");
}

void addTablesToJson(const ReportSection& section, Json& json) {
  for (const ReportTable& table : section.tables) {
    for (size_t row = 0; row < table.rows.size(); ++row) {
      Json object;
      if (!section.benchmark.empty()) object["benchmark"] = section.benchmark;
      for (size_t column = 0; column < table.columns.size(); ++column)
        object[table.columns[column].key] = jsonOfCell(table, row, column);
      json[table.key].push_back(std::move(object));
    }
  }
}

void printReportJson(const Report& report, Output& output) {
  Json json{{"title", report.title},    {"finished", report.finished}, {"planned", report.planned},
            {"summary", Json::array()}, {"best", Json::array()},       {"comparisons", Json::array()}};
  for (const ReportSection& section : report.sections) {
    for (const Message& paragraph : section.paragraphs) json["summary"].push_back(paragraph.text());
    addTablesToJson(section, json);
  }
  output.writeJson(json);
}

}  // namespace logodds
