#include "ui/state/job_bridge.h"

#include "ui/state/text.h"

namespace logodds {

JobBridge::Poster JobBridge::poster(QObject* receiver) {
  return [this, alive = QPointer(receiver)](std::function<void()> action) {
    QMetaObject::invokeMethod(
        this,
        [alive, action = std::move(action)] {
          if (alive) action();
        },
        Qt::QueuedConnection);
  };
}

void JobBridge::cancelWork() {
  for (const JobPointer& job : open_)
    if (job->lane() != Lane::Download) pool_.cancel(job);
}

JobBridge::JobPointer JobBridge::submit(QObject* receiver, const QString& title, Lane lane,
                                        std::function<void(Progress&)> work, std::function<void()> done,
                                        const OnFailure& failed) {
  auto deliver = [this, alive = QPointer(receiver), done = std::move(done), failed](const Job* address) {
    const auto place = std::ranges::find(open_, address, &JobPointer::get);
    const JobPointer job = *place;
    open_.erase(place);
    if (!job->progress().isCancelled()) {
      // First, as it may open another study, which clears the notes.
      if (job->state() == Job::State::Done && alive) notes_.attempt(done);
      for (const Message& note : job->progress().notes()) notes_.add(toQt(note));
      if (job->state() == Job::State::Failed) {
        if (failed && alive)
          failed(toQt(job->error()));
        else
          notes_.addError(toQt(job->error()));
      }
    }
    emit ended(address);
  };
  JobPointer job = pool_.submit(Message::literal(title.toStdString()), lane, std::move(work),
                                [post = poster(this), deliver = std::move(deliver)](const Job& ended) {
                                  post([deliver, address = &ended] { deliver(address); });
                                });
  open_.push_back(job);
  emit started();
  return job;
}

LatestJob::LatestJob(JobBridge& jobs) : jobs_(jobs) {
  moment_.setSingleShot(true);
  moment_.setInterval(300);
  connect(&moment_, &QTimer::timeout, this, &LatestJob::slow);
  connect(&jobs, &JobBridge::ended, this, [this](const Job* job) {
    if (job == job_.get()) {
      forget();
      emit interrupted();
    }
    if (!job_ && next_) std::exchange(next_, {})();
  });
}

LatestJob::~LatestJob() {
  if (job_) jobs_.pool().cancel(job_);
}

void LatestJob::whenIdle(std::function<void()> start) {
  next_ = std::move(start);
  if (!job_) std::exchange(next_, {})();
}

void LatestJob::cancel() {
  next_ = {};
  if (!job_) return;
  jobs_.pool().cancel(job_);
  forget();
}

void LatestJob::follow(JobBridge::JobPointer job) {
  next_ = {};
  if (const JobBridge::JobPointer older = std::exchange(job_, std::move(job)))
    jobs_.pool().cancel(older);
  else
    moment_.start();
}

void LatestJob::forget() {
  job_.reset();
  moment_.stop();
}

}  // namespace logodds
