#include "ui/widgets/data_questions.h"

#include <QInputDialog>

#include "ui/state/data_import.h"
#include "ui/state/data_watch.h"
#include "ui/state/text.h"
#include "ui/widgets/file_dialogs.h"

namespace logodds {

void locateData(Workspace& workspace, const DataProblem& problem, QWidget* parent, bool isFolder) {
  const DataProblem asked = problem;  // the caller's may go while the dialog is open
  const QString title = Workspace::tr("Locate %1").arg(pathToQt(asked.path.filename()));
  if (const auto found = isFolder ? askForFolder(parent, title) : askForFile(parent, title))
    useDataFile(workspace, asked, *found, parent);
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
       askForFiles(parent, Workspace::tr("Tabular Hits of BLAST, SSEARCH, MMseqs2 or DIAMOND")))
    addHits(workspace, file, libraries, parent);
}

}  // namespace logodds
