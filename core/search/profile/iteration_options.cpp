#include "core/search/profile/iteration_options.h"

#include "core/base/error.h"

namespace logodds {

void checkIterationOptions(const IterationOptions& options) {
  if (options.rounds < 1 || options.rounds > kMostRounds)
    throw UsageError(Message::tr("The number of rounds must be from 1 to %1").with(kMostRounds));
  if (!(options.inclusion > 0 && options.inclusion <= 10))
    throw UsageError(Message::tr("The E-value for inclusion must be above 0 and at most 10"));
  if (!(options.maxEvalue > 0)) throw UsageError(Message::tr("The highest E-value must be above 0"));
  if (options.pseudocount && !(*options.pseudocount >= 0.01 && *options.pseudocount <= 1000))
    throw UsageError(Message::tr("The pseudocount must be from 0.01 to 1000"));
  if (!(options.drop >= 0 && options.drop < 1))
    throw UsageError(Message::tr("The share of hits to drop must be at least 0 and below 1: 0.1 drops 10%"));
}

}  // namespace logodds
