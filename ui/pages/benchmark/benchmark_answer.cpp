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
  QStringList details{figures(Measure::Coverage), figures(Measure::Sensitivity)};
  details.removeAll(QString());
  if (judgement.finding != Finding::Pending && judgement.finding > Finding::Level)
    details << toQt(verdictOn(results_, library_, *mine_, *rival_));
  if (const SweepResult* leader = &library_.leader(); leader != mine_ && leader != rival_)
    details << tr("%1 finds the most.").arg(titleOf(*leader));
  if (results_.libraries.size() > 1) details << acrossLibraries();
  const bool isFinished = results_.finished >= results_.planned;
  if (!isFinished) details.prepend(tr("This may change, as not all searches are done."));
  return {(sentence() + ' ' + againstStrongest()).trimmed(), details.join(' '),
          isFinished && findingsOn(library_, *mine_, *rival_).isFirstBetter() ? Answer::Tone::Good
                                                                              : Answer::Tone::Plain};
}

QString BenchmarkAnswer::titleOf(const SweepResult& sweep) const {
  const Contender& contender = results_.contenders[sweep.contender];
  return results_.benchmark.methods.size() == 1 ? toQt(contender.name) : toQt(contender.title());
}

QString BenchmarkAnswer::sentence() const {
  const BothFindings findings = findingsOn(library_, *mine_, *rival_);
  const bool leadsMany = mine_ == &library_.leader() && library_.sweeps.size() > 2 &&
                         mine_->best().coverage > rival_->best().coverage;
  if (leadsMany && findings.coverage == Finding::Level && findings.sensitivity == Finding::Level &&
      !findings.isSmallForCoverage())
    return tr("%1 finds the most relatives, but its lead over %2 may be chance.")
        .arg(titleOf(*mine_), titleOf(*rival_));
  return toQt(findings.sentence(Phrase(titleOf(*mine_)), Phrase(titleOf(*rival_))));
}

QString BenchmarkAnswer::againstStrongest() const {
  if (!strongest_ || strongest_ == rival_) return {};
  const BothFindings findings = findingsOn(library_, *mine_, *strongest_);
  if (findings.coverage > Finding::Level) return {};
  return (findings.isFirstBetter()    ? tr("It beats %1, the best standard matrix here.")
          : findings.isSecondBetter() ? tr("It is behind %1, the best standard matrix here.")
          : findings.coverage == Finding::Level
              ? tr("It is level with %1, the best standard matrix here.")
              : tr("The measures disagree on %1, the best standard matrix here."))
      .arg(titleOf(*strongest_));
}

QString BenchmarkAnswer::figures(Measure measure) const {
  const auto mine = mine_->figure(measure), rival = rival_->figure(measure);
  if (!mine || !rival) return {};
  const auto points = [](double share) { return numberText(100 * share, 1, 'f'); };
  const Judgement& judgement = library_.judgement(*mine_, *rival_, measure);
  const bool isCoverage = measure == Measure::Coverage;
  if (judgement.finding > Finding::Level)
    return (isCoverage ? tr("Coverage is %1% against %2%.") : tr("Sensitivity is %1% against %2%."))
        .arg(points(*mine), points(*rival));
  return (!isCoverage ? tr("Sensitivity is %1% against %2% (%3 to %4 points).")
          : judgement.leavesOutOverlap
              ? tr("Coverage is %1% against %2% (95% interval of the difference without the overlap: %3 to "
                   "%4 points).")
              : tr("Coverage is %1% against %2% (95% interval of the difference: %3 to %4 points)."))
      .arg(points(*mine), points(*rival), points(judgement.interval.low), points(judgement.interval.high));
}

QString BenchmarkAnswer::acrossLibraries() const {
  int better = 0, worse = 0, both = 0;
  for (const LibraryResult& library : results_.libraries) {
    const SweepResult* mine = library.sweepOf(mine_->contender);
    const SweepResult* rival = library.sweepOf(rival_->contender);
    if (!mine || !rival) continue;
    ++both;
    better += findingsOn(library, *mine, *rival).isFirstBetter();
    worse += findingsOn(library, *mine, *rival).isSecondBetter();
  }
  if (both < 2) return {};
  return tr("Of %1 libraries, the first is better on %2 and worse on %3.")
      .arg(countText(both), countText(better), countText(worse));
}

}  // namespace logodds
