#include "ui/pages/search/search_tab.h"

#include <utility>

#include "core/io/line_reader.h"
#include "core/matrix/matrix_fitness.h"
#include "core/matrix/rounding_note.h"
#include "core/matrix/score_table.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"

namespace logodds {

Scoring SearchInputs::scoring() const {
  if (fit == Fit::Checked) requireFitForSearch(matrix);
  return {scoreTable(matrix), gaps};
}

SearchTab::SearchTab(Workspace& workspace) : LazyWidget(workspace.notes), workspace_(workspace) {
  // Most searches end at once, and the old results should not flicker for those.
  connect(&job_, &LatestJob::slow, this, [this] {
    setAnswer({tr("Searching…"), " "});
    state_->showMessage({});
  });
  connect(&job_, &LatestJob::interrupted, this,
          [this] { showMessage(tr("The search was cancelled."), tr("Start again"), [this] { search(); }); });
}

void SearchTab::arrange(QWidget* controls, QWidget* results) {
  state_ = new EmptyState(results);
  state_->showMessage({});
  part_.inputs = controls;
  fillWith(this, state_);
}

void SearchTab::setAnswer(const Answer& answer) {
  part_.answer = answer;
  emit answered();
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
  setAnswer({});
  state_->showMessage(message, buttonText, std::move(action));
}

}  // namespace logodds
