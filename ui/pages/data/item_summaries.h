#pragma once

#include <QHash>

#include "ui/state/workspace.h"

namespace logodds {

/// What each item of the study is, in a few words. Files are counted in the background, one after the other.
class ItemSummaries : public QObject {
  Q_OBJECT

 public:
  explicit ItemSummaries(Workspace& workspace) : workspace_(workspace), counting_(workspace.jobs) {}

  /// If it is not known yet, counted() follows, and then it should be asked for again.
  QString of(StudyPart part, const std::string& name);
  void stop() { counting_.cancel(); }

 signals:
  void counted();

 private:
  QString ofFiles(StudyPart part, const std::string& name, std::function<QString(Progress&)> count);
  static QString ofMatrix(const StudyMatrix& matrix);

  Workspace& workspace_;
  LatestJob counting_;
  QHash<QString, QString> known_;  ///< by part and checksums
};

}  // namespace logodds
