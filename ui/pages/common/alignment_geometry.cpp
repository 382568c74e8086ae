#include "ui/pages/common/alignment_geometry.h"

#include <QFontMetrics>

#include <algorithm>

#include "core/io/text.h"

namespace logodds {
namespace {

/// Measuring 10,000 names would hold up a resize, so only the one with the most bytes and the first few are.
int widestName(const AlignmentContent& content, const QFontMetrics& metrics) {
  constexpr int kMeasured = 50;
  const auto length = [&](int place) {
    return firstWord(content.alignment().rowName(content.rowAt(place))).size();
  };
  int longest = 0;
  int width = 0;
  for (int place = 0; place < content.places(); ++place) {
    if (length(place) > length(longest)) longest = place;
    if (place < kMeasured) width = std::max(width, metrics.horizontalAdvance(content.name(place)));
  }
  return std::max(width, metrics.horizontalAdvance(content.name(longest)));
}

}  // namespace

AlignmentGeometry::AlignmentGeometry(const AlignmentContent& content, const QFont& letterFont,
                                     const QFont& nameFont, QSize viewportSize)
    : viewport(viewportSize) {
  if (content.isEmpty()) return;
  const AlignmentDetails& details = content.details();
  const QFontMetrics letters(letterFont);
  const QFontMetrics names(nameFont);
  places = content.places();
  columns = content.columns();
  wrapped = details.wrapped;
  hasMatchLine = !details.matchLine.empty();
  cell = {letters.horizontalAdvance(u'W') + 3, std::max(letters.height(), names.height()) + 1};
  if (!details.logo.empty()) logoHeight = 3 * cell.height();
  rulerHeight = logoHeight + names.height() + kPadding;
  nameWidth = std::min(widestName(content, names) + 2 * kPadding + 1, viewport.width() / 3);
  if (content.hasGroups())
    groupWidth = names.horizontalAdvance(QString::number(details.groupSizes.size())) + kPadding + 1;
  if (!details.startPositions.empty())
    positionWidth =
        names.horizontalAdvance(QString::number(std::ranges::max(details.startPositions) + columns)) +
        2 * kPadding;

  const int fitting = (viewport.width() - gutterWidth() - positionWidth) / cell.width();
  columnsPerBlock = wrapped ? std::max(1, fitting < 10 ? fitting : fitting / 10 * 10) : columns;
  blocks = (columns + columnsPerBlock - 1) / columnsPerBlock;
}

int AlignmentGeometry::blockHeight() const {
  return rulerHeight + (places + (hasMatchLine ? 1 : 0)) * cell.height() + (wrapped ? kPadding : 0);
}

int AlignmentGeometry::rowTop(int block, int place) const {
  return blockTop(block) + rulerHeight + (place + (hasMatchLine && place > 0 ? 1 : 0)) * cell.height();
}

int AlignmentGeometry::columnLeft(int column) const {
  return gutterWidth() + column % columnsPerBlock * cell.width() - scroll.x();
}

QRect AlignmentGeometry::cellRect(AlignmentCell at) const {
  return {{columnLeft(at.column), rowTop(at.column / columnsPerBlock, at.place)}, cell};
}

QRect AlignmentGeometry::letterArea() const {
  return QRect({}, viewport).adjusted(gutterWidth(), wrapped ? 0 : rulerHeight, 0, 0);
}

QSize AlignmentGeometry::contentSize() const {
  return {gutterWidth() + columnsPerBlock * cell.width() + positionWidth, blocks * blockHeight()};
}

int AlignmentGeometry::blockAt(int y) const {
  return std::clamp((y + scroll.y()) / blockHeight(), 0, blocks - 1);
}

AlignmentCell AlignmentGeometry::nearestCell(int block, QPoint point) const {
  int line = (point.y() - rowTop(block, 0)) / cell.height();
  if (hasMatchLine && line > 0) --line;
  const int offset = std::clamp((point.x() - columnLeft(0)) / cell.width(), 0, columnsPerBlock - 1);
  return {std::clamp(line, 0, places - 1), std::min(block * columnsPerBlock + offset, columns - 1)};
}

}  // namespace logodds
