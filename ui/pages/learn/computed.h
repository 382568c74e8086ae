#pragma once

#include <tuple>

#include "ui/pages/learn/lesson.h"

namespace logodds {

/// A lesson's result that takes a job, kept until the inputs that it came from change.
template <class Result, class... Inputs>
class Computed {
 public:
  /// It cannot capture, so the result depends on the inputs alone.
  using Work = Result (*)(const Inputs&..., Progress&);

  Computed(Lesson& lesson, Work work) : lesson_(lesson), work_(work), job_(lesson.workspace().jobs) {
    lesson.watch(job_);
  }

  /// Whether the result is that of these inputs. If not, a job computes it and presents the step again.
  bool isReadyFor(const Inputs&... inputs) {
    const std::tuple<Inputs...> wanted(inputs...);
    if (held_ == wanted) {
      job_.cancel();
      return true;
    }
    lesson_.awaited_ = &job_;
    if (job_.isRunning() && asked_ == wanted) return false;
    asked_ = wanted;
    job_.run(
        lesson_.accessibleName(), Lane::Interactive,
        [work = work_, inputs...](Progress& progress) { return work(inputs..., progress); },
        [this](Result result) {
          result_ = std::move(result);
          held_ = asked_;
          if (lesson_.awaited_ == &job_) lesson_.present();
        },
        [this](const QString& error) { lesson_.explainWait(job_, error); });
    return false;
  }

  /// The last that was ready.
  const Result& operator*() const { return result_; }
  const Result* operator->() const { return &result_; }

 private:
  Lesson& lesson_;
  Work work_;
  LatestJob job_;
  std::optional<std::tuple<Inputs...>> asked_;
  std::optional<std::tuple<Inputs...>> held_;
  Result result_;
};

}  // namespace logodds
