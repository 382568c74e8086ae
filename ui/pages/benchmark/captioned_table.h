#pragma once

#include <QWidget>

#include "core/report/report.h"
#include "ui/state/job_bridge.h"

class QComboBox;
class QLabel;

namespace logodds {

class TableView;

/// A table of the report below its caption, with a choice of what it shows.
class CaptionedTable : public QWidget {
  Q_OBJECT

 public:
  CaptionedTable(JobBridge& jobs, const QString& name, const QString& title, const QString& choiceTitle);

  /// `make` runs as a job, since all pairs of hundreds of matrices take a while.
  void setTable(std::function<Table()> make);

  void setChoiceShown(bool shown) { choiceRow_->setVisible(shown); }

  [[nodiscard]] QComboBox* choice() const { return choice_; }
  [[nodiscard]] TableView* view() const { return view_; }

 private:
  LatestJob making_;
  QComboBox* choice_;
  QWidget* choiceRow_;
  QLabel* caption_;
  TableView* view_;
};

}  // namespace logodds
