#pragma once

#include "tests/ui/support/test_window.h"

namespace logodds::test {

/// The Learn page as a student meets it.
class Classroom : public TestWindow {
 public:
  /// A chapter by its id, and a step from 1, or 0 where there are none.
  explicit Classroom(const QString& chapter, int step = 1, Study study = {}, const Path& file = {});

  void open(const QString& chapter, int step = 1);
  void goTo(int step) { press(QStringLiteral("step%1").arg(step)); }
  void press(const QString& button);
  void set(const QString& control, double value);
  void pick(const QString& box, const QString& entry);
  /// A text field of one line or of several.
  void fill(const QString& field, const QString& text);
  void clickCell(const QString& grid, int row, int column);
  void answer(int question, const QString& text);

  [[nodiscard]] QString label(const QString& name) const;
  [[nodiscard]] std::string findings() const { return label("findings").toStdString(); }
  /// The cells row by row, with a star on those that are coloured.
  [[nodiscard]] QString cells(const QString& name, bool starred = false) const;
  [[nodiscard]] const std::vector<double>& curve(const QString& chart, int series) const;
};

}  // namespace logodds::test
