#include "ui/state/data_watch.h"

#include <QTimer>

#include "core/io/line_reader.h"
#include "ui/state/text.h"

namespace logodds {

std::vector<DataFile> filesOfItem(const Study& study, StudyPart part, const std::string& name) {
  std::vector<DataFile> files;
  if (part == StudyPart::Alignments) files = findNamed(study.alignments, name)->files;
  if (part == StudyPart::Reference) files = {findNamed(study.references, name)->data};
  if (part == StudyPart::OutsideHits) files = {findNamed(study.outsideHits, name)->file};
  if (part == StudyPart::Library) {
    const LibrarySource* library = findNamed(study.libraries, name);
    for (const auto& file : {std::optional(library->sequences), library->labels, library->abstracts})
      if (file) files.push_back(*file);
  }
  return files;
}

DataWatch::DataWatch(Workspace& workspace, QObject* parent)
    : QObject(parent), workspace_(workspace), checking_(workspace.jobs) {
  auto* timer = new QTimer(this);
  connect(timer, &QTimer::timeout, this, &DataWatch::check);
  connect(&workspace.document, &Document::replaced, this, [this] {
    stamps_.reset();
    if (!std::exchange(workspace_.dataProblems, {}).empty()) emit changed();
  });
  connect(&workspace.document, &Document::changed, this, &DataWatch::check);
  timer->start(std::chrono::seconds(2));
  check();
}

DataWatch::Stamp DataWatch::stampOf(const QString& item, const DataFile& file, bool looksInside) {
  std::error_code missing;
  Stamp stamp{item, file, file_size(file.path, missing), last_write_time(file.path, missing)};
  if (!looksInside) return stamp;
  for (std::filesystem::recursive_directory_iterator inside(file.path, missing); inside != end(inside);
       inside.increment(missing)) {
    stamp.size += inside->file_size(missing);
    stamp.written = std::max(stamp.written, inside->last_write_time(missing));
  }
  return stamp;
}

void DataWatch::check() {
  // Checksums read whole files, so they wait until a name, a size or a date is different.
  const Study& study = workspace_.document.study();
  std::vector<Stamp> stamps;
  for (const StudyPart part :
       {StudyPart::Alignments, StudyPart::Library, StudyPart::Reference, StudyPart::OutsideHits}) {
    for (const QString& name : workspace_.document.names(part)) {
      for (const DataFile& file : filesOfItem(study, part, name.toStdString())) {
        if (isResource(file.path)) continue;
        // No results hang on alignments, whose folders can be huge.
        stamps.push_back(stampOf(name, file, part != StudyPart::Alignments));
      }
    }
  }
  if (stamps_ == stamps) return;
  stamps_ = std::move(stamps);
  checking_.run(
      tr("Checking the data files"), Lane::Interactive,
      [study](Progress& progress) { return checkData(study, progress); },
      [this](const std::vector<DataProblem>& problems) {
        for (const DataProblem& problem : problems) workspace_.notes.add(toQt(problem.message()));
        if (std::exchange(workspace_.dataProblems, problems) != problems)
          emit workspace_.dataProblemsChanged();
        emit changed();
      });
}

void useDataFile(Workspace& workspace, const DataProblem& problem, const Path& found, QObject* receiver) {
  const QString name = pathToQt(found.filename());
  workspace.jobs.run(
      receiver, DataWatch::tr("Reading %1").arg(name), Lane::Interactive,
      [found](Progress&) { return dataFile(found); },
      [&workspace, name, old = problem.path](const DataFile& file) {
        workspace.document.edit(DataWatch::tr("Use %1").arg(name),
                                [&](Study& study) { replaceData(study, old, file); });
      });
}

}  // namespace logodds
