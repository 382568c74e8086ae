#pragma once

#include <QStackedWidget>

#include <optional>

#include "core/evaluate/accuracy_summary.h"
#include "core/report/table.h"
#include "ui/pages/align/scoring_choice.h"
#include "ui/widgets/answer.h"

class QComboBox;

namespace logodds {

class ChartPlot;
class Document;
class HeatmapPlot;
class TableView;

/// What is known of one reference source. It is made in a job, as many matrices make many more pairs.
struct SummarisedAccuracy {
  struct Standings {
    std::vector<AccuracySummary> summaries;
    Table wins;
    Table ranking;
    Table pairs;
  };

  explicit SummarisedAccuracy(AccuracyResults measured);

  AccuracyResults results;
  std::vector<Standings> byChoice;  ///< by GapChoice
};

/// The plots and tables of an alignment benchmark, for one reference source and two matrices at a time.
class AccuracyView : public QStackedWidget {
  Q_OBJECT

 public:
  explicit AccuracyView(const Document& document);

  /// Of its panes, in their order.
  static QStringList titles();
  /// For the page's inputs.
  [[nodiscard]] QWidget* inputs() const { return inputs_; }

  /// Each has at least one matrix. The user's choices are kept where they still apply.
  void setResults(std::vector<SummarisedAccuracy> results);

 signals:
  void answered(const logodds::Answer& answer);
  void setChosen(const std::string& source, int set, const logodds::ScoringChoices& choices);

 private:
  /// How the best of the user's matrices fares against BLOSUM62, or else against the best of the others.
  static Answer answerOn(const Study& study, const std::string& references,
                         std::span<const AccuracySummary> summaries);
  [[nodiscard]] const SummarisedAccuracy& current() const;
  [[nodiscard]] const SummarisedAccuracy::Standings& standings() const;
  [[nodiscard]] const std::vector<AccuracySummary>& summaries() const { return standings().summaries; }
  void showSource();
  void showPair();
  void showSets();
  void choosePair(const std::string& a, const std::string& b);
  void openSet(int set);

  const Document& document_;
  std::vector<SummarisedAccuracy> results_;
  QComboBox* source_;
  QComboBox* choice_;
  std::array<QComboBox*, 2> pair_;
  /// Until the user picks the pair, it is that of the answer.
  std::optional<std::array<std::string, 2>> pickedPair_;
  QWidget* inputs_;
  ChartPlot* means_;
  HeatmapPlot* grid_;
  ChartPlot* scatter_;
  TableView* wins_;
  TableView* ranking_;
  TableView* pairs_;
  TableView* sets_;
};

}  // namespace logodds
