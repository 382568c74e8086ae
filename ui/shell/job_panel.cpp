#include "ui/shell/job_panel.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QProgressBar>
#include <QToolButton>

#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/look.h"

namespace logodds {
namespace {

constexpr int kProgressSteps = 1000;

/// Shortens its text to whatever room it has when it is painted.
class OneLineLabel : public QLabel {
 public:
  explicit OneLineLabel(const QString& name) {
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter(this).drawText(rect(), Qt::AlignVCenter,
                            fontMetrics().elidedText(text(), Qt::ElideMiddle, width()));
  }
};

void setWithTip(QLabel* label, const QString& text) {
  label->setText(text);
  label->setToolTip(plainTip(text));
}

}  // namespace

JobRow::JobRow(JobPool& pool, bool canMove)
    : pool_(pool),
      title_(new OneLineLabel("jobTitle")),
      bar_(described(new QProgressBar, "jobProgress", tr("Progress"))),
      status_(new OneLineLabel("jobStatus")),
      earlier_(described(new QToolButton, "moveJobUp", tr("Run sooner"), tr("Run sooner"))),
      later_(described(new QToolButton, "moveJobDown", tr("Run later"), tr("Run later"))),
      pause_(described(new QToolButton, "pauseJob", tr("Pause"))),
      cancel_(described(new QToolButton, "cancelJob", tr("Cancel"))),
      canMove_(canMove) {
  bar_->setTextVisible(false);
  bar_->setFixedSize(10 * kWideSpace, kSpace);
  earlier_->setArrowType(Qt::UpArrow);
  later_->setArrowType(Qt::DownArrow);
  pause_->setCheckable(true);
  pause_->setText(tr("Pause"));
  cancel_->setText(tr("Cancel"));
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins(kSpace, 0, 0, 0);
  layout->addWidget(title_, 2);
  layout->addWidget(bar_);
  layout->addWidget(status_, 3);
  for (QToolButton* button : {earlier_, later_, pause_, cancel_}) layout->addWidget(button);
  setMinimumHeight(cancel_->sizeHint().height());
  showJob(nullptr);

  const auto onClick = [this](QToolButton* button, auto steer) {
    connect(button, &QToolButton::clicked, this, [this, steer] {
      if (job_) steer();
      emit steered();
    });
  };
  onClick(earlier_, [this] { moveBy(-1); });
  onClick(later_, [this] { moveBy(1); });
  onClick(pause_, [this] { pool_.setPaused(job_, pause_->isChecked()); });
  onClick(cancel_, [this] { pool_.cancel(job_); });
}

void JobRow::showJob(const JobPool::JobPointer& job) {
  job_ = job;
  for (QWidget* part : std::initializer_list<QWidget*>{title_, bar_, status_, pause_, cancel_})
    part->setVisible(job != nullptr);
  for (QToolButton* button : {earlier_, later_}) button->setVisible(job && canMove_);
  if (!job) return;
  const std::vector<JobPool::JobPointer> queue = pool_.queued();
  const bool isQueued = std::ranges::count(queue, job) > 0;
  earlier_->setEnabled(isQueued && job != queue.front());
  later_->setEnabled(isQueued && job != queue.back());
  pause_->setChecked(job->progress().isPaused());
  pause_->setText(pause_->isChecked() ? tr("Resume") : tr("Pause"));
  const double fraction = job->progress().fraction();
  const bool isUnmeasured = fraction == 0 && job->state() == Job::State::Running && !pause_->isChecked();
  bar_->setRange(0, isUnmeasured ? 0 : kProgressSteps);
  bar_->setValue(qRound(fraction * kProgressSteps));
  setWithTip(title_, toQt(job->title()));
  setWithTip(status_, statusText());
}

QString JobRow::statusText() const {
  if (job_->progress().isPaused()) return tr("Paused");
  if (job_->state() == Job::State::Queued) return tr("Waiting");
  QString stage = toQt(job_->progress().stage());
  const std::optional<double> seconds = job_->secondsLeft();
  if (!seconds) return stage;
  const QString left = durationText(*seconds);
  return stage.isEmpty() ? tr("%1 left").arg(left) : tr("%1 · %2 left").arg(stage, left);
}

void JobRow::moveBy(int places) {
  const std::vector<JobPool::JobPointer> queue = pool_.queued();
  pool_.move(job_, std::max<ptrdiff_t>(0, std::ranges::find(queue, job_) - queue.begin() + places));
}

JobPanel::JobPanel(JobBridge& jobs)
    : jobs_(jobs), layout_(new QVBoxLayout), idle_(plainLabel(tr("Nothing is running."))) {
  describeControl(this, "jobPanel", tr("Jobs"), {});
  setFrameShape(NoFrame);
  setWidgetResizable(true);
  setWidget(new QWidget);
  widget()->setLayout(layout_);
  layout_->setSpacing(kTightSpace);
  layout_->setContentsMargins(kSpace, kSpace, kSpace, kSpace);
  layout_->setAlignment(Qt::AlignTop);
  layout_->addWidget(idle_);
  ticker_.setInterval(150);
  ticker_.start();
  connect(&ticker_, &QTimer::timeout, this, &JobPanel::refresh);
  connect(&jobs, &JobBridge::started, this, [this] {
    const Job* job = jobs_.open().back().get();
    if (job->lane() == Lane::Interactive) hiddenUntil_[job] = QDeadlineTimer(400);
    if (!ticker_.isActive()) ticker_.start();
  });
  connect(&jobs, &JobBridge::ended, this, [this](const Job* job) { hiddenUntil_.erase(job); });
}

std::vector<JobPool::JobPointer> JobPanel::jobsToList() const {
  const std::vector<JobPool::JobPointer> queue = jobs_.pool().queued();
  std::vector<JobPool::JobPointer> list;
  for (const JobPool::JobPointer& job : jobs_.open()) {
    const auto hidden = hiddenUntil_.find(job.get());
    const bool isTooYoung = hidden != hiddenUntil_.end() && !hidden->second.hasExpired();
    if (!isTooYoung && !job->hasEnded() && !job->progress().isCancelled() &&
        std::ranges::count(queue, job) == 0)
      list.push_back(job);
  }
  list.insert(list.end(), queue.begin(), queue.end());
  return list;
}

void JobPanel::refresh() {
  const std::vector<JobPool::JobPointer> list = jobsToList();
  while (rows_.size() < list.size()) {
    layout_->addWidget(rows_.emplace_back(new JobRow(jobs_.pool(), true)));
    connect(rows_.back(), &JobRow::steered, this, &JobPanel::refresh);
  }
  for (size_t place = 0; place < rows_.size(); ++place) {
    rows_[place]->setVisible(place < list.size());
    rows_[place]->showJob(place < list.size() ? list[place] : nullptr);
  }
  idle_->setVisible(list.empty());
  if (jobs_.open().empty()) ticker_.stop();
  emit listed(list);
}

}  // namespace logodds
