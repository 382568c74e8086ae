#pragma once

#include <QObject>
#include <QPointer>
#include <QTimer>

#include "core/base/jobs.h"
#include "ui/state/notes.h"

namespace logodds {

/// Runs work on the job pool and hands its result to the GUI thread. Errors and notes go to Notes.
/// Work takes its inputs by value, as it may outlive the widget that asked for it.
class JobBridge : public QObject {
  Q_OBJECT

 public:
  using JobPointer = JobPool::JobPointer;
  using OnFailure = std::function<void(const QString& error)>;
  /// Callable from any thread; runs its argument on the GUI thread, unless the receiver is gone by then.
  using Poster = std::function<void(std::function<void()>)>;

  explicit JobBridge(Notes& notes) : notes_(notes) {}

  /// Calls done(work(progress)), or done() if work returns nothing, unless the job is cancelled or the
  /// receiver is gone. With `failed`, an error goes there instead of to the notes.
  template <class Work, class Done>
  JobPointer run(QObject* receiver, const QString& title, Lane lane, Work work, Done done,
                 const OnFailure& failed = {}) {
    using Result = std::invoke_result_t<Work&, Progress&>;
    if constexpr (std::is_void_v<Result>) {
      return submit(receiver, title, lane, std::move(work), std::move(done), failed);
    } else {
      auto result = std::make_shared<std::optional<Result>>();
      return submit(
          receiver, title, lane,
          [result, work = std::move(work)](Progress& progress) mutable { result->emplace(work(progress)); },
          [result, done = std::move(done)]() mutable { done(std::move(**result)); }, failed);
    }
  }

  /// For results that come in while the work goes on.
  [[nodiscard]] Poster poster(QObject* receiver);

  [[nodiscard]] JobPool& pool() { return pool_; }
  /// The jobs whose end has not reached the GUI thread yet, oldest first.
  [[nodiscard]] const std::vector<JobPointer>& open() const { return open_; }
  /// All but the downloads, which belong to no study and no page.
  void cancelWork();

 signals:
  void started();
  /// After `done` or `failed`; for cancelled jobs too.
  void ended(const logodds::Job* job);

 private:
  JobPointer submit(QObject* receiver, const QString& title, Lane lane, std::function<void(Progress&)> work,
                    std::function<void()> done, const OnFailure& failed);

  Notes& notes_;
  std::vector<JobPointer> open_;
  JobPool pool_;  // last, so that its threads have ended before the rest goes
};

/// One question that a widget keeps asking: the latest request wins. Starting another job, or destroying
/// this, cancels the older job and drops its late result.
class LatestJob : public QObject {
  Q_OBJECT

 public:
  explicit LatestJob(JobBridge& jobs);
  ~LatestJob() override;

  /// As JobBridge::run. It no longer counts as running inside `done` and `failed`.
  template <class Work, class Done>
  void run(const QString& title, Lane lane, Work work, Done done, const JobBridge::OnFailure& failed = {}) {
    const auto afterForgetting = [this](auto answer) {
      return [this, answer = std::move(answer)](auto&&... result) mutable {
        forget();
        answer(std::forward<decltype(result)>(result)...);
      };
    };
    follow(jobs_.run(this, title, lane, std::move(work), afterForgetting(std::move(done)),
                     failed ? JobBridge::OnFailure(afterForgetting(failed)) : nullptr));
  }
  /// Calls `start` now, or once the job in hand has ended, so that a stream of requests cannot keep every job
  /// from finishing. A later call, run() and cancel() drop a `start` that still waits.
  void whenIdle(std::function<void()> start);
  void cancel();
  [[nodiscard]] bool isRunning() const { return job_ != nullptr; }

 signals:
  /// The latest job was cancelled from elsewhere, or its error went to the notes.
  void interrupted();
  /// It has been running for a moment. A job that replaces a running one does not restart that clock.
  void slow();

 private:
  void follow(JobBridge::JobPointer job);
  void forget();

  JobBridge& jobs_;
  JobBridge::JobPointer job_;
  std::function<void()> next_;
  QTimer moment_;
};

}  // namespace logodds
