#pragma once

#include <QString>
#include <QStringList>

#include <optional>

#include "core/base/message.h"
#include "core/io/files.h"

namespace logodds {

class Phrase;
struct Table;

QString toQt(std::string_view text);
/// A pattern of core's, and a whole message, in the window's language.
std::string translated(const std::string& pattern);
QString toQt(const Message& message);
QStringList toQt(const std::vector<std::string>& texts);
QStringList toQt(const std::vector<Phrase>& phrases);
QString pathToQt(const Path& path);
Path toPath(const QString& text);

/// A tooltip that wraps, keeps line ends, and shows a user's text as it is rather than as HTML.
QString plainTip(const QString& text);

/// Numbers for people to read, in their locale. `format` is 'f', 'g' or 'e'; NaN is a dash.
QString numberText(double value, int precision = 4, char format = 'g');
QString countText(double count);
/// One that plainNumber() wrote.
QString localNumber(const std::string& plain);
QString cellText(const Table& table, size_t row, size_t column);
/// "1/2 bit", or "matrix units" if the scale is unknown.
QString unitText(std::optional<double> scale);
/// "40 s", "12 min", "3.5 h".
QString durationText(double seconds);

}  // namespace logodds
