#pragma once

#include "core/study/document/study_data.h"
#include "ui/state/workspace.h"

namespace logodds {

/// The data files behind one item of a study.
std::vector<DataFile> filesOfItem(const Study& study, StudyPart part, const std::string& name);

/// Makes the study use the file at `found`, as it is now, in place of the one with the problem.
void useDataFile(Workspace& workspace, const DataProblem& problem, const Path& found, QObject* receiver);

/// Notices when a data file of the open study goes missing or changes.
class DataWatch : public QObject {
  Q_OBJECT

 public:
  DataWatch(Workspace& workspace, QObject* parent);

  [[nodiscard]] const std::vector<DataProblem>& problems() const { return workspace_.dataProblems; }

 signals:
  void changed();

 private:
  struct Stamp {
    QString item;
    DataFile file;
    uintmax_t size = 0;
    std::filesystem::file_time_type written;

    bool operator==(const Stamp&) const = default;
  };

  static Stamp stampOf(const QString& item, const DataFile& file, bool looksInside);
  void check();

  Workspace& workspace_;
  LatestJob checking_;
  std::optional<std::vector<Stamp>> stamps_;
};

}  // namespace logodds
