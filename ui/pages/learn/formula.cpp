#include "ui/pages/learn/formula.h"

#include <QRegularExpression>
#include <QWidget>

#include <algorithm>

namespace logodds {
namespace {

/// What stands in the braces at the front, or else one character.
QStringView takeArgument(QStringView& text) {
  qsizetype end = 0;
  for (int depth = 0; end == 0 || depth > 0; ++end) depth += (text[end] == '{') - (text[end] == '}');
  const QStringView argument = end == 1 ? text.first(1) : text.sliced(1, end - 2);
  text = text.sliced(end);
  return argument;
}

bool takeCommand(QStringView& text, QStringView command) {
  if (!text.startsWith(command)) return false;
  text = text.sliced(command.size());
  return true;
}

QString lineHtml(QStringView text) {
  static const QStringList kUpright{"log", "ln", "max", "round"};
  QString html;
  while (!text.isEmpty()) {
    const QStringView word(text.begin(),
                           std::ranges::find_if_not(text, [](QChar c) { return c.isLetter(); }));
    if (!word.isEmpty()) {
      html += kUpright.contains(word) ? word.toString() : "<i>" + word.toString() + "</i>";
      text = text.sliced(word.size());
    } else if (takeCommand(text, u"_")) {
      html += "<sub>" + lineHtml(takeArgument(text)) + "</sub>";
    } else if (takeCommand(text, u"^")) {
      html += "<sup>" + lineHtml(takeArgument(text)) + "</sup>";
    } else if (takeCommand(text, u"\\sqrt")) {
      html += "√<span style='text-decoration:overline'>" + lineHtml(takeArgument(text)) + "</span>";
    } else {
      html += text.front() == ' ' ? QStringLiteral("&nbsp;") : QString(text.front()).toHtmlEscaped();
      text = text.sliced(1);
    }
  }
  return html;
}

}  // namespace

QString formulaHtml(QStringView formula, const QWidget& widget) {
  const QString whole = "<td rowspan='2' valign='middle' style='white-space:nowrap'>%1</td>";
  const QString half = "<td align='center' style='white-space:nowrap; %2'>%1</td>";
  QString upper, lower;
  while (!formula.isEmpty()) {
    if (takeCommand(formula, u"\\frac")) {
      upper += half.arg(lineHtml(takeArgument(formula)),
                        "border-bottom:1px solid " + widget.palette().text().color().name());
      lower += half.arg(lineHtml(takeArgument(formula)), QString());
    } else if (takeCommand(formula, u"\\cases")) {
      QStringList lines;
      while (formula.startsWith('{')) lines << lineHtml(takeArgument(formula));
      upper +=
          whole.arg(QStringLiteral("<span style='font-family:%1; font-weight:100; font-size:%2px'>{</span>")
                        .arg(widget.fontInfo().family())
                        .arg(lines.size() * widget.fontInfo().pixelSize()));
      upper += whole.arg(lines.join("<br>"));
    } else {
      static const QRegularExpression kStacked(R"(\\frac|\\cases|$)");
      const qsizetype end = formula.indexOf(kStacked);
      upper += whole.arg(lineHtml(formula.first(end)));
      formula = formula.sliced(end);
    }
  }
  return "<table align='center' cellspacing='0' cellpadding='1' style='border-collapse:collapse; "
         "font-family:serif; margin-top:8px; margin-bottom:8px'><tr>" +
         upper + "</tr><tr>" + lower + "</tr></table>";
}

}  // namespace logodds
