#include "ui/shell/study_files.h"

#include <QApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSettings>

#include <map>
#include <thread>

#include "core/base/error.h"
#include "core/formats/file_kind.h"
#include "core/io/input_guard.h"
#include "core/study/document/example_study.h"
#include "core/study/document/study_file.h"
#include "core/study/run/plan.h"
#include "ui/state/data_import.h"
#include "ui/state/preferences.h"
#include "ui/state/text.h"
#include "ui/widgets/alphabet_dialog.h"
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
  // Polled, as file watchers miss what other machines write to a shared folder.
  // Queued, as the question comes from the end of a job.
  connect(
      &workspace_, &Workspace::lettersRequested, this,
      [this](const LettersQuestion& question) { askAboutLetters(question, window_); }, Qt::QueuedConnection);
  auto* timer = new QTimer(this);
  connect(timer, &QTimer::timeout, this, &StudyFiles::lookForChange);
  timer->start(std::chrono::seconds(1));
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
  if (!byKind[FileKind::Model].empty()) workspace_.openOn("build", byKind[FileKind::Model]);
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

std::optional<StudyFiles::Loaded> StudyFiles::load(const Path& file) {
  const QScopedValueRollback inUse(isUsingFile_, true);
  Loaded loaded;
  const bool isWhole =
      waitFor(window_, tr("Opening %1").arg(pathToQt(file.filename())), [&](Progress& progress) {
        loaded.version = versionOf(file);  // first, so that a change in between is noticed later
        loaded.study = loadStudy(file);
        progress.check();
      });
  return isWhole ? std::optional(std::move(loaded)) : std::nullopt;
}

bool StudyFiles::open(const Path& file) {
  bool isOpen = false;
  workspace_.notes.attempt([&] {
    // First, as a file that cannot be opened should not cost a question about saving.
    std::optional<Loaded> loaded = load(file);
    if (!loaded || !mayClose()) return;
    // The changes may just have been saved to this very file.
    if (versionOf(file) != loaded->version) loaded = load(file);
    if (!loaded) return;
    replace(std::move(loaded->study), std::filesystem::absolute(file), loaded->version);
    remember(workspace_.document.file());
    isOpen = true;
  });
  return isOpen;
}

void StudyFiles::start(const Study& study) {
  if (mayClose()) replace(study);
}

void StudyFiles::startExample() {
  Study example;
  waitFor(window_, tr("Making the example"), [&](Progress&) { example = exampleStudy(translated); });
  start(example);
}

void StudyFiles::replace(Study study, const Path& file, const std::string& version) {
  workspace_.jobs.cancelWork();
  workspace_.notes.clear();
  workspace_.document.reset(std::move(study), file, version);
}

bool StudyFiles::save() {
  const Document& document = workspace_.document;
  const Path file = document.file();
  if (file.empty()) return saveAs();
  bool isSaved = false;
  workspace_.notes.attempt([&] {
    std::error_code ignored;
    isSaved = write(file, exists(file, ignored) ? document.fileVersion() : "") ||
              (document.isModified() ? askAboutChange() : reload());
  });
  return isSaved;
}

bool StudyFiles::saveAs() {
  bool isSaved = false;
  // The file dialog has asked about replacing what is there now.
  const auto writeAll = [&](const Path& file) {
    const std::string version = versionOf(file);
    try {
      requireReplaceable(file);
    } catch (const UsageError&) {
      if (kindOfFile(file) != FileKind::Study) throw;
    }
    const bool isOwn = file == workspace_.document.file();
    if (!isOwn) workspace_.notes.attempt([&] { copyResultsTo(file); });
    if (!isOwn && !write(file, version))
      throw Error(file.string(), 0,
                  Message::tr("was saved by something else meanwhile, so it is not replaced"));
    isSaved = !isOwn || save();
    remember(file);
  };
  logodds::saveAs(window_, tr("Save Study"), studyName() + toQt(kStudyExtension), studyFilter(), writeAll);
  return isSaved;
}

bool StudyFiles::write(const Path& file, std::string version) {
  const QScopedValueRollback inUse(isUsingFile_, true);
  // A job may deliver a change meanwhile.
  bool isBehind = true, isWritten = true;
  const QObject listener;
  connect(&workspace_.document, &Document::changed, &listener, [&] { isBehind = true; });
  while (isWritten && std::exchange(isBehind, false))
    waitFor(window_, tr("Saving %1").arg(pathToQt(file.filename())),
            [&, study = workspace_.document.studyWithView()](Progress&) {
              const std::string text = studyText(study, file);
              isWritten = updateFile(file, std::exchange(version, checksumOfBytes(text)), text);
            });
  if (isWritten) workspace_.document.markSaved(file, version);
  return isWritten;
}

void StudyFiles::lookForChange() {
  const Document& document = workspace_.document;
  if (document.file().empty() || isUsingFile_) return;
  std::error_code missing;
  const std::tuple look(last_write_time(document.file(), missing), file_size(document.file(), missing),
                        document.isModified());
  // A dialog may have been opened for a part of the study as it is.
  if (missing || look == lastLook_ || QApplication::activeModalWidget() || QApplication::activePopupWidget())
    return;
  lastLook_ = look;
  workspace_.notes.attempt([&] {
    if (versionOf(document.file()) == document.fileVersion()) return;
    if (document.isModified())
      workspace_.notes.add(
          tr("%1 was changed outside this window. Saving will ask which changes to keep.").arg(studyName()));
    else
      reload();
  });
}

// As an edit, so that jobs go on, pages keep their places, and Undo brings back what was here.
bool StudyFiles::reload() {
  Document& document = workspace_.document;
  const Path file = document.file();
  const Study before = document.study();
  const std::optional<Loaded> loaded = load(file);
  if (!loaded || document.file() != file || document.study() != before) return false;
  document.edit(tr("Reload %1").arg(studyName()), [&](Study& study) { study = loaded->study; });
  document.markSaved(file, loaded->version);
  workspace_.notes.add(tr("%1 was changed outside this window, and has been reloaded.").arg(studyName()));
  return true;
}

bool StudyFiles::askAboutChange() {
  const Path file = workspace_.document.file();
  const std::string version = versionOf(file);
  QMessageBox box(
      QMessageBox::Warning, tr("Study Changed"),
      tr("Another window or a command has changed %1, and you have unsaved changes too.").arg(studyName()),
      QMessageBox::Cancel, window_);
  box.setTextFormat(Qt::PlainText);
  box.setInformativeText(tr("Save yours under another name to keep both."));
  const auto addButton = [&](const char* name, const QString& text, QMessageBox::ButtonRole role) {
    QPushButton* button = box.addButton(text, role);
    button->setObjectName(name);
    return button;
  };
  QPushButton* both = addButton("keepBoth", tr("Save As…"), QMessageBox::AcceptRole);
  const QPushButton* mine = addButton("keepMine", tr("Overwrite Theirs"), QMessageBox::DestructiveRole);
  const QPushButton* theirs = addButton("keepTheirs", tr("Discard Mine"), QMessageBox::DestructiveRole);
  box.setDefaultButton(both);
  box.exec();
  if (box.clickedButton() == both) return saveAs();
  if (box.clickedButton() == mine) return write(file, version) || askAboutChange();
  return box.clickedButton() == theirs && reload();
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
