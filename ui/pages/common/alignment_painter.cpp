#include "ui/pages/common/alignment_painter.h"

#include <QCoreApplication>
#include <QGlyphRun>
#include <QRawFont>

#include <array>
#include <cmath>

#include "ui/state/text.h"
#include "ui/widgets/letters.h"
#include "ui/widgets/look.h"

namespace logodds {

AlignmentPainter::AlignmentPainter(QPainter& painter, const AlignmentContent& content,
                                   const AlignmentGeometry& geometry, Look look)
    : painter_(painter), content_(content), geometry_(geometry), look_(std::move(look)) {}

void AlignmentPainter::paint() {
  const QPoint farCorner(geometry_.viewport.width(), geometry_.viewport.height());
  painter_.setFont(look_.nameFont);
  for (block_ = geometry_.blockAt(0); block_ <= geometry_.blockAt(farCorner.y()); ++block_) {
    const AlignmentCell first = geometry_.nearestCell(block_, geometry_.letterArea().topLeft());
    const AlignmentCell last = geometry_.nearestCell(block_, farCorner);
    visible_ = QRect(QPoint(first.column, first.place), QPoint(last.column, last.place));

    painter_.setClipRect(geometry_.letterArea());
    paintLetters();
    if (geometry_.hasMatchLine) paintMatchLine();
    paintFrames();
    if (geometry_.positionWidth > 0) paintEndPositions();
    painter_.setClipRect(geometry_.letterArea().adjusted(-geometry_.gutterWidth(), 0, 0, 0));
    paintGutter();
    painter_.setClipRect(geometry_.gutterWidth(), 0, farCorner.x(), farCorner.y());
    paintRuler();
    if (geometry_.logoHeight > 0) paintLogo();
  }
}

void AlignmentPainter::paintLetters() {
  const bool dark = look_.palette.base().color().lightness() < 128;
  const float full = dark ? 0.5F : 0.55F;
  std::array<std::array<QColor, 256>, 2> fills;  // by paleness and letter
  const Alphabet alphabet = content_.alignment().alphabet;
  for (char letter = '0'; letter <= 'Z'; ++letter) {
    const QColor colour = colourOfLetter(alphabet, letter);
    if (!colour.isValid()) continue;
    fills[0][letter] = tint(colour, full);
    fills[1][letter] = tint(colour, 0.16F);
  }

  std::vector<std::pair<char, QPoint>> strong;
  std::vector<std::pair<char, QPoint>> faint;
  for (int column = visible_.left(); column <= visible_.right(); ++column) {
    const bool pale = !content_.details().markedColumns.empty() && !content_.isMarked(column);
    for (int place = visible_.top(); place <= visible_.bottom(); ++place) {
      const char letter = content_.letters(place)[column];
      const QRect rect = geometry_.cellRect({place, column});
      const QColor& fill = fills[pale ? 1 : 0][static_cast<uint8_t>(letter)];
      if (fill.isValid()) painter_.fillRect(rect, fill);
      (letter >= '0' && letter <= 'Z' ? strong : faint).emplace_back(letter, rect.topLeft());
    }
  }
  drawGlyphs(strong, look_.palette.text().color());
  drawGlyphs(faint, tint(look_.palette.text().color(), 0.6F));
}

void AlignmentPainter::paintMatchLine() {
  const std::string& line = content_.details().matchLine;
  const int top = geometry_.rowTop(block_, 0) + geometry_.cell.height();
  std::vector<std::pair<char, QPoint>> glyphs;
  for (int column = visible_.left(); column <= visible_.right() && column < std::ssize(line); ++column)
    glyphs.emplace_back(line[column], QPoint(geometry_.columnLeft(column), top));
  drawGlyphs(glyphs, look_.palette.text().color());
}

void AlignmentPainter::paintFrames() {
  painter_.setBrush(Qt::NoBrush);
  painter_.setPen(QPen(look_.palette.text(), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
  if (!content_.details().markedCells.empty())
    for (int place = visible_.top(); place <= visible_.bottom(); ++place)
      for (int column = visible_.left(); column <= visible_.right(); ++column)
        if (content_.isMarked({place, column})) painter_.drawRect(geometry_.cellRect({place, column}));

  QColor highlight = look_.palette.highlight().color();
  if (visible_.intersects(look_.cursor)) {
    painter_.setPen(QPen(highlight, 2));
    painter_.drawRect(rectOf(look_.cursor));
  }
  if (visible_.intersects(look_.selection)) {
    painter_.setPen(highlight);
    painter_.drawRect(rectOf(look_.selection & visible_).adjusted(0, 0, -1, -1));
    highlight.setAlphaF(0.3F);
    painter_.fillRect(rectOf(look_.selection & visible_), highlight);
  }
}

void AlignmentPainter::paintRuler() {
  constexpr int kBar = 4;
  const int top = geometry_.rulerTop(block_);
  const int bottom = top + geometry_.rulerHeight;
  const int width = geometry_.cell.width();
  painter_.setPen(tint(look_.palette.text().color(), 0.7F));
  for (int column = visible_.left(); column <= visible_.right(); ++column) {
    const int left = geometry_.columnLeft(column);
    if (content_.isMarked(column))
      painter_.fillRect(left, bottom - kBar - 1, width, kBar, look_.palette.text());
    const int number = column + 1;
    if (number % 5 == 0 || column == 0)
      painter_.drawLine(left + width / 2, bottom - kBar - 2, left + width / 2, bottom - 2);
    // Numbers end at their column, so that the last of a block stays inside it.
    const QRect label(left - 9 * width, top + geometry_.logoHeight, 10 * width,
                      geometry_.rulerHeight - geometry_.logoHeight - kBar - 2);
    if (number % 10 == 0 || column == 0)
      painter_.drawText(label, Qt::AlignRight | Qt::AlignVCenter, QString::number(number));
  }
}

void AlignmentPainter::paintLogo() {
  const Alphabet alphabet = content_.alignment().alphabet;
  const double mostBits = std::log2(alphabet.residueCount());
  const int top = geometry_.rulerTop(block_);
  const LogoLetters letters(alphabet, look_.letterFont, look_.palette.text().color());
  painter_.save();
  for (int column = visible_.left(); column <= visible_.right(); ++column)
    letters.paintStack(
        painter_, content_.details().logo[column],
        QRectF(geometry_.columnLeft(column), top + 1, geometry_.cell.width(), geometry_.logoHeight - 1),
        (geometry_.logoHeight - 1) / mostBits);
  painter_.setClipping(false);
  const QRect scale(0, top, geometry_.gutterWidth() - AlignmentGeometry::kPadding, geometry_.logoHeight);
  painter_.drawText(scale, Qt::AlignRight | Qt::AlignTop,
                    QCoreApplication::translate("ResidueKind", "%1 bits").arg(numberText(mostBits, 2)));
  painter_.drawText(scale, Qt::AlignRight | Qt::AlignBottom, countText(0));
  painter_.restore();
}

void AlignmentPainter::paintGutter() {
  constexpr int kPadding = AlignmentGeometry::kPadding;
  const QColor text = look_.palette.text().color();
  const QFontMetrics metrics = painter_.fontMetrics();
  const int topPlace =
      visible_.top() + (geometry_.rowTop(block_, visible_.top()) < geometry_.letterArea().top());
  for (int place = visible_.top(); place <= visible_.bottom(); ++place) {
    const QRect line(0, geometry_.rowTop(block_, place), geometry_.gutterWidth(), geometry_.cell.height());
    painter_.setPen(tint(text, 0.7F));
    if (content_.hasGroups()) {
      const int group = content_.groupOf(place);
      if (group % 2 == 1) painter_.fillRect(line, tint(text, 0.08F));
      if (content_.startsGroup(place) || place == topPlace)
        painter_.drawText(line.adjusted(kPadding, 0, 0, 0), Qt::AlignVCenter, QString::number(group + 1));
      if (content_.startsGroup(place) && place > 0)
        painter_.drawLine(0, line.top(), rectOf(visible_).right(), line.top());
    }
    if (const std::vector<int>& colours = content_.details().rowColours; !colours.empty())
      painter_.fillRect(0, line.top() + 1, kPadding - 2, line.height() - 2,
                        seriesColour(colours[content_.rowAt(place)], isDark(look_.palette)));
    if (geometry_.positionWidth > 0)
      painter_.drawText(line.adjusted(0, 0, -kPadding, 0), Qt::AlignRight | Qt::AlignVCenter,
                        QString::number(content_.position({place, visible_.left()})));
    painter_.setPen(text);
    painter_.drawText(
        line.adjusted(geometry_.groupWidth + kPadding, 0, 0, 0), Qt::AlignVCenter,
        metrics.elidedText(content_.name(place), Qt::ElideMiddle, geometry_.nameWidth - 2 * kPadding));
  }
}

void AlignmentPainter::paintEndPositions() {
  const int end = std::min(geometry_.columns, (block_ + 1) * geometry_.columnsPerBlock);
  painter_.setPen(tint(look_.palette.text().color(), 0.7F));
  for (int place = visible_.top(); place <= visible_.bottom(); ++place) {
    const QRect last = geometry_.cellRect({place, end - 1});
    painter_.drawText(
        QRect(last.right() + AlignmentGeometry::kPadding, last.top(), geometry_.positionWidth, last.height()),
        Qt::AlignVCenter, QString::number(content_.position({place, end}) - 1));
  }
}

// One run for all letters of a colour, which is many times quicker than laying out each as text.
void AlignmentPainter::drawGlyphs(const std::vector<std::pair<char, QPoint>>& glyphs, const QColor& colour) {
  const QFontMetrics metrics(look_.letterFont);
  const QPoint baseline((geometry_.cell.width() - metrics.horizontalAdvance(u'W')) / 2,
                        (geometry_.cell.height() - metrics.height()) / 2 + metrics.ascent());
  QString letters;
  QList<QPointF> positions;
  for (const auto& [letter, corner] : glyphs) {
    letters += QLatin1Char(letter);
    positions += corner + baseline;
  }
  QGlyphRun run;
  run.setRawFont(QRawFont::fromFont(look_.letterFont));
  run.setGlyphIndexes(run.rawFont().glyphIndexesForString(letters));
  run.setPositions(positions);
  painter_.setPen(colour);
  painter_.drawGlyphRun({}, run);
}

QRect AlignmentPainter::rectOf(const QRect& cells) const {
  return geometry_.cellRect({cells.top(), cells.left()}) |
         geometry_.cellRect({cells.bottom(), cells.right()});
}

QColor AlignmentPainter::tint(const QColor& colour, float strength) const {
  const QColor base = look_.palette.base().color();
  return QColor::fromRgbF(std::lerp(base.redF(), colour.redF(), strength),
                          std::lerp(base.greenF(), colour.greenF(), strength),
                          std::lerp(base.blueF(), colour.blueF(), strength));
}

}  // namespace logodds
