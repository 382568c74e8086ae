#pragma once

#include <QWidget>

#include "ui/pages/benchmark/benchmark_snapshot.h"
#include "ui/state/run_controller.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace logodds {

class GapGridEditor;
class ItemListPicker;
class ItemPicker;

/// The inputs that say what a benchmark searches, with the buttons that add to it and run it.
class BenchmarkSetup : public QWidget {
  Q_OBJECT

 public:
  explicit BenchmarkSetup(Workspace& workspace);

  /// For the head of the page.
  [[nodiscard]] const std::vector<QWidget*>& buttons() const { return buttons_; }
  void setButtonsShown(bool shown);

  /// The chosen benchmark; empty if the study has none.
  [[nodiscard]] std::string name() const;
  void choose(const std::string& name);
  /// Of the study's libraries and matrices, or a copy of the chosen one.
  void addBenchmark();
  /// Of a person's own libraries and matrices, against BLOSUM62. The example and the standard matrices
  /// stand in for what they lack.
  void addOwnBenchmark();
  /// To the chosen benchmark, or to a new one if there is none or it is the example's.
  void addLibrary(const std::string& library);
  void addThresholdRange();
  void showSettings();
  void showStatus(const SearchResults& results, const RunState& state);

 signals:
  void benchmarkChosen();
  void runClicked();

 private:
  QPushButton* makeAddButton();
  void edit(const QString& description, const std::function<void(Study&, SearchBenchmark&)>& change);

  Workspace& workspace_;
  ItemPicker* benchmark_;
  ItemListPicker* libraries_;
  ItemListPicker* matrices_;
  QLabel* outside_;
  GapGridEditor* gaps_;
  QComboBox* preview_;
  QLabel* status_;
  QPushButton* run_;
  std::vector<QWidget*> buttons_;
};

}  // namespace logodds
