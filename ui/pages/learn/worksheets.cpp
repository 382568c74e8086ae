#include "ui/pages/learn/worksheets.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>
#include <QPdfWriter>

#include "core/base/parallel.h"
#include "core/report/table_text.h"
#include "ui/pages/learn/exercise_grids.h"
#include "ui/pages/learn/grid_painter.h"
#include "ui/state/text.h"

namespace logodds {
namespace {

/// Sheets or their keys, one after the other. Lengths are in pixels at kDotsPerInch.
class SheetWriter {
  Q_DECLARE_TR_FUNCTIONS(SheetWriter)

 public:
  SheetWriter(QIODevice& file, bool isKey) : pdf_(&file), isKey_(isKey) {
    pdf_.setPageSize(QPageSize(QPageSize::A4));
    pdf_.setPageMargins({18, 14, 18, 14}, QPageLayout::Millimeter);
    pdf_.setResolution(kDotsPerInch);
    pdf_.setCreator(QStringLiteral("LogOdds " LOGODDS_VERSION));
    pdf_.setTitle(isKey ? tr("Answer keys") : tr("Worksheets"));
    style_.font.setPixelSize(kType);
    painter_.begin(&pdf_);
  }

  void addSheet(const ClassSet& set, int sheet) {
    heading_ = (isKey_ ? tr("Answer key %1") : tr("Worksheet %1")).arg(sheet);
    page_ = 0;
    turnPage();
    for (const int number : set.chosenExercises()) {
      const ExerciseKind& kind = exerciseKinds()[number - 1];
      const Exercise exercise = kind.make(seedOfSheet(sheet, set.passphrase));
      const double top = top_;
      isMeasuring_ = true;
      addExercise(number, kind.title, exercise);
      isMeasuring_ = false;
      if (std::exchange(top_, top) > pdf_.height() + kType) turnPage();
      addExercise(number, kind.title, exercise);
    }
    // Printed on both sides, no sheet may start on the back of another.
    if (isKey_ || page_ % 2 == 0 || set.count == 1) return;
    turnPage();
    top_ += write(tr("Room for your working"), 0, pdf_.width(), style_.font);
  }

 private:
  static constexpr int kDotsPerInch = 216;
  static constexpr int kType = 30;  // 10 points

  void turnPage() {
    if (std::exchange(hasPage_, true)) pdf_.newPage();
    top_ = 0;
    const double half = pdf_.width() / 2.0;
    if (!isKey_) write(tr("Name: %1").arg(QString(32, '_')), half, half, style_.font, Qt::AlignRight);
    top_ = write(tr("%1, page %2").arg(heading_).arg(++page_), 0, half, style_.scaledFont(1.2, true)) +
           1.5 * kType;
  }

  /// At the top of what is left, which it does not move. Returns its height.
  double write(const QString& text, double left, double width, const QFont& font,
               Qt::Alignment alignment = Qt::AlignLeft) {
    const QRectF room(left, top_, width, pdf_.height());
    const int flags = static_cast<int>(alignment) | Qt::TextWordWrap;
    painter_.setFont(font);
    QRectF taken;
    if (isMeasuring_) return painter_.boundingRect(room, flags, text).height();
    painter_.drawText(room, flags, text, &taken);
    return taken.height();
  }

  void addGrids(const std::vector<Grid>& grids) {
    if (grids.empty()) return;
    constexpr double kApart = 1.5 * kType;
    std::vector<GridPainter> painters;
    painters.reserve(grids.size());
    double widths = 0;
    for (const Grid& grid : grids) widths += painters.emplace_back(grid, style_.font).size().width();
    const double room = (pdf_.width() - kApart * static_cast<double>(grids.size() - 1)) / widths;
    double left = 0, lowest = top_;
    for (size_t index = 0; index < grids.size(); ++index) {
      GridPainter& grid = painters[index];
      const bool isWrittenIn = !isKey_ && std::ranges::any_of(grids[index].cells, &GridCell::isBlank);
      grid.setType(std::floor(std::min(room, (isWrittenIn ? 1.3 : 0.9) * kType)));
      const double width = index + 1 == grids.size() ? pdf_.width() - left : grid.size().width() + kApart;
      const double top = top_ + write(grids[index].title, left, width, style_.scaledFont(0.9, true));
      grid.setCorner({left, top});
      if (!isMeasuring_) grid.paint(painter_, style_, {{left, top}, grid.size()});
      left += std::max(width, 0.0);
      lowest = std::max(lowest, top + grid.size().height());
    }
    top_ = lowest + 0.7 * kType;
  }

  void addQuestion(const QString& label, const Question& question) {
    constexpr double kIndent = 2 * kType, kAnswer = 10 * kType;
    const double width = pdf_.width() - kIndent - (isKey_ ? kAnswer : 0.7 * kAnswer);
    write(label, 0, kIndent, style_.font);
    write(isKey_ ? toQt(question.key()) : QString(11, '_'), pdf_.width() - kAnswer, kAnswer,
          style_.scaledFont(1, isKey_), Qt::AlignRight);
    top_ += write(toQt(isKey_ ? question.text : question.inFull()), kIndent, width, style_.font);
    if (isKey_)
      for (const Message& line : question.working)
        top_ += write(toQt(line), kIndent, width, style_.scaledFont(0.8));
    top_ += (isKey_ ? 0.3 : 1.1) * kType;
  }

  void addExercise(int number, const Message& title, const Exercise& exercise) {
    top_ += write(tr("%1. %2").arg(QString::number(number), toQt(title)), 0, pdf_.width(),
                  style_.scaledFont(1.1, true)) +
            0.2 * kType;
    top_ += write(toQt(exercise.task), 0, pdf_.width(), style_.font) + 0.6 * kType;
    std::vector<Grid> grids;
    grids.reserve(1 + exercise.tables.size());
    if (exercise.tree) grids.push_back(gridOf(*exercise.tree, isKey_));
    for (const ExerciseTable& table : exercise.tables) grids.push_back(gridOf(table, isKey_));
    addGrids(grids);
    for (size_t index = 0; index < exercise.questions.size(); ++index)
      addQuestion(toQt(questionLabel(number, index)), exercise.questions[index]);
    top_ += kType;
  }

  QPdfWriter pdf_;
  QPainter painter_;
  PlotStyle style_ = PlotStyle::forPaper();
  bool isKey_;
  QString heading_;
  int page_ = 0;
  bool hasPage_ = false;
  bool isMeasuring_ = false;
  double top_ = 0;
};

}  // namespace

void writeClassSet(const ClassSet& set, const Path& folder, Progress& progress) {
  set.validate();
  makeFolder(folder);
  progress.begin(Message::tr("Writing worksheets"), 2.0 * set.count);
  // All are made before one is written, so that cancelling leaves no sheets beside older keys.
  std::array<std::string, kClassSetFiles.size()> files;
  parallelFor(files.size(), progress, [&](size_t index) {
    if (index + 1 == files.size()) {
      files[index] = csvText(markingTable(set), translated);
      return;
    }
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    {
      SheetWriter writer(bytes, index == 1);
      for (int sheet = set.first; sheet < set.first + set.count; ++sheet) {
        progress.check();
        writer.addSheet(set, sheet);
        progress.advance();
      }
    }
    files[index] = bytes.data().toStdString();
  });
  for (size_t index = 0; index < files.size(); ++index)
    writeFile(folder / kClassSetFiles[index], files[index]);
}

}  // namespace logodds
