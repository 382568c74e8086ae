#include "ui/state/text.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>

#include "core/base/duration.h"
#include "core/report/heatmap.h"
#include "core/report/table.h"

namespace logodds {

QString toQt(std::string_view text) {
  return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

std::string translated(const std::string& pattern) {
  return QCoreApplication::translate("Message", pattern.c_str()).toStdString();
}

QString toQt(const Message& message) {
  return toQt(message.text(translated));
}

QStringList toQt(const std::vector<std::string>& texts) {
  QStringList list;
  for (const std::string& text : texts) list << toQt(text);
  return list;
}

QStringList toQt(const Phrases& phrases) {
  QStringList list;
  for (const Phrase& phrase : phrases) list << toQt(phrase);
  return list;
}

QString pathToQt(const Path& path) {
  return toQt(path.string());
}

Path toPath(const QString& text) {
  return text.toStdString();
}

QString plainTip(const QString& text) {
  if (text.isEmpty()) return {};
  // Qt folds rich tooltips into a narrow column, which suits sentences but not short read-outs.
  const bool isProse =
      std::ranges::any_of(text.split('\n'), [](const QString& line) { return line.size() > 70; });
  return QStringLiteral("<p style='white-space:%1'>%2</p>")
      .arg(isProse ? "pre-wrap" : "pre", text.toHtmlEscaped());
}

QString numberText(double value, int precision, char format) {
  if (std::isnan(value)) return QStringLiteral("–");
  if (value == 0 || (format == 'f' && std::abs(value) < 0.5 / std::pow(10, precision))) value = 0;  // no "-0"
  return QLocale().toString(value, format, precision).replace('-', QChar(0x2212));
}

QString countText(double count) {
  return numberText(count, 0, 'f');
}

QString localNumber(const std::string& plain) {
  return toQt(plain).replace('.', QLocale().decimalPoint()).replace('-', QChar(0x2212));
}

QString cellText(const Table& table, size_t row, size_t column) {
  const Cell& cell = table.rows[row][column];
  if (const Message* words = cell.words()) return toQt(*words);
  if (std::holds_alternative<int64_t>(cell.value)) return countText(cell.number());
  if (!std::holds_alternative<double>(cell.value)) return {};
  return numberText(cell.number(), table.columns[column].precision, table.columns[column].format);
}

QString unitText(std::optional<double> scale) {
  return toQt(unitLabel(scale));
}

QString durationText(double seconds) {
  return toQt(describeDuration(seconds));
}

}  // namespace logodds
