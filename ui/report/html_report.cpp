#include <array>

#include "ui/report/report_sheet.h"
#include "ui/report/report_writer.h"
#include "ui/state/text.h"

namespace logodds {
namespace {

constexpr const char* kStyleSheet =
    "body { font: 15px/1.45 sans-serif; color: #111; background: #fff; max-width: 62em; margin: 2em auto; "
    "padding: 0 1em } "
    "h2 { margin-top: 2em; border-bottom: 1px solid #bbb } "
    "img { width: 52em; max-width: 100%; height: auto } "
    "table { display: block; overflow-x: auto; border-collapse: collapse; margin-bottom: 4px; "
    "font-size: 13px; font-variant-numeric: tabular-nums } "
    "th, td { padding: 2px 5px; text-align: left } "
    "th { border-bottom: 1px solid #444 } "
    "tbody tr:nth-child(even) { background-color: #f2f2f2 } "
    ".number { text-align: right } "
    "td.number { white-space: nowrap } "
    ".caption { color: #444; margin-top: 2px; margin-bottom: 16px } "
    ".warning { color: #b00020; font-weight: bold }";

/// `tag` may carry attributes.
QString element(const QString& tag, const QString& text) {
  return "<" + tag + ">" + text.toHtmlEscaped() + "</" + tag.section(' ', 0, 0) + ">";
}

class HtmlSheet : public ReportSheet {
 public:
  QString html;

  void addText(const QString& text, Style style) override {
    static constexpr std::array kTags{"h1", "h2", "h3", "p", "p class=\"warning\"", "p class=\"caption\""};
    html += element(kTags[static_cast<size_t>(style)], text) + '\n';
  }

  void addFigure(const QByteArray& svg, const QString& caption) override {
    html += "<p class=\"caption\"><img src=\"data:image/svg+xml;base64," + svg.toBase64() + "\" alt=\"" +
            caption.toHtmlEscaped() + "\"><br>" + caption.toHtmlEscaped() + "</p>\n";
  }

  void addTable(const std::vector<Column>& columns, const QList<QStringList>& rows) override {
    const auto classOf = [](const Column& column) {
      return QString(column.isNumeric ? " class=\"number\"" : "");
    };
    html += "<table><thead><tr>";
    for (const Column& column : columns)
      html += element("th" + classOf(column) + " title=\"" + column.tip.toHtmlEscaped() + '"', column.title);
    html += "</tr></thead>\n";
    for (const QStringList& row : rows) {
      html += "<tr>";
      for (int column = 0; column < row.size(); ++column)
        html += element("td" + classOf(columns[column]), row[column]);
      html += "</tr>\n";
    }
    html += "</table>\n";
  }
};

}  // namespace

QByteArray htmlReport(const Report& content, const QList<QByteArray>& drawings) {
  HtmlSheet sheet;
  fillSheet(sheet, content, drawings);
  const QString page = "<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\">\n" +
                       element("title", toQt(content.title)) + "\n<style>" + kStyleSheet +
                       "</style></head>\n<body>\n" + sheet.html + "</body></html>\n";
  return page.toUtf8();
}

}  // namespace logodds
