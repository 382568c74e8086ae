#include "ui/widgets/file_dialogs.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

#include "core/base/error.h"
#include "ui/state/text.h"
#include "ui/widgets/waiting.h"

namespace logodds {
namespace {

constexpr const char* kLastFolderKey = "lastFolder";

std::vector<Path> runFileDialog(QWidget* parent, const QString& title, const QString& filter,
                                QFileDialog::FileMode mode, const QString& suggestedName = {}) {
  QFileDialog dialog(parent, title, QSettings().value(kLastFolderKey).toString(), filter);
  dialog.setFileMode(mode);
  if (mode == QFileDialog::AnyFile) {
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestedName).suffix());
    dialog.selectFile(QString(suggestedName).replace('/', '_'));
  }
  if (dialog.exec() != QDialog::Accepted) return {};
  std::vector<Path> chosen;
  for (const QString& name : dialog.selectedFiles()) chosen.push_back(toPath(name));
  if (!chosen.empty()) QSettings().setValue(kLastFolderKey, pathToQt(chosen.front().parent_path()));
  return chosen;
}

std::optional<Path> firstOf(const std::vector<Path>& paths) {
  return paths.empty() ? std::nullopt : std::optional(paths.front());
}

}  // namespace

std::optional<Path> askForFile(QWidget* parent, const QString& title, const QString& filter) {
  return firstOf(runFileDialog(parent, title, filter, QFileDialog::ExistingFile));
}

std::vector<Path> askForFiles(QWidget* parent, const QString& title, const QString& filter) {
  return runFileDialog(parent, title, filter, QFileDialog::ExistingFiles);
}

std::optional<Path> askForFolder(QWidget* parent, const QString& title) {
  return firstOf(runFileDialog(parent, title, {}, QFileDialog::Directory));
}

bool saveAs(QWidget* parent, const QString& title, const QString& suggestedName, const QString& filter,
            const std::function<void(const Path&)>& write) {
  const auto file = firstOf(runFileDialog(parent, title, filter, QFileDialog::AnyFile, suggestedName));
  if (!file) return false;
  try {
    write(*file);
    return true;
  } catch (const std::exception&) {
    // A failed save must not be overlooked, so this one error interrupts.
    QMessageBox box(QMessageBox::Warning, title, toQt(describeCurrentException()), QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
    return false;
  }
}

void writeInBackground(QWidget* parent, const Path& file, const std::function<std::string()>& bytes) {
  waitFor(parent, QCoreApplication::translate("Files", "Writing %1").arg(pathToQt(file.filename())),
          [&](Progress& progress) {
            const std::string made = bytes();
            progress.check();
            writeFile(file, made);
          });
}

}  // namespace logodds
