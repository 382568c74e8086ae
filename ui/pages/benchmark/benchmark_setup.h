#pragma once

#include <QWidget>

#include "ui/pages/benchmark/benchmark_monitor.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace logodds {

class GapGridEditor;
class ItemListPicker;
class ItemPicker;

/// The controls that say what a benchmark searches, with its estimated time and the button that runs it.
class BenchmarkSetup : public QWidget {
  Q_OBJECT

 public:
  explicit BenchmarkSetup(Workspace& workspace);

  /// The chosen benchmark; empty if the study has none.
  [[nodiscard]] std::string name() const;
  void choose(const std::string& name);
  /// Of the study's libraries and matrices, or a copy of the chosen one.
  void addBenchmark();
  /// Of a person's own libraries and matrices, against BLOSUM62. The chosen one lends what they lack.
  void addOwnBenchmark();
  /// Sets a benchmark up on the study's first library, or gives it to the chosen one.
  void useOnlyLibrary(const std::string& library);
  void addThresholdRange();
  void showSettings();
  void showStatus(const BenchmarkSnapshot& snapshot, bool isRunning);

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
  GapGridEditor* gaps_;
  QComboBox* preview_;
  QLabel* status_;
  QPushButton* run_;
};

}  // namespace logodds
