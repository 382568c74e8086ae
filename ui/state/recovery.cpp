#include "ui/state/recovery.h"

#include <QDir>
#include <QUuid>

#include "core/io/text.h"
#include "core/study/document/study_data.h"
#include "core/study/document/study_file.h"
#include "ui/state/text.h"

namespace logodds {
namespace {

Path recoveryFolder() {
  return dataFolder() / "recovery";
}

/// Holds the path of the study's own file, a NUL, and the version of it that the changes began from.
Path originOf(Path copy) {
  return copy.replace_extension(".origin");
}

QString lockOf(Path copy) {
  return pathToQt(copy.replace_extension(".lock"));
}

std::string originText(const Document& document) {
  return document.file().string() + '\0' + document.fileVersion();
}

void writeCopy(const Path& copy, const Study& study, const std::string& origin) {
  writeFile(originOf(copy), origin);
  writeFile(copy, studyText(study, copy));
}

void removeCopy(const Path& copy) {
  QFile::remove(copy);
  QFile::remove(originOf(copy));
}

}  // namespace

Recovery::Recovery(Workspace& workspace)
    : workspace_(workspace),
      copy_(recoveryFolder() /
            QUuid::createUuid().toString(QUuid::Id128).toStdString().append(kStudyExtension)),
      lock_(lockOf(copy_)) {
  delay_.setSingleShot(true);
  delay_.setInterval(std::chrono::seconds(1));
  const auto writeSoon = [this] {
    if (!delay_.isActive()) delay_.start();
  };
  connect(&workspace.document, &Document::changed, this, writeSoon);
  connect(&workspace.document.undoStack(), &QUndoStack::cleanChanged, this, writeSoon);
  connect(&delay_, &QTimer::timeout, this, [this] { workspace_.notes.attempt([this] { update(); }); });
}

Recovery::~Recovery() {
  if (writing_) {
    workspace_.jobs.pool().cancel(writing_);
    writing_->waitFor(std::chrono::minutes(1));
  }
  removeCopy(copy_);
}

void Recovery::claim() {
  makeFolder(recoveryFolder());
  if (!lock_.isLocked()) lock_.tryLock();
}

void Recovery::update() {
  if (writing_ && !writing_->hasEnded()) return delay_.start();
  const Document& document = workspace_.document;
  if (!document.isModified()) return removeCopy(copy_);
  claim();
  writing_ = workspace_.jobs.run(
      this, tr("Keeping a copy of unsaved changes"), Lane::Interactive,
      [copy = copy_, study = workspace_.document.studyWithView(), origin = originText(document)](Progress&) {
        writeCopy(copy, study, origin);
      },
      [] {});
}

bool Recovery::restore() {
  const QDir folder(pathToQt(recoveryFolder()));
  for (const QFileInfo& entry :
       folder.entryInfoList({'*' + toQt(kStudyExtension)}, QDir::Files, QDir::Time)) {
    const Path left = toPath(entry.filePath());
    QLockFile lock(lockOf(left));
    lock.setStaleLockTime(0);  // only a process that is gone gives up its lock
    if (!lock.tryLock()) continue;
    const bool isOpen = workspace_.notes.attempt([&] {
      const std::string origin = readFile(originOf(left));
      std::string_view version = origin;
      const Path file = takeField(version, '\0');
      workspace_.document.reset(loadStudy(left), file, std::string(version));
      workspace_.document.undoStack().resetClean();
      claim();
      writeCopy(copy_, workspace_.document.studyWithView(), originText(workspace_.document));
    });
    if (!isOpen) continue;
    removeCopy(left);
    workspace_.notes.add(
        tr("LogOdds did not close properly. Your unsaved changes are back; save to keep them."));
    return true;
  }
  return false;
}

}  // namespace logodds
