#pragma once

#include <QWidget>

#include "core/search/literature.h"
#include "ui/state/workspace.h"

namespace logodds {

class EmptyState;

/// What the controls above the tabs say.
struct SearchInputs {
  LibrarySource source;
  Sequence query;
  SubstitutionMatrix matrix;
  GapCosts gaps;

  [[nodiscard]] Scoring scoring() const;
  bool operator==(const SearchInputs&) const = default;
};

/// The texts of the library used last. Safe on any thread.
class LiteratureCache {
 public:
  std::shared_ptr<const Literature> load(const LibrarySource& source, const Library& library,
                                         Progress& progress);

 private:
  std::mutex mutex_;
  LibrarySource source_;
  std::shared_ptr<const Literature> literature_;
};

/// One tab of the Search page. It follows the inputs only while it is shown.
class SearchTab : public QWidget {
  Q_OBJECT

 public:
  explicit SearchTab(Workspace& workspace);

  void setInputs(const SearchInputs& inputs);

 signals:
  /// The user wants to search with this hit.
  void queryRequested(const logodds::Sequence& query);

 protected:
  /// Brings the tab up to date with inputs(), which differ from `before`.
  virtual void follow(const SearchInputs& before) = 0;

  /// Lays out rows of controls above the results.
  void arrange(std::initializer_list<QLayout*> controls, QWidget* results);
  /// Runs work(library, progress) in the background, and then done(its result).
  template <class Work, class Done>
  void compute(const QString& title, Lane lane, Work work, Done done) {
    job_.run(
        title, lane,
        [&libraries = workspace_.libraries, source = inputs_.source, work = std::move(work)](
            Progress& progress) { return work(libraries.load(source, progress), progress); },
        [this, done = std::move(done)](auto result) {
          showResults();
          done(std::move(result));
        },
        [this](const QString& error) { showFailure(error); });
    showWaiting();
  }
  /// A search of a large library queues with the long jobs, so that the other pages stay live.
  [[nodiscard]] Lane searchLane() const;
  /// Stops any work, and shows this in place of the results.
  void showMessage(const QString& message, const QString& buttonText = {}, std::function<void()> action = {});

  [[nodiscard]] const SearchInputs& inputs() const { return inputs_; }
  [[nodiscard]] Workspace& workspace() const { return workspace_; }
  void showEvent(QShowEvent* event) override;

 private:
  void followIfStale();
  void showWaiting();
  void showResults();
  void showFailure(const QString& error);

  Workspace& workspace_;
  LatestJob job_{workspace_.jobs};
  SearchInputs inputs_;
  SearchInputs wanted_;
  EmptyState* state_ = nullptr;
  bool isWaiting_ = false;
};

}  // namespace logodds
