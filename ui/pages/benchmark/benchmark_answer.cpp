#include "ui/pages/benchmark/benchmark_answer.h"

#include "core/report/search_report.h"
#include "ui/state/study_choices.h"
#include "ui/state/text.h"

namespace logodds {

BenchmarkAnswer::BenchmarkAnswer(const Study& study, const SearchResults& results,
                                 const LibraryResult& library)
    : results_(results), library_(library), mine_(&library.leader()), rival_(mine_) {
  const std::vector<const SweepResult*> ranked = library.ranked();
  if (ranked.size() < 2) return;
  const auto contenderOf = [&](const SweepResult* sweep) -> const Contender& {
    return results.contenders[sweep->contender];
  };
  Names names;
  for (const SweepResult* sweep : ranked) names.push_back(contenderOf(sweep).name);
  const auto [mine, rival] = matchOfInterest(study, names);
  mine_ = ranked[mine];
  rival_ = ranked[rival];
  const auto isStandard = [&](const SweepResult* sweep) {
    const auto& matrix = contenderOf(sweep).matrix;
    return matrix && matrix->isImported() && !isOwn(*matrix);
  };
  for (const SweepResult* sweep : ranked) {
    const Contender& other = contenderOf(sweep);
    // Matrices are compared in one way of searching, or the way would get the credit.
    if (sweep == mine_ || (other.matrix && other.method != contenderOf(mine_).method)) continue;
    if (other.name == names[rival]) rival_ = sweep;
    if (isStandard(sweep) && !isStandard(mine_) && !strongest_) strongest_ = sweep;
  }
}

Answer BenchmarkAnswer::answer() const {
  if (mine_ == rival_)
    return {tr("%1 finds %2% of the relatives in %3.")
                .arg(titleOf(*mine_), numberText(100 * mine_->best().coverage, 1, 'f'),
                     toQt(library_.library->name())),
            results_.contenders.size() < 2 ? tr("Choose a second matrix to compare it with.") : QString()};
  const Judgement& judgement = library_.judgement(*mine_, *rival_);
  QStringList details{figures()};
  if (judgement.finding <= Finding::Level && !judgement.leavesOutOverlap)
    details << tr("With 95% confidence the difference is between %1 and %2 points.")
                   .arg(numberText(100 * judgement.interval.low, 1, 'f'),
                        numberText(100 * judgement.interval.high, 1, 'f'));
  else if (judgement.finding != Finding::Pending)
    details << toQt(verdictOn(results_, library_, *mine_, *rival_));
  if (const SweepResult* leader = &library_.leader(); leader != mine_ && leader != rival_)
    details << tr("%1 finds the most.").arg(titleOf(*leader));
  if (results_.libraries.size() > 1) details << acrossLibraries();
  const bool isFinished = results_.finished >= results_.planned;
  if (!isFinished) details.prepend(tr("This may change, as not all searches are done."));
  return {(sentence() + ' ' + againstStrongest()).trimmed(), details.join(' '),
          isFinished && judgement.finding == Finding::FirstBetter ? Answer::Tone::Good : Answer::Tone::Plain};
}

QString BenchmarkAnswer::titleOf(const SweepResult& sweep) const {
  const Contender& contender = results_.contenders[sweep.contender];
  return results_.benchmark.methods.size() == 1 ? toQt(contender.name) : toQt(contender.title());
}

QString BenchmarkAnswer::sentence() const {
  const bool leadsMany = mine_ == &library_.leader() && library_.sweeps.size() > 2 &&
                         mine_->best().coverage > rival_->best().coverage;
  const std::array byFinding{tr("%1 finds more relatives than %2."),
                             tr("%1 finds fewer relatives than %2."),
                             leadsMany
                                 ? tr("%1 finds the most relatives, but its lead over %2 may be chance.")
                                 : tr("%1 is level with %2: the difference may be chance."),
                             tr("This library is too small to tell whether %1 beats %2."),
                             tr("This library cannot tell whether %1 beats %2."),
                             tr("It is too early to tell whether %1 beats %2.")};
  return byFinding[static_cast<size_t>(library_.judgement(*mine_, *rival_).finding)].arg(titleOf(*mine_),
                                                                                         titleOf(*rival_));
}

QString BenchmarkAnswer::againstStrongest() const {
  if (!strongest_ || strongest_ == rival_) return {};
  const std::array byFinding{tr("It beats %1, the best standard matrix here."),
                             tr("It is behind %1, the best standard matrix here."),
                             tr("It is level with %1, the best standard matrix here.")};
  const auto finding = static_cast<size_t>(library_.judgement(*mine_, *strongest_).finding);
  return finding < byFinding.size() ? byFinding[finding].arg(titleOf(*strongest_)) : QString();
}

QString BenchmarkAnswer::figures() const {
  return tr("They find %1% and %2% of the relatives in %3.")
      .arg(numberText(100 * mine_->best().coverage, 1, 'f'),
           numberText(100 * rival_->best().coverage, 1, 'f'), toQt(library_.library->name()));
}

QString BenchmarkAnswer::acrossLibraries() const {
  int better = 0, worse = 0, both = 0;
  for (const LibraryResult& library : results_.libraries) {
    const SweepResult* mine = library.sweepOf(mine_->contender);
    const SweepResult* rival = library.sweepOf(rival_->contender);
    if (!mine || !rival) continue;
    ++both;
    better += library.judgement(*mine, *rival).finding == Finding::FirstBetter;
    worse += library.judgement(*mine, *rival).finding == Finding::SecondBetter;
  }
  if (both < 2) return {};
  return tr("Of %1 libraries, the first is better on %2 and worse on %3.")
      .arg(countText(both), countText(better), countText(worse));
}

}  // namespace logodds
