#pragma once

#include <array>
#include <span>

#include "core/model/library.h"
#include "core/search/ranked_hits.h"

// How many homologs a ranking finds before it has made a given number of errors.
// Every function here takes hits best first, with at most one for each ordered pair. `spilled` has the
// true hits that are not among them, if any.
namespace logodds {

class Progress;
class SpilledHomologs;

enum class SameFold { Error, Ignore };
enum class Normalisation { Quadratic, Linear, Plain };
enum class Verdict : uint8_t { Homolog, Error, Ignored };

struct CoverageOptions {
  double errorsPerQuery = 0.01;
  SameFold sameFold = SameFold::Error;
  Normalisation normalisation = Normalisation::Quadratic;  ///< where a function returns just one
};

struct Coverage {
  double errorsPerQuery = 0;  ///< the number allowed
  double quadratic = 0;
  double linear = 0;
  double plain = 0;
  size_t trueHits = 0;
  size_t errors = 0;
  size_t hitsAboveCut = 0;  ///< the ranking's first so many, ignored ones included

  [[nodiscard]] double of(Normalisation normalisation) const {
    return std::array{quadratic, linear, plain}[static_cast<size_t>(normalisation)];
  }
};

/// The members of each superfamily.
std::vector<size_t> superfamilySizes(const Labels& labels);
/// How much a superfamily counts in a coverage, against the others. 0 for fewer than two members.
double weightOfSuperfamily(size_t members, Normalisation normalisation);

/// Self-hits are ignored, as are those with an unlabelled sequence or between superfamilies that share
/// residues or are marked as related.
Verdict verdictOf(const Hit& hit, const Labels& labels, SameFold sameFold);

Coverage coverageAt(const RankedHits& hits, const Labels& labels, const CoverageOptions& options,
                    const SpilledHomologs* spilled = nullptr);

/// The errors per query of a plotted curve: 0.001 to 10, evenly spaced on a log axis.
std::vector<double> curveLevels();
std::vector<Coverage> coverageCurve(const RankedHits& hits, const Labels& labels, SameFold sameFold,
                                    const SpilledHomologs* spilled = nullptr);

/// A hit counts with its query's weight times its subject's. The members of a superfamily must have the same
/// weights in both roles, or 0 as queries. The subjects of spilled hits weigh 1.
struct Weighting {
  std::vector<double> ofQueries;
  std::vector<double> ofSubjects;
};

/// A ranking to be read under any weighting, at rising `levels` of errors per query.
struct JudgedHits {
  const RankedHits& hits;
  const Labels& labels;
  SameFold sameFold = SameFold::Error;
  const SpilledHomologs* spilled = nullptr;

  /// Without a weighting, every sequence weighs 1.
  [[nodiscard]] std::vector<Coverage> sweep(std::span<const double> levels,
                                            const Weighting& weighting = {}) const;
  /// The same under `count` weightings, on all threads. Many share one pass over the hits.
  void sweepEach(std::span<const double> levels, size_t count,
                 const std::function<Weighting(size_t)>& weightingOf,
                 const std::function<void(size_t, const std::vector<Coverage>&)>& take,
                 Progress& progress) const;
};

/// What two rankings find in one superfamily, each above its own cut.
struct SuperfamilyDifference {
  int superfamily = 0;
  size_t members = 0;
  size_t foundByBoth = 0;
  std::vector<Hit> onlyFirst;
  std::vector<Hit> onlySecond;
  double quadraticDifference = 0;  ///< its share of first's coverage less second's
};

/// The superfamilies in which they differ, from the first's largest gain to its largest loss.
std::vector<SuperfamilyDifference> superfamilyDifferences(const RankedHits& first, const RankedHits& second,
                                                          const Labels& labels,
                                                          const CoverageOptions& options);

}  // namespace logodds
