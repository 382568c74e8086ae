#include "ui/shell/status_bar.h"

#include <QAction>
#include <QDockWidget>
#include <QLabel>
#include <QTimer>
#include <QToolButton>

#include "ui/shell/job_panel.h"
#include "ui/state/workspace.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/look.h"

namespace logodds {
namespace {

QToolButton* buttonFor(QDockWidget& dock, const QString& name, const QString& icon, const QString& tip) {
  auto* button = described(new QToolButton, name, dock.windowTitle(), tip);
  button->setText(dock.windowTitle());
  button->setIcon(themedIcon(icon, QPalette::PlaceholderText));
  button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  button->setAutoRaise(true);
  button->setCheckable(true);
  QObject::connect(button, &QToolButton::clicked, &dock, &QWidget::setVisible);
  QObject::connect(dock.toggleViewAction(), &QAction::toggled, button, &QToolButton::setChecked);
  return button;
}

/// Shows each new note for a while, as its panel is usually closed.
QLabel* latestNoteLabel(const Notes& notes) {
  QLabel* label = plainLabel({}, "latestNote");
  label->setWordWrap(false);
  auto* expiry = new QTimer(label);
  expiry->setSingleShot(true);
  expiry->setInterval(std::chrono::seconds(10));
  QObject::connect(expiry, &QTimer::timeout, label, &QLabel::clear);
  QObject::connect(&notes, &Notes::changed, label, [=, &notes] {
    const QString text = notes.all().empty() ? QString() : notes.all().back().text.simplified();
    label->setText(label->fontMetrics().elidedText(text, Qt::ElideMiddle, label->window()->width() / 3));
    expiry->start();
  });
  return label;
}

}  // namespace

StatusBar::StatusBar(Workspace& workspace, JobPanel& jobs, QDockWidget& jobDock, QDockWidget& notesDock) {
  setSizeGripEnabled(false);
  setType(this, Type::Control);
  setContentsMargins(kTightSpace, 0, kSpace, 0);
  QToolButton* jobButton =
      buttonFor(jobDock, "jobsButton", "list-task", tr("Show all jobs, and change their order"));
  QToolButton* notesButton = buttonFor(notesDock, "notesButton", "chat-left-text",
                                       tr("Show errors, and what was mapped or skipped"));
  auto* current = new JobRow(workspace.jobs.pool(), false);
  current->setObjectName("currentJob");
  addWidget(jobButton);
  addWidget(current, 1);
  addPermanentWidget(latestNoteLabel(workspace.notes));
  addPermanentWidget(notesButton);

  connect(current, &JobRow::steered, &jobs, &JobPanel::refresh);
  connect(&jobs, &JobPanel::listed, this, [=](const std::vector<JobPool::JobPointer>& list) {
    jobButton->setText(list.empty() ? tr("Jobs") : tr("Jobs: %1").arg(list.size()));
    current->showJob(list.empty() ? nullptr : list.front());
  });
  const auto countNotes = [notesButton, &workspace] {
    const size_t count = workspace.notes.all().size();
    notesButton->setText(count == 0 ? tr("Notes") : tr("Notes: %1").arg(count));
  };
  connect(&workspace.notes, &Notes::changed, this, countNotes);
  countNotes();
}

}  // namespace logodds
