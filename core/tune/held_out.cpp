#include "core/tune/held_out.h"

#include <fmt/format.h>

#include "core/base/decimal.h"
#include "core/evaluate/sensitivity.h"
#include "core/evaluate/verdicts.h"

namespace logodds {
namespace {

Judgement judgeGain(const Sensitivity& better, const Sensitivity& worse) {
  const auto entrantOf = [](const Sensitivity& sensitivity) {
    return Entrant{.resample = [&sensitivity](size_t, const GroupMask& leftOut) {
      return std::optional(resampleSensitivity(sensitivity, leftOut, {.rounds = 2000}));
    }};
  };
  const std::vector<Entrant> pair{entrantOf(better), entrantOf(worse)};
  return judgeTogether({&pair, 1})[0][0][1];
}

Gain gainOf(const Judgement& judgement) {
  return {judgement.observed, judgement.interval.low, judgement.interval.high};
}

Message gainText(const Gain& gain) {
  const auto text = [](double value) { return decimalMessage(fmt::format("{:+.3f}", value)); };
  return Message::tr("%1 (95% interval %2 to %3)")
      .with(text(gain.difference), text(gain.low), text(gain.high));
}

}  // namespace

bool HeldOut::isReal(const Gain& gain) const {
  return static_cast<size_t>(superfamilies) >= kFewestGroupsForVerdict && gain.low > 0;
}

Message HeldOut::verdict() const {
  if (static_cast<size_t>(superfamilies) < kFewestGroupsForVerdict)
    return Message::tr(
               "There is no telling whether tuning gained anything: that takes %1 superfamilies in the "
               "unseen folds, and there are %2.")
        .with(kFewestGroupsForVerdict, superfamilies);
  if (ofBoth.high < 0)
    return Message::tr("Tuning lost sensitivity on unseen folds: %1. Keep the start.").with(gainText(ofBoth));
  if (!isReal(ofBoth))
    return Message::tr("Tuning gained nothing beyond chance on unseen folds: %1.").with(gainText(ofBoth));
  return (isReal(ofScores)
              ? Message::tr("Tuning raised sensitivity on unseen folds by %1. The new scores give %2.")
              : Message::tr("Tuning raised sensitivity on unseen folds by %1, but a finer unit and new "
                            "gap costs may be all of it: the new scores give %2."))
      .with(gainText(ofBoth), gainText(ofScores));
}

Message HeldOut::figures() const {
  return Message::tr(
             "On %1 unseen superfamilies, sensitivity was %2 for the start, %3 with only its unit and gap "
             "costs tuned, and %4 for the tuned matrix.")
      .with(superfamilies, decimalMessage(start, 4), decimalMessage(gapsOnly, 4), decimalMessage(tuned, 4));
}

HeldOut compareHeldOut(const Sensitivity& start, const Sensitivity& gapsOnly, const Sensitivity& tuned) {
  const Judgement ofBoth = judgeGain(tuned, start);
  return {.superfamilies = static_cast<int>(ofBoth.groups),
          .start = start.mean(),
          .gapsOnly = gapsOnly.mean(),
          .tuned = tuned.mean(),
          .ofGaps = gainOf(judgeGain(gapsOnly, start)),
          .ofScores = gainOf(judgeGain(tuned, gapsOnly)),
          .ofBoth = gainOf(ofBoth)};
}

}  // namespace logodds
