#pragma once

#include <functional>

#include "core/base/progress.h"
#include "core/model/substitution_matrix.h"
#include "core/report/chart.h"

namespace logodds {

struct StudyMatrix;

/// Matrices that differ by one number, such as a threshold or a distance.
struct ScoreSeries {
  struct Member {
    double place = 0;
    std::string name;    ///< of a built-in or downloaded matrix
    ResidueSquare bits;  ///< NaN for a pair that was never observed
  };

  Phrase title;
  Phrase axis;
  std::vector<Member> members;  ///< by place

  /// "In the PAM family, W–Y goes from −4.0 bits at 10 to 1.5 at 500."
  [[nodiscard]] Message course(Alphabet alphabet, Code row, Code column) const;
};

struct SeriesSource {
  Phrase title;
  std::function<ScoreSeries(Progress&)> make;  ///< it needs nothing else to live on
};

/// Those in the matrix's alphabet, its own first: the thresholds of the alignments that the study's matrices
/// were counted in, the published families, and the distances of the models.
std::vector<SeriesSource> seriesFor(const Study& study, const StudyMatrix& matrix);

/// One cell along the series, with a line at its score in each of `marked`. The points' tips are their names.
ChartData cellAlong(const ScoreSeries& series, Code row, Code column,
                    const std::vector<SubstitutionMatrix>& marked);

}  // namespace logodds
