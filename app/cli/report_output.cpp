#include "app/cli/report_output.h"

#include <algorithm>

#include "core/io/text.h"
#include "core/report/table_text.h"

namespace logodds {
namespace {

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

}  // namespace

void printSection(const ReportSection& section, Output& output) {
  const std::string title = section.title.text();
  output.print("{}\n{:=<{}}\n", title, "", characterCount(title));
  for (const Message& paragraph : section.paragraphs) printParagraph(paragraph, output);
  for (const Table& table : section.tables) {
    if (table.rows.empty()) continue;
    output.write("\n");
    printParagraph(table.title, output);
    output.write(alignedText(table));
    printParagraph(table.caption, output);
  }
  output.write("\n");
}

void addTables(const ReportSection& section, Fields& fields) {
  for (Table table : section.tables) {
    if (table.rows.empty() || table.key.empty()) continue;
    if (!section.benchmark.empty()) {
      table.columns.insert(table.columns.begin(), {"benchmark", Phrase()});
      for (Table::Row& row : table.rows) row.emplace(row.begin(), section.benchmark);
    }
    auto list = std::ranges::find(fields, table.key, &Field::key);
    if (list == fields.end()) list = fields.insert(list, {table.key, Table()});
    Cell rows = table;
    std::ranges::move(std::get<Table::Row>(rows.value),
                      std::back_inserter(std::get<Table::Row>(list->value.value)));
  }
}

void printReportJson(const Report& report, Output& output) {
  std::vector<Message> summary;
  for (const ReportSection& section : report.sections)
    summary.insert(summary.end(), section.paragraphs.begin(), section.paragraphs.end());
  Fields fields{{"title", report.title},     {"finished", report.finished},
                {"planned", report.planned}, {"summary", summary},
                {"best", Table()},           {"comparisons", Table()}};
  for (const ReportSection& section : report.sections) addTables(section, fields);
  output.writeJson(fields);
}

}  // namespace logodds
