#pragma once

#include "core/model/library.h"
#include "core/study/run/library_cache.h"
#include "ui/pages/lazy_widget.h"
#include "ui/pages/page_part.h"
#include "ui/state/workspace.h"
#include "ui/widgets/empty_state.h"

namespace logodds {

/// What the page's own controls say.
struct SearchInputs {
  LibrarySource source;
  Sequence query;
  SubstitutionMatrix matrix;
  GapCosts gaps;
  Fit fit = Fit::Checked;

  /// The checked fit throws an Error if the matrix cannot score a local alignment.
  [[nodiscard]] Scoring scoring() const;
  bool operator==(const SearchInputs&) const = default;
};

/// One tab of the Search page. It follows the inputs only while it is shown.
class SearchTab : public LazyWidget {
  Q_OBJECT

 public:
  explicit SearchTab(Workspace& workspace);

  void setInputs(const SearchInputs& inputs);

  [[nodiscard]] const PagePart& part() const { return part_; }

 signals:
  void answered();
  /// The user wants to search with this hit.
  void queryRequested(const logodds::Sequence& query);

 protected:
  virtual void search() = 0;
  /// Brings the tab up to date with inputs(), which were `before` when it was last.
  virtual void follow(const SearchInputs& /*before*/) { search(); }

  /// `controls` join the page's inputs while the tab is shown.
  void arrange(QWidget* controls, QWidget* results);
  void showResults() { state_->showContent(); }
  void setAnswer(const Answer& answer);
  /// Runs work(library, progress) in the background, and then done(its result).
  template <class Work, class Done>
  void compute(const QString& title, Lane lane, Work work, Done done) {
    job_.run(
        title, lane,
        [source = inputs_.source, work = std::move(work)](Progress& progress) {
          return work(loadLibrary(source, progress), progress);
        },
        [this, done = std::move(done)](auto result) {
          state_->showContent();
          done(std::move(result));
        },
        [this](const QString& error) { showMessage(error); });
  }
  /// A search of a large library queues with the long jobs, so that the other pages stay live.
  [[nodiscard]] Lane searchLane() const;
  /// Stops any work, and shows this in place of the results.
  void showMessage(const QString& message, const QString& buttonText = {}, std::function<void()> action = {});

  [[nodiscard]] const SearchInputs& inputs() const { return inputs_; }
  [[nodiscard]] Workspace& workspace() const { return workspace_; }

 private:
  void refresh() override { follow(std::exchange(inputs_, wanted_)); }

  Workspace& workspace_;
  LatestJob job_{workspace_.jobs};
  PagePart part_;
  SearchInputs inputs_;
  SearchInputs wanted_;
  EmptyState* state_ = nullptr;
};

}  // namespace logodds
