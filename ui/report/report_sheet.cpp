#include "ui/report/report_sheet.h"

#include <QCoreApplication>

#include "ui/state/text.h"

namespace logodds {
namespace {

void addWholeTable(ReportSheet& sheet, const Table& table) {
  std::vector<ReportSheet::Column> columns;
  columns.reserve(table.columns.size());
  for (const Table::Column& column : table.columns)
    columns.push_back({toQt(column.title), toQt(column.help), table.isNumeric(columns.size())});
  QList<QStringList> rows(std::ssize(table.rows));
  for (int row = 0; row < rows.size(); ++row)
    for (size_t column = 0; column < columns.size(); ++column)
      rows[row] << toQt(table.text(row, column, translated));
  if (!table.title.empty()) sheet.addText(toQt(table.title), ReportSheet::Style::TableTitle);
  sheet.addTable(columns, rows);
  if (!table.caption.empty()) sheet.addText(toQt(table.caption), ReportSheet::Style::Caption);
}

}  // namespace

void fillSheet(ReportSheet& sheet, const Report& content, const QList<QByteArray>& drawings) {
  sheet.addText(toQt(content.title), ReportSheet::Style::Title);
  for (const Message& warning : content.warnings) sheet.addText(toQt(warning), ReportSheet::Style::Warning);
  int drawn = 0;
  for (const ReportSection& text : content.sections) {
    sheet.addText(toQt(text.title), ReportSheet::Style::Section);
    for (const Message& paragraph : text.paragraphs) sheet.addText(toQt(paragraph), ReportSheet::Style::Body);
    for (const Figure& figure : text.figures) {
      const QByteArray& svg = drawings[drawn++];
      sheet.addFigure(svg, QCoreApplication::translate("ReportWriter", "Figure %1. %2")
                               .arg(QString::number(drawn), toQt(figure.caption)));
    }
    for (const Table& table : text.tables)
      if (!table.rows.empty()) addWholeTable(sheet, table);
  }
}

}  // namespace logodds
