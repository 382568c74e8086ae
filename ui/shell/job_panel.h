#pragma once

#include <QDeadlineTimer>
#include <QScrollArea>
#include <QTimer>

#include <map>

#include "ui/state/job_bridge.h"

class QLabel;
class QProgressBar;
class QToolButton;
class QVBoxLayout;

namespace logodds {

/// One job: its title, progress and time left, and buttons to pause, cancel and move it.
class JobRow : public QWidget {
  Q_OBJECT

 public:
  JobRow(JobPool& pool, bool canMove);

  /// Call it again to follow the job. With no job the row is blank.
  void showJob(const JobPool::JobPointer& job);

 signals:
  void steered();

 private:
  void moveBy(int places);
  [[nodiscard]] QString statusText() const;

  JobPool& pool_;
  JobPool::JobPointer job_;
  QLabel* title_;
  QProgressBar* bar_;
  QLabel* status_;
  QToolButton* earlier_;
  QToolButton* later_;
  QToolButton* pause_;
  QToolButton* cancel_;
  bool canMove_;
};

/// Every job, the running ones first. Interactive jobs appear only once they have taken a moment.
class JobPanel : public QScrollArea {
  Q_OBJECT

 public:
  explicit JobPanel(JobBridge& jobs);

  [[nodiscard]] QSize sizeHint() const override { return {700, 120}; }

 signals:
  /// Several times a second while there are jobs, and once after the last.
  void listed(const std::vector<logodds::JobPool::JobPointer>& jobs);

 public slots:
  void refresh();

 private:
  [[nodiscard]] std::vector<JobPool::JobPointer> jobsToList() const;

  JobBridge& jobs_;
  QVBoxLayout* layout_;
  QLabel* idle_;
  std::vector<JobRow*> rows_;
  std::map<const Job*, QDeadlineTimer> hiddenUntil_;
  QTimer ticker_;
};

}  // namespace logodds
