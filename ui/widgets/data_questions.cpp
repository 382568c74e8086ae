#include "ui/widgets/data_questions.h"

#include <QDialogButtonBox>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

#include "core/formats/matrices/matrix_reader.h"
#include "core/formats/matrices/model_file.h"
#include "core/study/run/library_cache.h"
#include "ui/state/data_import.h"
#include "ui/state/data_watch.h"
#include "ui/state/text.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/waiting.h"

namespace logodds {
namespace {

/// The chosen entries of a file, each as FILE:NAME.
std::vector<Path> askForEntries(const Path& file, const std::vector<MatrixEntry>& entries, QWidget* parent) {
  QDialog dialog(parent);
  dialog.setWindowTitle(pathToQt(file.filename()));
  auto* filter = new QLineEdit;
  filter->setPlaceholderText(Workspace::tr("Find by title or author"));
  filter->setAccessibleName(filter->placeholderText());
  auto* list = new QListWidget;
  list->setAccessibleName(Workspace::tr("Matrices"));
  list->setSelectionMode(QAbstractItemView::MultiSelection);
  list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  list->setWordWrap(true);
  for (const MatrixEntry& entry : entries) list->addItem(toQt(entry.title + " – " + entry.accession));
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  QPushButton* accept = buttons->button(QDialogButtonBox::Ok);
  accept->setEnabled(false);
  auto* layout = new QVBoxLayout(&dialog);
  layout->addWidget(
      new QLabel(Workspace::tr("The file holds %1 matrices. Which do you want?").arg(entries.size())));
  for (QWidget* widget : std::initializer_list<QWidget*>{filter, list, buttons}) layout->addWidget(widget);
  QObject::connect(filter, &QLineEdit::textChanged, list, [list](const QString& text) {
    for (int row = 0; row < list->count(); ++row)
      list->setRowHidden(row, !list->item(row)->text().contains(text, Qt::CaseInsensitive));
  });
  QObject::connect(list, &QListWidget::itemSelectionChanged, accept,
                   [=] { accept->setEnabled(!list->selectedItems().isEmpty()); });
  QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
  QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
  dialog.resize(760, 520);
  std::vector<Path> chosen;
  if (dialog.exec() == QDialog::Accepted)
    for (const QListWidgetItem* item : list->selectedItems())
      chosen.emplace_back(file.string() + ':' + entries[list->row(item)].accession);
  return chosen;
}

}  // namespace

void locateData(Workspace& workspace, const DataProblem& problem, QWidget* parent, bool isFolder) {
  const DataProblem asked = problem;  // the caller's may go while the dialog is open
  const QString title = Workspace::tr("Locate %1").arg(pathToQt(asked.path.filename()));
  if (const auto found = isFolder ? askForFolder(parent, title) : askForFile(parent, title))
    useDataFile(workspace, asked, *found, parent);
}

void askForLabels(Workspace& workspace, const std::string& library, QWidget* parent) {
  const QString title = Workspace::tr("Choose a Label Table");
  const LibrarySource unlabelled = *findNamed(workspace.document.study().libraries, library);
  const std::optional<Path> path = askForFile(parent, title);
  if (!path) return;
  workspace.jobs.run(
      parent, Workspace::tr("Reading %1").arg(pathToQt(path->filename())), Lane::Interactive,
      [source = unlabelled, path](Progress& progress) mutable {
        source.labels = dataFile(*path);
        loadLibrary(source, progress);
        return source;
      },
      [&document = workspace.document, title](const LibrarySource& source) {
        document.edit(title, [&](Study& study) {
          if (LibrarySource* held = findNamed(study.libraries, source.name)) *held = source;
        });
      });
}

void addMatrices(Workspace& workspace, const std::vector<Path>& files, QWidget* parent) {
  for (const Path& file : files) {
    workspace.notes.attempt([&] {
      std::vector<MatrixEntry> entries;
      bool isModel = false;
      const auto list = [&](Progress& progress) {
        LineReader lines(file, progress);
        isModel = startsModel(lines.start());
        if (!isModel) entries = matrixEntries(lines);
      };
      if (!waitFor(parent, Workspace::tr("Reading %1").arg(pathToQt(file.filename())), list)) return;
      if (isModel) return workspace.openOn("build", {file});
      importData(workspace, StudyPart::Matrix,
                 entries.size() > 1 ? askForEntries(file, entries, parent) : std::vector{file});
    });
  }
}

void addHits(Workspace& workspace, const Path& file, const QStringList& libraries, QWidget* parent) {
  if (libraries.isEmpty())
    return workspace.notes.addError(
        Workspace::tr("%1 holds hits. Add the library that was searched first.").arg(pathToQt(file)));
  bool accepted = true;
  const QString library =
      libraries.size() == 1
          ? libraries.first()
          : QInputDialog::getItem(parent, pathToQt(file.filename()),
                                  Workspace::tr("Which library was searched against itself?"), libraries,
                                  static_cast<int>(libraries.size()) - 1, false, &accepted);
  if (accepted) importHits(workspace, file, library.toStdString());
}

void askForHits(Workspace& workspace, const QStringList& libraries, QWidget* parent) {
  for (const Path& file :
       askForFiles(parent, Workspace::tr("Tabular Hits of BLAST, SSEARCH, MMseqs2, DIAMOND or HMMER")))
    addHits(workspace, file, libraries, parent);
}

}  // namespace logodds
