#include "core/report/measures_text.h"

#include <algorithm>
#include <array>

namespace logodds {
namespace {

Message oneFinding(Finding finding) {
  return std::array{
      Message::tr("%1 finds more relatives than %2."),
      Message::tr("%1 finds fewer relatives than %2."),
      Message::tr("%1 is level with %2: the difference may be chance."),
      Message::tr("This library is too small to tell whether %1 beats %2."),
      Message::tr("This library cannot tell whether %1 beats %2."),
      Message::tr("It is too early to tell whether %1 beats %2.")}[static_cast<size_t>(finding)];
}

Message patternOf(const BothFindings& both) {
  const Finding coverage = both.coverage, sensitivity = both.sensitivity;
  if (coverage == Finding::Pending || coverage == Finding::TooFew || sensitivity == Finding::Pending)
    return oneFinding(coverage);
  if (coverage == Finding::FirstBetter)
    return sensitivity == Finding::FirstBetter
               ? Message::tr("%1 finds more relatives than %2, by both measures.")
           : sensitivity == Finding::SecondBetter
               ? Message::tr("The measures disagree: %1 beats %2 by coverage, but loses by sensitivity.")
               : Message::tr(
                     "%1 finds more relatives than %2 by coverage, but sensitivity cannot tell them apart.");
  if (coverage == Finding::SecondBetter)
    return sensitivity == Finding::SecondBetter
               ? Message::tr("%1 finds fewer relatives than %2, by both measures.")
           : sensitivity == Finding::FirstBetter
               ? Message::tr("The measures disagree: %1 beats %2 by sensitivity, but loses by coverage.")
               : Message::tr(
                     "%1 finds fewer relatives than %2 by coverage, but sensitivity cannot tell them apart.");
  const bool isSmall = both.isSmallForCoverage();
  if (sensitivity == Finding::FirstBetter)
    return isSmall
               ? Message::tr(
                     "%1 finds more relatives than %2 by sensitivity; this library is too small for "
                     "coverage to decide.")
               : Message::tr(
                     "%1 finds more relatives than %2 by sensitivity, but coverage cannot tell them apart.");
  if (sensitivity == Finding::SecondBetter)
    return isSmall
               ? Message::tr(
                     "%1 finds fewer relatives than %2 by sensitivity; this library is too small for "
                     "coverage to decide.")
               : Message::tr(
                     "%1 finds fewer relatives than %2 by sensitivity, but coverage cannot tell them apart.");
  if (isSmall && sensitivity == Finding::Level)
    return Message::tr(
        "%1 is level with %2 by sensitivity; this library is too small for coverage to decide.");
  return oneFinding(std::max(coverage, sensitivity));
}

}  // namespace

bool BothFindings::isSmallForCoverage() const {
  constexpr size_t kFewErrors = 50;
  return coverage == Finding::Level && errors < kFewErrors;
}

bool BothFindings::isFirstBetter() const {
  return (coverage == Finding::FirstBetter || sensitivity == Finding::FirstBetter) &&
         coverage != Finding::SecondBetter && sensitivity != Finding::SecondBetter;
}

bool BothFindings::isSecondBetter() const {
  return (coverage == Finding::SecondBetter || sensitivity == Finding::SecondBetter) &&
         coverage != Finding::FirstBetter && sensitivity != Finding::FirstBetter;
}

Message BothFindings::sentence(const Message& first, const Message& second) const {
  return patternOf(*this).with(first, second);
}

}  // namespace logodds
