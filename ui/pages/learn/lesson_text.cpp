#include "ui/pages/learn/lesson_text.h"

#include <QEvent>
#include <QPainter>
#include <QToolTip>

#include "ui/pages/learn/formula.h"
#include "ui/widgets/look.h"

namespace logodds {

LessonText::LessonText() {
  setFrameShape(QFrame::NoFrame);
  setOpenLinks(false);
  document()->setDocumentMargin(0);
  const auto entryOf = [](const QUrl& link) {
    return Glossary::entryOf(static_cast<Term>(link.path().toInt()));
  };
  connect(this, &QTextBrowser::highlighted, this, [this, entryOf](const QUrl& link) {
    QToolTip::showText(QCursor::pos(), link.isEmpty() ? QString() : plainTip(entryOf(link).meaning), this);
  });
  connect(this, &QTextBrowser::anchorClicked, this,
          [this, entryOf](const QUrl& link) { emit termChosen(entryOf(link)); });
}

void LessonText::setStep(LessonStep step) {
  step_ = std::move(step);
  typeset();
}

void LessonText::changeEvent(QEvent* event) {
  QTextBrowser::changeEvent(event);
  if (event->type() == QEvent::FontChange || event->type() == QEvent::PaletteChange) typeset();
}

void LessonText::typeset() {
  QString html = "<p style='margin-top:0; margin-bottom:8px'><b>" + step_.title.toHtmlEscaped() + "</b></p>";
  const QString paragraph = "<p style='margin-top:0; margin-bottom:8px; line-height:112%'>%1</p>";
  for (const QString& text : step_.paragraphs) html += paragraph.arg(text.toHtmlEscaped());
  for (const QString& formula : step_.formulas) html += formulaHtml(formula, *this);
  html += paragraph.arg("<i>" + step_.invitation.toHtmlEscaped() + "</i>");
  QStringList links;
  for (const Term term : step_.terms)
    links << QStringLiteral("<a href='term:%1' style='text-decoration:none'>%2</a>")
                 .arg(static_cast<int>(term))
                 .arg(Glossary::entryOf(term).name.toHtmlEscaped());
  setHtml(html + "<small>" + links.join(" · ") + "</small>");
}

FindingsBox::FindingsBox() {
  setWordWrap(true);
  setTextFormat(Qt::PlainText);
  setTextInteractionFlags(Qt::TextSelectableByMouse);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  setContentsMargins(kWideSpace, kSpace, kWideSpace, kSpace);
}

void FindingsBox::setLines(const QStringList& lines) {
  const int before = isVisible() && !lines.isEmpty() ? heightForWidth(width()) : 0;
  setText(lines.join('\n'));
  setMinimumHeight(std::min(before, 5 * fontMetrics().lineSpacing() + 2 * kSpace));
  setVisible(!lines.isEmpty());
}

void FindingsBox::changeEvent(QEvent* event) {
  QLabel::changeEvent(event);
  if (event->type() == QEvent::FontChange) setMinimumHeight(0);
}

void FindingsBox::paintEvent(QPaintEvent* event) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  painter.setBrush(accentTint(palette(), 0.08));
  painter.drawRoundedRect(rect(), kSpace, kSpace);
  painter.end();
  QLabel::paintEvent(event);
}

}  // namespace logodds
