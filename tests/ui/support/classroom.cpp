#include "tests/ui/support/classroom.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTest>

#include "ui/pages/learn/cell_grid_view.h"
#include "ui/pages/learn/course.h"
#include "ui/plots/chart_plot.h"

namespace logodds::test {

Classroom::Classroom(const QString& chapter, int step, Study study, const Path& file)
    : TestWindow(std::move(study), file) {
  showPage("learn");
  open(chapter, step);
}

void Classroom::open(const QString& chapter, int step) {
  const std::vector<Chapter> all = CourseOverview::chapters();
  find<QComboBox>("lesson").setCurrentIndex(
      static_cast<int>(std::ranges::find(all, chapter, &Chapter::id) - all.begin()));
  if (step > 0) goTo(step);
}

void Classroom::press(const QString& button) {
  find<QAbstractButton>(button).click();
  settle();
}

void Classroom::set(const QString& control, double value) {
  find<QWidget>(control).setProperty("value", value);
  settle();
}

void Classroom::pick(const QString& box, const QString& entry) {
  choose(find<QComboBox>(box), entry);
  settle();
}

void Classroom::fill(const QString& field, const QString& text) {
  auto& widget = find<QWidget>(field);
  widget.setProperty(widget.inherits("QLineEdit") ? "text" : "plainText", text);
  settle();
}

void Classroom::clickCell(const QString& grid, int row, int column) {
  auto& view = find<CellGridView>(grid);
  QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.cellRect(row, column).center().toPoint());
}

void Classroom::answer(int question, const QString& text) {
  auto& field = find<QLineEdit>(QStringLiteral("answer%1").arg(question));
  field.selectAll();
  field.insert(text);
  QTest::keyClick(&field, Qt::Key_Return);
}

QString Classroom::label(const QString& name) const {
  return find<QLabel>(name).text();
}

QString Classroom::cells(const QString& name, bool starred) const {
  const Grid& grid = find<CellGridView>(name).grid();
  QStringList rows;
  for (int row = 0; row < grid.rows.size(); ++row) {
    QString line;
    for (int column = 0; column < grid.columns.size(); ++column)
      line += grid.at(row, column).text + (starred && grid.at(row, column).tint ? "* " : " ");
    rows << line.simplified();
  }
  return rows.join(" | ").replace(QChar(0x2212), '-').replace(QChar(0x2013), '-');
}

const std::vector<double>& Classroom::curve(const QString& chart, int series) const {
  return find<ChartPlot>(chart).data().series.at(series).y;
}

}  // namespace logodds::test
