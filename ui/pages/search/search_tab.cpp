#include "ui/pages/search/search_tab.h"

#include <QVBoxLayout>

#include <utility>

#include "core/formats/line_reader.h"
#include "core/matrix/matrix_fitness.h"
#include "core/matrix/rounding_note.h"
#include "core/matrix/score_table.h"
#include "ui/pages/common/least_height.h"
#include "ui/state/text.h"

namespace logodds {

Scoring SearchInputs::scoring() const {
  if (fit == Fit::Checked) requireFitForSearch(matrix);
  return {scoreTable(matrix), gaps};
}

SearchTab::SearchTab(Workspace& workspace) : LazyWidget(workspace.notes), workspace_(workspace) {
  // Most searches end at once, and the old results should not flicker for those.
  connect(&job_, &LatestJob::slow, this, [this] { state_->showMessage(tr("Searching…")); });
  connect(&job_, &LatestJob::interrupted, this,
          [this] { showMessage(tr("The search was cancelled."), tr("Start again"), [this] { search(); }); });
}

void SearchTab::arrange(QLayout* controls, QWidget* results) {
  state_ = new EmptyState(results);
  state_->showMessage({});
  keepFromScrolling(*state_);
  auto* layout = new QVBoxLayout(this);
  layout->addLayout(controls);
  layout->addWidget(state_, 1);
}

void SearchTab::setInputs(const SearchInputs& inputs) {
  if (std::exchange(wanted_, inputs) == inputs) return;
  if (const Message note = roundingNote(inputs.matrix); !note.empty()) workspace_.notes.add(toQt(note));
  invalidate();
}

Lane SearchTab::searchLane() const {
  constexpr double kLargestQuickFile = 20e6;
  constexpr size_t kLongestQuickQuery = 5000;
  const bool isQuick = storedSize(inputs_.source.sequences.path) < kLargestQuickFile &&
                       inputs_.query.residues.size() < kLongestQuickQuery;
  return isQuick ? Lane::Interactive : Lane::Long;
}

void SearchTab::showMessage(const QString& message, const QString& buttonText, std::function<void()> action) {
  job_.cancel();
  state_->showMessage(message, buttonText, std::move(action));
}

}  // namespace logodds
