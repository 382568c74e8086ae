#pragma once

#include "core/report/report.h"
#include "ui/plots/figure.h"

namespace logodds {

/// A report with its figures, as plain values that any thread may gather.
struct ReportContent {
  struct Section {
    ReportSection text;
    std::vector<Figure> figures;
  };

  QString title;
  QStringList warnings;  ///< of data that is missing or has changed
  std::vector<Section> sections;
  bool isFinished = true;
};

/// From the stored results; it searches nothing. Figures get names that are fit for files, in their order.
ReportContent gatherReport(const Study& study, const ResultStore& store, Progress& progress);

}  // namespace logodds
