#pragma once

#include <QTimer>

#include <map>

#include "core/derive/evidence.h"
#include "core/study/document/study.h"
#include "ui/state/workspace.h"

namespace logodds {

/// What the Build page knows of one alignment database under the current options. It works out whatever is
/// missing in the background, the most urgent first: trees, the chosen method's series, the other methods'.
/// Figures for single families are kept for the current threshold only.
class BuildSession : public QObject {
  Q_OBJECT

 public:
  struct Current {
    Tally tally;
    std::optional<SubstitutionMatrix> matrix;
    QString whyNone;
  };

  BuildSession(Workspace& workspace, QObject* parent);

  /// Reads its files unless they are the ones already read.
  void setSource(const AlignmentSource& source);
  /// Immediate if only the threshold or the unit changes and the series is in.
  void setOptions(const DerivationOptions& options);
  /// Goes on after a cancel or a failure.
  void resume();

  void selectCell(Code first, Code second);
  /// The matrix to compare with.
  void setReference(SubstitutionMatrix matrix);

  [[nodiscard]] Workspace& workspace() const { return workspace_; }
  [[nodiscard]] const AlignmentSource& source() const { return source_; }
  [[nodiscard]] const DerivationOptions& options() const { return source_.options; }
  /// Of the last database that was read.
  [[nodiscard]] Alphabet alphabet() const { return alphabet_; }
  [[nodiscard]] std::pair<Code, Code> cell() const { return cell_; }
  [[nodiscard]] const SubstitutionMatrix& reference() const { return reference_; }
  [[nodiscard]] std::optional<double> referenceEntropy() const { return referenceEntropy_; }
  [[nodiscard]] const std::vector<bool>& included() const { return included_; }
  /// Why the work stopped short; empty if it did not.
  [[nodiscard]] const QString& interruption() const { return interruption_; }

  // Each of these is null until it is worked out for the current options.
  [[nodiscard]] const std::shared_ptr<const FamilyDatabase>& database() const { return database_; }
  [[nodiscard]] std::shared_ptr<const ClusteredDatabase> clustered() const {
    return clusteredFor(options().method);
  }
  [[nodiscard]] const Series* series(Method method) const;
  [[nodiscard]] const Current* current() const { return current_ ? &*current_ : nullptr; }
  [[nodiscard]] const SubstitutionMatrix* matrix() const;
  [[nodiscard]] const std::shared_ptr<const std::vector<Tally>>& familyTallies() const {
    return familyTallies_;
  }
  /// What it points to is empty if there are too few families to resample.
  [[nodiscard]] const std::optional<ScoreIntervals>* intervals() const { return intervals_.get(); }

  /// The method's last series, even if families or the width have changed since.
  [[nodiscard]] const Series* latestSeries(Method method) const;

 signals:
  /// The database, its trees or the families left out have changed, or the work has stopped.
  void dataChanged();
  void seriesChanged();
  void matrixChanged();
  /// The families' tallies or the intervals have arrived or lapsed.
  void evidenceChanged();
  void cellChanged();
  void referenceChanged();

 private:
  struct SeriesSlot {
    std::unique_ptr<Series> series;
    bool isFresh = false;
  };

  [[nodiscard]] std::shared_ptr<const ClusteredDatabase> clusteredFor(Method method) const;
  template <class Work, class Done>
  void start(LatestJob& job, const QString& title, Work work, Done done);
  void interrupt(const QString& why);
  void reload();
  void workOnSeries();
  void growTrees(Method method);
  void workOnEvidence();
  void updateCurrent();
  void announceAll();

  Workspace& workspace_;
  AlignmentSource source_;
  static constexpr std::pair<Code, Code> kProteinCell{codeOf('W'), codeOf('Y')};
  Alphabet alphabet_;
  std::pair<Code, Code> cell_ = kProteinCell;
  SubstitutionMatrix reference_;
  std::optional<double> referenceEntropy_;
  std::vector<bool> included_;
  QString interruption_;

  std::shared_ptr<const FamilyDatabase> database_;
  std::vector<std::shared_ptr<const ClusteredDatabase>> clustered_;
  std::map<Method, SeriesSlot> series_;
  std::optional<Current> current_;
  std::shared_ptr<const std::vector<Tally>> familyTallies_;
  std::unique_ptr<std::optional<ScoreIntervals>> intervals_;

  LatestJob seriesJob_;
  std::optional<Method> methodInWork_;
  LatestJob evidenceJob_;
  QTimer sliderAtRest_{this};
};

}  // namespace logodds
