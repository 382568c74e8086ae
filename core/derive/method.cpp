#include "core/derive/method.h"

#include <algorithm>
#include <fmt/format.h>

#include "core/formats/citations.h"
#include "core/io/text.h"

namespace logodds {

const Rules& rulesOf(Method method) {
  static const std::array<Rules, kMethods.size()> all{{
      {.method = Method::Blosum,
       .name = "BLOSUM",
       .key = "blosum",
       .authors = "Henikoff and Henikoff 1992",
       .citation = kHenikoff1992,
       .summary =
           Message::tr("Counts gap-free blocks as the 1992 program did: the threshold is rounded down, "
                       "and a pair is weighted by only one of its two clusters."),
       .truncatesThreshold = true,
       .weighsLaterRowOnly = true},
      {.method = Method::Rblosum,
       .name = "RBLOSUM",
       .key = "rblosum",
       .authors = "Styczynski et al. 2008",
       .citation = kStyczynski2008,
       .summary = Message::tr("BLOSUM with each pair weighted by both of its clusters."),
       .truncatesThreshold = true},
      {.method = Method::Corblosum,
       .name = "CorBLOSUM",
       .key = "corblosum",
       .authors = "Hess et al. 2016",
       .citation = kHess2016,
       .summary = Message::tr("Counts gap-free blocks, as BLOSUM was meant to.")},
      {.method = Method::Pfasum,
       .name = "PFASUM",
       .key = "pfasum",
       .authors = "Keul et al. 2017",
       .citation = kKeul2017,
       .summary = Message::tr("Counts every column, also with gaps, and divides a family by its rows."),
       .usesWholeFamilies = true},
  }};
  return *std::ranges::find(all, method, &Rules::method);
}

std::optional<Method> methodNamed(std::string_view name) {
  for (const Method method : kMethods)
    if (upperCased(name) == upperCased(rulesOf(method).key)) return method;
  return std::nullopt;
}

std::string derivedName(Method method, int threshold, std::string_view source) {
  // The 1992 files call the matrix without clustering BLOSUMN.
  return fmt::format("{}{} from {}", rulesOf(method).name,
                     threshold == kNoClustering ? "N" : std::to_string(threshold), source);
}

}  // namespace logodds
