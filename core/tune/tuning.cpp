#include "core/tune/tuning.h"

#include "core/base/error.h"
#include "core/evaluate/sensitivity.h"
#include "core/matrix/matrix_fitness.h"
#include "core/matrix/score_table.h"
#include "core/search/all_against_all.h"
#include "core/tune/checkpoint.h"
#include "core/tune/fold_parts.h"

namespace logodds {
namespace {

constexpr int kStepsOfRound = 32;
/// It stops after this many rounds in a row that are clearly behind the best, or this many without a new
/// best. The folds kept aside are few, so a short level stretch may hide a gain.
constexpr int kRoundsBehind = 4;
constexpr int kRoundsLevel = 20;

/// `units` of the progress.
Sensitivity searchPart(const Library& part, const Scoring& scoring, Progress& progress, double units) {
  Progress step(progress, units);
  return sensitivityOf(searchAllAgainstAll(part, scoring, {.errorsPerQuery = 0}, step), part.labels);
}

/// One tuning, from round to round.
class Tuner {
 public:
  Tuner(const Library& library, const SubstitutionMatrix& start, GapCosts gaps, uint64_t seed,
        Progress& progress)
      : parts_(partsForTuning(library, seed)),
        gradient_(parts_.training, library.sequences.size(), progress),
        startScoring_{scoreTable(start), gaps},
        start_(start, gaps),
        seed_(seed),
        state_{Ascent(start_)} {}

  Tuning run(const Library& library, int mostRounds, const TuningControl& control, Progress& progress) {
    constexpr double kRoundsOfReport = 1.5;
    const Checkpoint checkpoint(control.checkpointFolder, library, startScoring_, start_, seed_);
    progress.begin(Message::tr("Tuning"), mostRounds + kRoundsOfReport);
    if (auto stored = checkpoint.read()) {
      state_ = std::move(*stored);
      // The ascent is then ahead of the rounds, but no further one follows.
      if (rounds() > mostRounds) state_.rounds.resize(mostRounds + 1);
      progress.note(Message::tr("Resuming an interrupted tuning after round %1").with(rounds()));
      progress.advance(rounds());
    } else {
      state_.rounds.push_back({start_, searchPart(parts_.stopping, startScoring_, progress, 0).found});
    }
    while (true) {
      const TuningView now = view();
      if (control.onRound) control.onRound(now);
      if (rounds() == mostRounds || rounds() - now.keptRound >= kRoundsBehind ||
          rounds() - bestRound() >= kRoundsLevel)
        break;
      if (!addRound(control, progress)) break;
      checkpoint.write(state_, progress);
    }
    progress.advance(mostRounds - rounds());
    Tuning result = report(progress, kRoundsOfReport);
    checkpoint.remove();
    return result;
  }

 private:
  [[nodiscard]] int rounds() const { return static_cast<int>(state_.rounds.size()) - 1; }

  /// The mean of the later half of the rounds of its kind, which is steadier than any step.
  [[nodiscard]] Parameters candidate(int round) const {
    const int before = round > kGapRounds ? kGapRounds : 0;
    const int first = std::min(round, before + (round - before) / 2 + 1);
    Parameters sum(start_.alphabet());
    for (int one = first; one <= round; ++one) sum.add(state_.rounds[one].mean, 1.0 / (round - first + 1));
    return sum;
  }

  [[nodiscard]] SubstitutionMatrix matrixAfter(int round) const {
    SubstitutionMatrix matrix = candidate(round).matrix(gradient_.background());
    // The ascent keeps to the edge of locality, which rounding may cross.
    int& open = matrix.statedGaps->open;
    for (const double most = 2 * open + 4 * *matrix.scale; open < most && !staysLocal(matrix);) ++open;
    return matrix;
  }

  [[nodiscard]] Sensitivity stoppingAfter(int round) const {
    return {superfamilySizes(parts_.stopping.labels), state_.rounds[round].found};
  }

  [[nodiscard]] int bestRound() const {
    int best = std::min(kGapRounds, rounds());
    for (int round = best + 1; round <= rounds(); ++round)
      if (stoppingAfter(round).mean() > stoppingAfter(best).mean()) best = round;
    return best;
  }

  /// The best round is partly luck, so this is the last one that is not clearly behind it.
  [[nodiscard]] int keptRound() const {
    constexpr double kClearlyBehind = 2.5;  // standard errors
    const auto resampled = [&](int round) {
      return resampleSensitivity(stoppingAfter(round), {}, {200}).rounds;
    };
    const int best = bestRound();
    const std::vector<double> ofBest = resampled(best);
    int kept = rounds();
    while (kept > best && comparePaired(ofBest, resampled(kept)).pairedZ > kClearlyBehind) --kept;
    return kept;
  }

  /// False if it was stopped, which leaves the state as it was.
  bool addRound(const TuningControl& control, Progress& progress) {
    constexpr double kShareOfSteps = 0.8;
    const int round = rounds() + 1;
    const auto moving = round > kGapRounds ? Ascent::Moving::All : Ascent::Moving::Gaps;
    progress.describe(moving == Ascent::Moving::All
                          ? Message::tr("Tuning the scores, round %1").with(round)
                          : Message::tr("Tuning the gap costs, round %1").with(round));
    Ascent ascent = state_.ascent;
    Parameters mean(start_.alphabet());
    for (int step = (round - 1) * kStepsOfRound; step < round * kStepsOfRound; ++step) {
      if (round > 1 && control.wantsStop && control.wantsStop()) return false;
      Random random(seed_, step + 1);
      ascent.take(gradient_.at(ascent.current, ascent.caution, random, progress), step, moving, start_,
                  gradient_.background());
      mean.add(ascent.current, 1.0 / kStepsOfRound);
      progress.advance(kShareOfSteps / kStepsOfRound);
    }
    state_.ascent = ascent;
    state_.rounds.push_back({mean});
    // Scores that no gap costs make local are no use: they find nothing here, and are not kept.
    const SubstitutionMatrix matrix = matrixAfter(round);
    state_.rounds.back().found =
        staysLocal(matrix)
            ? searchPart(parts_.stopping, statedScoring(matrix), progress, 1 - kShareOfSteps).found
            : std::vector<size_t>(parts_.stopping.labels.foldOf.size());
    return true;
  }

  [[nodiscard]] TuningView view() const {
    TuningView view{.keptRound = keptRound()};
    for (int round = 0; round <= rounds(); ++round) view.curve.push_back(stoppingAfter(round).mean());
    view.matrix = matrixAfter(view.keptRound);
    Parameters change = candidate(view.keptRound);
    change.add(start_, -1);
    view.change = change.bits();
    return view;
  }

  Tuning report(Progress& progress, double units) const {
    progress.describe(Message::tr("Measuring on unseen folds"));
    Tuning result{view()};
    result.unseen = parts_.unseen;

    result.gapsOnly = matrixAfter(std::min(kGapRounds, rounds()));
    const auto measure = [&](const Scoring& scoring) {
      return searchPart(parts_.reporting, scoring, progress, units / 3);
    };
    const Sensitivity gapsOnly = measure(statedScoring(result.gapsOnly));
    result.heldOut =
        compareHeldOut(measure(startScoring_), gapsOnly,
                       result.keptRound > kGapRounds ? measure(statedScoring(result.matrix)) : gapsOnly);
    return result;
  }

  FoldParts parts_;
  SearchGradient gradient_;
  Scoring startScoring_;
  Parameters start_;
  uint64_t seed_;
  TuningState state_;
};

}  // namespace

Path usualCheckpointFolder() {
  return dataFolder() / "tuning";
}

Tuning tuneMatrix(const Library& library, const SubstitutionMatrix& start, GapCosts gaps,
                  const TuningOptions& options, const TuningControl& control, Progress& progress) {
  if (options.mostRounds < 1 || options.mostRounds > kMostTuningRounds)
    throw UsageError(Message::tr("Tuning takes from 1 to %1 rounds").with(kMostTuningRounds));
  requireSameAlphabet(start.alphabet, Message::literal(start.name), alphabetOf(library.sequences),
                      Message::literal(library.name));
  requireFitForSearch(start);
  checkGapCosts(gaps);
  Progress preparing(progress, 0);
  Tuning result = Tuner(library, start, gaps, options.seed, preparing)
                      .run(library, options.mostRounds, control, progress);
  result.startGaps = gaps;
  result.startScale = start.scale;
  return result;
}

}  // namespace logodds
