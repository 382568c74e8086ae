#include "ui/pages/start/task_picture.h"

#include <QPainter>
#include <QPainterPath>

#include "core/matrix/matrix_library.h"
#include "ui/plots/plot_style.h"

namespace logodds {
namespace {

constexpr QSizeF kSketchSize(240, 100);
constexpr double kPitch = 14;

/// Draws in a room of kSketchSize.
class Sketch {
 public:
  Sketch(QPainter& painter, PlotStyle style) : painter_(painter), style_(std::move(style)) {}

  void matrix() const {
    constexpr std::array kRows{"MKWVTFI", "MRWVSFL", "LKWITYI", "MKFVTFV", "IRWVSYI", "MKWLTFI"};
    for (int row = 0; row < std::ssize(kRows); ++row)
      for (int column = 0; column < 7; ++column)
        cell(0, row, column, wash(column % 3 == 2 ? 1 : column % 3 == 1 ? 2 : 0), QChar(kRows[row][column]));
    sign(QStringLiteral("→"), 127);
    scores(156, "BLOSUM62");
  }

  void difference() const {
    scores(14, "BLOSUM62");
    sign(QStringLiteral("−"), 120);
    scores(142, "PAM250");
  }

  void curves() const {
    painter_.setPen(QPen(faint(), 1.5));
    painter_.drawPolyline(QPolygonF({{24, 8}, {24, 92}, {216, 92}}));
    painter_.setBrush(Qt::NoBrush);
    for (const auto& [colour, shift] : {std::pair(kNeutral, 0), std::pair(1, 22), std::pair(0, 58)}) {
      QPainterPath path({40.0 + shift, 86});
      path.cubicTo(56 + shift, 40, 100 + shift, 62, 146 + shift, 12);
      painter_.setPen(QPen(style_.seriesColour(colour), colour == 0 ? 4 : 2.5, Qt::SolidLine, Qt::RoundCap));
      painter_.drawPath(path);
    }
  }

  void hits() const {
    bar({24, 8, 192, 9}, style_.quiet);
    constexpr std::array<std::pair<int, int>, 5> kSpans{
        {{24, 184}, {40, 170}, {30, 130}, {100, 104}, {70, 60}}};
    for (int row = 0; row < std::ssize(kSpans); ++row)
      bar(QRectF(kSpans[row].first, 27 + kPitch * row, kSpans[row].second, 8),
          row == 4 ? faint() : mixed(style_.seriesColour(0), style_.background, 0.18 * row));
  }

  void path() const {
    constexpr std::array kRowOfColumn{0, 1, 1, 2, 3, 3, 3, 4, 5, 5};
    for (int row = 0; row < 6; ++row) {
      for (int column = 0; column < std::ssize(kRowOfColumn); ++column) {
        const int away = std::abs(row - kRowOfColumn[column]);
        cell(50, row, column,
             away == 0 ? mixed(style_.background, style_.seriesColour(1), 0.6) : wash(kNeutral),
             QString::number(std::max(0, column - 2 * away)));
      }
    }
  }

  void paper() const {
    for (const int left : {42, 134}) {
      painter_.setPen(QPen(faint(), 1));
      painter_.setBrush(style_.background);
      painter_.drawRoundedRect(QRectF(left, 8, 64, 84), 4, 4);
      for (const int line : {0, 1, 2}) bar(QRectF(left + 9, 17 + 8 * line, line == 2 ? 28 : 46, 3), faint());
      for (int place = 0; const int height : {18, 34, 26})
        bar(QRectF(left + 11 + 15 * place++, 83 - height, 11, height),
            style_.seriesColour(left < 100 ? kNeutral : 2));
    }
    sign(QStringLiteral("="), 120);
  }

 private:
  static constexpr int kNeutral = -1;

  [[nodiscard]] QColor faint() const { return mixed(style_.background, style_.text, 0.25); }
  [[nodiscard]] QColor wash(int colour) const {
    return mixed(style_.background, style_.seriesColour(colour), 0.25);
  }

  void bar(const QRectF& rect, const QColor& colour) const {
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(colour);
    painter_.drawRoundedRect(rect, 2.5, 2.5);
  }

  void write(const QRectF& rect, const QString& text, int pixels, const QColor& colour) const {
    QFont font = style_.font;
    font.setPixelSize(pixels);
    painter_.setFont(font);
    painter_.setPen(colour);
    painter_.drawText(rect, Qt::AlignCenter, text);
  }

  void sign(const QString& text, double x) const { write({x - 12, 30, 24, 40}, text, 20, style_.quiet); }

  void cell(double left, int row, int column, const QColor& colour, const QString& text = {}) const {
    const QRectF rect(left + kPitch * column, 8 + kPitch * row, kPitch - 1.5, kPitch - 1.5);
    bar(rect, colour);
    write(rect, text, 9, style_.text);
  }

  void scores(double left, const char* name) const {
    const SubstitutionMatrix matrix = loadMatrix(name);
    constexpr std::string_view kShown = "DEKILF";
    for (int row = 0; row < std::ssize(kShown); ++row)
      for (int column = 0; column < std::ssize(kShown); ++column)
        cell(left, row, column,
             style_.divergingColour(matrix.at(codeOf(kShown[row]), codeOf(kShown[column])) / 6));
  }

  QPainter& painter_;
  PlotStyle style_;
};

}  // namespace

TaskPicture::TaskPicture(Motif motif) : motif_(motif) {
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  setMinimumHeight(4 * kWideSpace);
  setFocusPolicy(Qt::NoFocus);
  setCursor(Qt::PointingHandCursor);
  setAttribute(Qt::WA_Hover);
}

void TaskPicture::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  painter.setBrush(underMouse() ? accentTint(palette(), 0.1) : palette().alternateBase());
  painter.drawRoundedRect(rect(), kSpace, kSpace);
  const double scale = std::min((width() - 2 * kWideSpace) / kSketchSize.width(),
                                (height() - kWideSpace) / kSketchSize.height());
  painter.translate(QRectF(rect()).center());
  painter.scale(scale, scale);
  painter.translate(-kSketchSize.width() / 2, -kSketchSize.height() / 2);
  constexpr std::array kDraw{&Sketch::matrix, &Sketch::difference, &Sketch::curves,
                             &Sketch::hits,   &Sketch::path,       &Sketch::paper};
  (Sketch(painter, PlotStyle::of(*this)).*kDraw[static_cast<size_t>(motif_)])();
}

}  // namespace logodds
