#include "ui/pages/search/search_tab.h"

#include <QTimer>
#include <QVBoxLayout>

#include <utility>

#include "core/matrix/score_table.h"
#include "core/study/study_data.h"
#include "ui/widgets/empty_state.h"

namespace logodds {

Scoring SearchInputs::scoring() const {
  return {scoreTable(matrix), gaps};
}

std::shared_ptr<const Literature> LiteratureCache::load(const LibrarySource& source, const Library& library,
                                                        Progress& progress) {
  if (const std::lock_guard lock(mutex_); literature_ && source_ == source) return literature_;
  LiteratureSources files{.sequenceFiles = {source.sequences.path}};
  if (source.abstracts) {
    requireUnchanged(*source.abstracts);
    files.textFiles = {source.abstracts->path};
  }
  auto literature = std::make_shared<const Literature>(library.sequences, files, progress);
  const std::lock_guard lock(mutex_);
  source_ = source;
  return literature_ = std::move(literature);
}

SearchTab::SearchTab(Workspace& workspace) : workspace_(workspace) {
  // Queued, as replacing one job by another stops the first, too.
  const auto noticeCancel = [this] {
    if (isWaiting_ && !job_.isRunning())
      showMessage(tr("The search was cancelled."), tr("Start again"), [this] { follow({}); });
  };
  connect(&job_, &LatestJob::runningChanged, this, noticeCancel, Qt::QueuedConnection);
}

void SearchTab::arrange(std::initializer_list<QLayout*> controls, QWidget* results) {
  state_ = new EmptyState(results);
  auto* layout = new QVBoxLayout(this);
  for (QLayout* row : controls) layout->addLayout(row);
  layout->addWidget(state_, 1);
}

void SearchTab::setInputs(const SearchInputs& inputs) {
  wanted_ = inputs;
  if (isVisible()) followIfStale();
}

void SearchTab::showEvent(QShowEvent* event) {
  QWidget::showEvent(event);
  followIfStale();
}

void SearchTab::followIfStale() {
  if (wanted_ != inputs_) follow(std::exchange(inputs_, wanted_));
}

Lane SearchTab::searchLane() const {
  constexpr double kLargestQuickFile = 20e6;
  constexpr size_t kLongestQuickQuery = 5000;
  const bool isQuick = storedSize(inputs_.source.sequences.path) < kLargestQuickFile &&
                       inputs_.query.residues.size() < kLongestQuickQuery;
  return isQuick ? Lane::Interactive : Lane::Long;
}

void SearchTab::showMessage(const QString& message, const QString& buttonText, std::function<void()> action) {
  isWaiting_ = false;
  job_.cancel();
  state_->showMessage(message, buttonText, std::move(action));
}

// Most searches end at once, and the old results should not flicker for those.
void SearchTab::showWaiting() {
  isWaiting_ = true;
  QTimer::singleShot(300, this, [this] {
    if (isWaiting_) state_->showMessage(tr("Searching…"));
  });
}

void SearchTab::showResults() {
  isWaiting_ = false;
  state_->showContent();
}

void SearchTab::showFailure(const QString& error) {
  isWaiting_ = false;
  state_->showMessage(error);
}

}  // namespace logodds
