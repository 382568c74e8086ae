#pragma once

#include <QCoreApplication>

#include "ui/state/workspace.h"

namespace logodds {

/// Changes a search benchmark as one undo step, if the study still has it.
void editBenchmark(Document& document, const std::string& name, const QString& description,
                   const std::function<void(Study&, SearchBenchmark&)>& change);

/// What a person can set for a benchmark, or add to it, beyond the page's own controls.
class BenchmarkDialogs {
  Q_DECLARE_TR_FUNCTIONS(BenchmarkDialogs)

 public:
  BenchmarkDialogs(Workspace& workspace, std::string benchmark, QWidget* parent)
      : workspace_(workspace), benchmark_(std::move(benchmark)), parent_(parent) {}

  void setOptions() const;
  void addThresholdRange() const;
  void addDistanceRange() const;
  void addOutsideHits() const;
  void addCutLibrary() const;

 private:
  static void askForProfileOptions(QWidget* parent, IterationOptions& options);
  /// Makes them in the background.
  void addMatrices(const QString& title, std::function<std::vector<StudyMatrix>(Progress&)> make) const;
  [[nodiscard]] SearchBenchmark current() const;

  Workspace& workspace_;
  std::string benchmark_;
  QWidget* parent_;
};

}  // namespace logodds
