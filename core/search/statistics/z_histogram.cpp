#include "core/search/statistics/z_histogram.h"

namespace logodds {

ZHistogram histogramOf(const QueryResult& result, const Sequences& library) {
  constexpr size_t kBins = 64;
  ZHistogram histogram{.lowestZ = -4, .binWidth = 0.25, .observed = std::vector<double>(kBins)};
  double fitted = 0;
  for (size_t index = 0; index < library.size(); ++index) {
    const double z = result.fit.z(result.allScores[index], library[index].residues.size());
    if (z < histogram.lowestZ) continue;
    ++histogram
          .observed[static_cast<size_t>(std::min((z - histogram.lowestZ) / histogram.binWidth, kBins - 1.0))];
    ++fitted;
  }
  for (size_t bin = 0; bin < kBins; ++bin) {
    const double from = histogram.lowestZ + static_cast<double>(bin) * histogram.binWidth;
    histogram.centres.push_back(from + histogram.binWidth / 2);
    histogram.expected.push_back(
        fitted * (chanceOfZ(from) - (bin + 1 < kBins ? chanceOfZ(from + histogram.binWidth) : 0)));
  }
  return histogram;
}

}  // namespace logodds
