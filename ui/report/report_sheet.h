#pragma once

#include <QList>
#include <QString>

#include "core/base/progress.h"
#include "core/report/report.h"

namespace logodds {

/// What a report is written on, part after part. All text is plain.
class ReportSheet {
 public:
  enum class Style { Title, Section, TableTitle, Body, Warning, Caption };

  struct Column {
    QString title;
    QString tip;
    bool isNumeric = false;
  };

  virtual ~ReportSheet() = default;

  virtual void addText(const QString& text, Style style) = 0;
  virtual void addFigure(const QByteArray& svg, const QString& caption) = 0;
  virtual void addTable(const std::vector<Column>& columns, const QList<QStringList>& rows) = 0;
};

/// `drawings` has the SVG of every figure, in their order.
void fillSheet(ReportSheet& sheet, const Report& content, const QList<QByteArray>& drawings);

}  // namespace logodds
