#include "ui/shell/study_files.h"

#include <QInputDialog>
#include <QMessageBox>
#include <QProgressDialog>
#include <QSettings>

#include <map>

#include "core/formats/file_kind.h"
#include "core/study/plan.h"
#include "core/study/study_file.h"
#include "ui/shell/preferences.h"
#include "ui/state/data_import.h"
#include "ui/state/text.h"
#include "ui/widgets/file_dialogs.h"

namespace logodds {
namespace {

QString studyFilter() {
  return StudyFiles::tr("Studies (*.logodds);;All files (*)");
}

}  // namespace

StudyFiles::StudyFiles(Workspace& workspace, QWidget* window)
    : QObject(window), workspace_(workspace), window_(window) {
  connect(&workspace, &Workspace::dataRequested, this, &StudyFiles::askForData);
  connect(&workspace, &Workspace::studyRequested, this, &StudyFiles::start);
}

void StudyFiles::take(const std::vector<Path>& paths) {
  std::map<FileKind, std::vector<Path>> byKind;
  for (const Path& path : paths) workspace_.notes.attempt([&] { byKind[kindOfFile(path)].push_back(path); });
  if (const std::vector<Path>& studies = byKind[FileKind::Study]; !studies.empty()) {
    open(studies.front());
    if (studies.size() > 1)
      workspace_.notes.add(
          tr("A window holds one study, so only %1 was opened.").arg(pathToQt(studies.front())));
  }
  importData(workspace_, StudyPart::Alignments, byKind[FileKind::Alignments]);
  importData(workspace_, StudyPart::Library, byKind[FileKind::Sequences]);
  importData(workspace_, StudyPart::Reference, byKind[FileKind::References]);
  importData(workspace_, StudyPart::Matrix, byKind[FileKind::Matrix]);
  for (const Path& path : byKind[FileKind::Hits]) addHits(path);
}

void StudyFiles::askForData(StudyPart part) {
  if (part == StudyPart::OutsideHits) {
    for (const Path& path : askForFiles(window_, tr("Add Hits of Another Program"))) addHits(path);
  } else if (part == StudyPart::Reference) {
    if (const auto folder = askForFolder(window_, tr("Add Reference Alignments")))
      importData(workspace_, part, {*folder});
  } else {
    const QString title = part == StudyPart::Alignments ? tr("Add Alignments")
                          : part == StudyPart::Library  ? tr("Add Library")
                                                        : tr("Import Matrix");
    importData(workspace_, part, askForFiles(window_, title));
  }
}

void StudyFiles::addHits(const Path& path) {
  const QStringList libraries = workspace_.document.names(StudyPart::Library);
  if (libraries.isEmpty())
    return workspace_.notes.addError(
        tr("%1 holds hits. Add the library that was searched first.").arg(pathToQt(path)));
  bool accepted = true;
  const QString library =
      libraries.size() == 1
          ? libraries.first()
          : QInputDialog::getItem(window_, pathToQt(path.filename()),
                                  tr("Which library was searched against itself?"), libraries,
                                  static_cast<int>(libraries.size()) - 1, false, &accepted);
  if (accepted) importHits(workspace_, path, library.toStdString());
}

void StudyFiles::askForStudy() {
  if (const auto file = askForFile(window_, tr("Open Study"), studyFilter())) open(*file);
}

void StudyFiles::open(const Path& file) {
  workspace_.notes.attempt([&] {
    loadStudy(file);  // a file that cannot be opened should not cost a question about saving
    if (!mayClose()) return;
    replace(loadStudy(file), std::filesystem::absolute(file));
    remember(workspace_.document.file());
  });
}

void StudyFiles::start(const Study& study) {
  if (mayClose()) replace(study, {});
}

void StudyFiles::replace(Study study, const Path& file) {
  workspace_.jobs.cancelWork();
  workspace_.document.reset(std::move(study), file);
}

bool StudyFiles::save() {
  Document& document = workspace_.document;
  if (document.file().empty()) return saveAs();
  return workspace_.notes.attempt([&] {
    saveStudy(document.study(), document.file());
    document.markSaved(document.file());
  });
}

bool StudyFiles::saveAs() {
  return logodds::saveAs(window_, tr("Save Study"), studyName() + toQt(kStudyExtension), studyFilter(),
                         [this](const Path& file) {
                           if (file != workspace_.document.file()) copyResultsTo(file);
                           saveStudy(workspace_.document.study(), file);
                           workspace_.document.markSaved(file);
                           remember(file);
                         });
}

void StudyFiles::copyResultsTo(const Path& file) {
  QProgressDialog waiting(tr("Copying the results…"), tr("Skip"), 0, 0, window_);
  const auto job = workspace_.jobs.run(
      this, waiting.labelText(), Lane::Interactive,
      [study = workspace_.document.study(), from = workspace_.document.results(), file](Progress& progress) {
        copyResults(study, from, ResultStore::of(file), progress);
      },
      [] {});
  if (job->waitFor(std::chrono::milliseconds(300))) return;
  connect(&workspace_.jobs, &JobBridge::ended, &waiting, [&] {
    if (job->hasEnded()) waiting.accept();
  });
  if (waiting.exec() != QDialog::Accepted) workspace_.jobs.pool().cancel(job);
}

bool StudyFiles::mayClose() {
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
