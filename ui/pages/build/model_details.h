#pragma once

#include <QStackedWidget>

#include "core/derive/models/markov_process.h"
#include "core/model/substitution_matrix.h"

class QComboBox;
class QLabel;

namespace logodds {

class ChartPlot;
class HeatmapPlot;

/// Beside a model's heatmap: why a cell has its score, what the distance does, and the model itself.
class ModelDetails : public QStackedWidget {
  Q_OBJECT

 public:
  ModelDetails();

  static QStringList titles();

  /// What is shown.
  struct State {
    std::shared_ptr<const MarkovProcess> process;
    std::pair<Code, Code> cell;
    std::string other;  ///< the matrix to compare with
    std::optional<double> otherEntropy;

    bool operator==(const State&) const = default;
  };

  /// Quick if only the distance and the matrix are new.
  void display(const State& state, double distance, const SubstitutionMatrix& matrix);

 signals:
  void distanceChosen(double distance);

 private:
  void plotCharts();

  State state_;
  double distance_ = 1;
  QLabel* heading_;
  QLabel* story_;
  ChartPlot* score_;
  QComboBox* quantity_;
  ChartPlot* series_;
  HeatmapPlot* bubbles_;
};

}  // namespace logodds
