#include "ui/shell/study_files.h"

#include <QMessageBox>
#include <QSettings>

#include <map>
#include <thread>

#include "core/base/error.h"
#include "core/formats/file_kind.h"
#include "core/study/example_study.h"
#include "core/study/plan.h"
#include "core/study/study_file.h"
#include "ui/shell/preferences.h"
#include "ui/state/data_import.h"
#include "ui/state/text.h"
#include "ui/widgets/data_questions.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/waiting.h"

namespace logodds {
namespace {

QString studyFilter() {
  return StudyFiles::tr("Studies (*.logodds);;All files (*)");
}

}  // namespace

StudyFiles::StudyFiles(Workspace& workspace, QWidget* window)
    : QObject(window), workspace_(workspace), window_(window) {
  connect(&workspace, &Workspace::dataRequested, this, &StudyFiles::askForData);
  connect(&workspace, &Workspace::studyRequested, this,
          [this](const Study& study) { afterDialogs(this, [this, study] { start(study); }); });
}

void StudyFiles::take(const std::vector<Path>& paths) {
  std::map<FileKind, std::vector<Path>> byKind;
  QStringList errors;
  const auto sort = [&](Progress& progress) {
    for (const Path& path : paths) {
      progress.check();
      try {
        const FileKind kind = kindOfFile(path);
        byKind[kind].push_back(path);
      } catch (const std::exception&) {
        errors << toQt(describeCurrentException());
      }
    }
  };
  if (paths.empty() || !waitFor(window_, tr("Looking at the files"), sort)) return;
  if (const std::vector<Path>& studies = byKind[FileKind::Study]; !studies.empty()) {
    if (!open(studies.front())) return;  // the other files were meant for that study
    if (studies.size() > 1)
      workspace_.notes.add(
          tr("A window holds one study, so only %1 was opened.").arg(pathToQt(studies.front())));
  }
  for (const QString& error : errors) workspace_.notes.addError(error);
  importData(workspace_, StudyPart::Alignments, byKind[FileKind::Alignments]);
  importData(workspace_, StudyPart::Library, byKind[FileKind::Sequences]);
  importData(workspace_, StudyPart::Reference, byKind[FileKind::References]);
  addMatrices(workspace_, byKind[FileKind::Matrix], window_);
  for (const Path& path : byKind[FileKind::Hits])
    addHits(workspace_, path, workspace_.document.names(StudyPart::Library), window_);
}

void StudyFiles::askForData(StudyPart part) {
  if (part == StudyPart::OutsideHits) {
    askForHits(workspace_, workspace_.document.names(StudyPart::Library), window_);
  } else if (part == StudyPart::Reference) {
    if (const auto folder = askForFolder(window_, tr("Add Reference Alignments")))
      importData(workspace_, part, {*folder});
  } else if (part == StudyPart::Matrix) {
    addMatrices(workspace_, askForFiles(window_, tr("Import Matrix")), window_);
  } else {
    const QString title = part == StudyPart::Alignments ? tr("Add Alignments") : tr("Add Library");
    importData(workspace_, part, askForFiles(window_, title));
  }
}

void StudyFiles::askForStudy() {
  if (const auto file = askForFile(window_, tr("Open Study"), studyFilter())) open(*file);
}

bool StudyFiles::open(const Path& file) {
  bool isOpen = false;
  workspace_.notes.attempt([&] {
    Study study;
    const auto load = [&] {
      return waitFor(window_, tr("Opening %1").arg(pathToQt(file.filename())), [&](Progress& progress) {
        study = loadStudy(file);
        progress.check();
      });
    };
    if (!load()) return;  // first, as a file that cannot be opened should not cost a question about saving
    const bool wasModified = workspace_.document.isModified();
    if (!mayClose()) return;
    // The changes may just have been saved to this very file.
    if (wasModified && !workspace_.document.isModified() && !load()) return;
    replace(std::move(study), std::filesystem::absolute(file));
    remember(workspace_.document.file());
    isOpen = true;
  });
  return isOpen;
}

void StudyFiles::start(const Study& study) {
  if (mayClose()) replace(study, {});
}

void StudyFiles::startExample() {
  Study example;
  waitFor(window_, tr("Making the example"), [&](Progress&) { example = exampleStudy(translated); });
  start(example);
}

void StudyFiles::replace(Study study, const Path& file) {
  workspace_.jobs.cancelWork();
  workspace_.notes.clear();
  workspace_.document.reset(std::move(study), file);
}

bool StudyFiles::save() {
  const Path file = workspace_.document.file();
  if (file.empty()) return saveAs();
  return workspace_.notes.attempt([&] { write(file); });
}

bool StudyFiles::saveAs() {
  const auto writeAll = [this](const Path& file) {
    if (file != workspace_.document.file()) workspace_.notes.attempt([&] { copyResultsTo(file); });
    write(file);
    remember(file);
  };
  return logodds::saveAs(window_, tr("Save Study"), studyName() + toQt(kStudyExtension), studyFilter(),
                         writeAll);
}

void StudyFiles::write(const Path& file) {
  // A job may deliver a change meanwhile.
  bool isBehind = true;
  const QObject listener;
  connect(&workspace_.document, &Document::changed, &listener, [&] { isBehind = true; });
  while (std::exchange(isBehind, false))
    waitFor(window_, tr("Saving %1").arg(pathToQt(file.filename())),
            [&file, study = workspace_.document.study()](Progress&) { saveStudy(study, file); });
  workspace_.document.markSaved(file);
}

void StudyFiles::copyResultsTo(const Path& file) {
  waitFor(
      window_, tr("Copying the results…"),
      [study = workspace_.document.study(), from = workspace_.document.results(), file](Progress& progress) {
        copyResults(study, from, ResultStore::of(file), progress);
      },
      tr("Skip"));
}

void StudyFiles::finishExports() {
  if (workspace_.exports().expired()) return;
  waitFor(
      window_, tr("Finishing the export"),
      [exports = workspace_.exports()](Progress& progress) {
        for (; !exports.expired(); std::this_thread::sleep_for(std::chrono::milliseconds(10)))
          progress.check();
      },
      tr("Skip"));
}

bool StudyFiles::mayClose() {
  finishExports();
  if (!workspace_.document.isModified()) return true;
  QMessageBox box(QMessageBox::Question, tr("Unsaved Changes"),
                  tr("Save the changes to %1?").arg(studyName()),
                  QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
  box.setTextFormat(Qt::PlainText);
  const int answer = box.exec();
  return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

QStringList StudyFiles::recent() {
  return QSettings().value(preference::kRecentStudies).toStringList();
}

void StudyFiles::remember(const Path& file) {
  QStringList files = recent();
  files.prepend(pathToQt(file));
  files.removeDuplicates();
  QSettings().setValue(preference::kRecentStudies, files.mid(0, 10));
}

QString StudyFiles::studyName() const {
  const Document& document = workspace_.document;
  if (!document.file().empty()) return pathToQt(document.file().stem());
  return document.study().title.empty() ? tr("Untitled") : toQt(document.study().title);
}

}  // namespace logodds
