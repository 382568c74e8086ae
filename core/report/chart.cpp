#include "core/report/chart.h"

#include <cmath>

namespace logodds {

Phrase ChartAxis::categoryAt(double value) const {
  const double place = std::round(value);
  return place >= 0 && place < static_cast<double>(categories.size()) ? categories[static_cast<size_t>(place)]
                                                                      : Phrase();
}

Phrase ChartSeries::nameOfPoint(size_t index) const {
  return index < tips.size() ? tips[index] : index < labels.size() ? labels[index] : Phrase();
}

}  // namespace logodds
