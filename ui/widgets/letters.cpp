#include "ui/widgets/letters.h"

#include <QCoreApplication>
#include <QPainter>

#include <array>
#include <numeric>

#include "ui/state/text.h"
#include "ui/widgets/look.h"

namespace logodds {
namespace {

struct ResidueKind {
  std::string_view letters;
  QRgb colour;
  const char* name;
};

// The palette of Okabe and Ito, whose colours stay apart for colour-blind readers.
constexpr std::array<ResidueKind, 8> kResidueKinds{{
    {"AVILM", 0x56B4E9, QT_TRANSLATE_NOOP("ResidueKind", "aliphatic")},
    {"FWY", 0x0072B2, QT_TRANSLATE_NOOP("ResidueKind", "aromatic")},
    {"KRH", 0xD55E00, QT_TRANSLATE_NOOP("ResidueKind", "basic")},
    {"DE", 0xCC79A7, QT_TRANSLATE_NOOP("ResidueKind", "acidic")},
    {"STNQ", 0x009E73, QT_TRANSLATE_NOOP("ResidueKind", "polar")},
    {"G", 0xE69F00, QT_TRANSLATE_NOOP("ResidueKind", "glycine")},
    {"P", 0xF0E442, QT_TRANSLATE_NOOP("ResidueKind", "proline")},
    {"C", 0x999999, QT_TRANSLATE_NOOP("ResidueKind", "cysteine")},
}};

const ResidueKind* residueKindOf(char letter) {
  for (const ResidueKind& kind : kResidueKinds)
    if (kind.letters.find(letter) != std::string_view::npos) return &kind;
  return nullptr;
}

}  // namespace

QColor colourOfLetter(Alphabet alphabet, char letter) {
  const Code code = alphabet.codeOf(letter);
  if (code >= alphabet.residueCount()) return {};
  if (alphabet.isProtein()) return residueKindOf(letter)->colour;
  if (const std::string_view own = alphabet.colourOf(code); !own.empty()) return {toQt(std::string(own))};
  constexpr std::array kKindsApart{4, 1, 5, 2, 3, 0, 6, 7};
  if (alphabet.residueCount() <= std::ssize(kKindsApart)) return kResidueKinds[kKindsApart[code]].colour;
  constexpr int kGoldenAngle = 137;
  return QColor::fromHsv(code * kGoldenAngle % 360, 200, code % 2 == 0 ? 230 : 180);
}

QString residueKindName(Alphabet alphabet, char letter) {
  if (const Code code = alphabet.codeOf(letter); !alphabet.isProtein())
    return code < alphabet.residueCount() ? toQt(alphabet.nameOf(code)) : QString();
  const ResidueKind* kind = residueKindOf(letter);
  return kind ? QCoreApplication::translate("ResidueKind", kind->name) : QString();
}

LogoLetters::LogoLetters(Alphabet alphabet, QFont font, const QColor& ink, bool isColoured) {
  font.setBold(true);
  for (const char letter : alphabet.residues()) {
    shapes_.emplace_back().addText(0, 0, font, QChar(letter));
    colours_.push_back(isColoured ? mixed(colourOfLetter(alphabet, letter), ink, 0.15) : ink);
  }
}

void LogoLetters::paintStack(QPainter& painter, const ResidueVector& bits, const QRectF& column,
                             double pixelsPerBit) const {
  std::vector<Code> order(shapes_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](Code code) { return std::pair(bits[code], code); });
  painter.setRenderHint(QPainter::Antialiasing);
  const double gap = std::min(1.0, column.width() / 10);
  double y = column.bottom();
  for (const Code code : order) {
    const double height = bits[code] * pixelsPerBit;
    y -= height;
    const QRectF glyph = shapes_[code].boundingRect();
    if (height < 0.3 || glyph.isEmpty()) continue;
    const QTransform fitted = QTransform::fromTranslate(column.left() + gap / 2, y)
                                  .scale((column.width() - gap) / glyph.width(), height / glyph.height())
                                  .translate(-glyph.left(), -glyph.top());
    painter.fillPath(fitted.map(shapes_[code]), colours_[code]);
  }
}

}  // namespace logodds
