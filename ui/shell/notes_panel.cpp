#include "ui/shell/notes_panel.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QTimer>

#include "ui/widgets/controls.h"
#include "ui/widgets/look.h"

namespace logodds {

NotesPanel::NotesPanel(Notes& notes) : notes_(notes) {
  describeControl(this, "notesPanel", tr("Notes"), {});
  setFrameShape(NoFrame);
  setWordWrap(true);
  setSpacing(2);
  setLayoutMode(Batched);
  setIconSize({16, 16});
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setVerticalScrollMode(ScrollPerPixel);
  setSelectionMode(ExtendedSelection);
  setContextMenuPolicy(Qt::ActionsContextMenu);
  addAction(tr("Copy"), QKeySequence::Copy, this, [this] {
    QStringList lines;
    for (const QListWidgetItem* item : selectedItems()) lines << item->text();
    QGuiApplication::clipboard()->setText(lines.join('\n'));
  })->setShortcutContext(Qt::WidgetShortcut);
  addAction(tr("Clear All"), &notes, &Notes::clear)->setObjectName("clearNotes");
  // Once for all the notes of a job, which may be thousands.
  auto* soon = new QTimer(this);
  soon->setSingleShot(true);
  connect(soon, &QTimer::timeout, this, &NotesPanel::fill);
  connect(&notes, &Notes::changed, soon, qOverload<>(&QTimer::start));
  fill();
}

void NotesPanel::fill() {
  clear();
  const QIcon error = themedIcon("x-circle", QPalette::BrightText);
  const QIcon remark = themedIcon("info-circle", QPalette::PlaceholderText);
  for (const Notes::Note& note : notes_.all())
    insertItem(0, new QListWidgetItem(note.isError ? error : remark, note.text));
}

}  // namespace logodds
