#include "ui/shell/sidebar.h"

#include <QAction>
#include <QHeaderView>
#include <QScrollBar>
#include <QToolButton>

#include "core/formats/line_reader.h"
#include "ui/pages/compare/export_dialog.h"
#include "ui/pages/compare/matrix_editor.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/data_questions.h"
#include "ui/widgets/file_dialogs.h"

namespace logodds {
namespace {

constexpr int kPartRole = Qt::UserRole;
constexpr int kNameRole = Qt::UserRole + 1;
constexpr int kProblemRole = Qt::UserRole + 2;

constexpr std::array kListedParts{
    StudyPart::Alignments, StudyPart::Library,         StudyPart::Reference,         StudyPart::OutsideHits,
    StudyPart::Matrix,     StudyPart::SearchBenchmark, StudyPart::AlignmentBenchmark};

QString tipOfItem(const Study& study, StudyPart part, const QString& name) {
  constexpr qsizetype kMostLines = 8;
  QStringList lines{name};
  for (const DataFile& file : filesOfItem(study, part, name.toStdString()))
    lines << (isResource(file.path) ? Sidebar::tr("Built in") : pathToQt(file.path));
  if (lines.size() > kMostLines) lines = lines.first(kMostLines) << QStringLiteral("…");
  return lines.join('\n');
}

}  // namespace

Sidebar::Sidebar(Workspace& workspace) : workspace_(workspace), watch_(new DataWatch(workspace, this)) {
  describeControl(this, "sidebar", tr("Contents of the study"), {});
  setFrameShape(NoFrame);
  setHeaderHidden(true);
  setColumnCount(2);
  header()->setStretchLastSection(false);
  header()->setMinimumSectionSize(1);
  header()->setSectionResizeMode(0, QHeaderView::Stretch);
  header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
  setRootIsDecorated(false);
  setItemsExpandable(false);
  setIndentation(10);
  setTextElideMode(Qt::ElideMiddle);
  setEditTriggers(NoEditTriggers);
  addActions();
  fill();

  const auto revealCurrent = [this] {
    if (const auto entry = currentEntry()) workspace_.reveal(entry->part, entry->name);
  };
  connect(this, &QTreeWidget::itemClicked, this, revealCurrent);
  connect(this, &QTreeWidget::itemActivated, this, revealCurrent);
  connect(this, &QTreeWidget::currentItemChanged, this, &Sidebar::enableActions);
  connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
    // Later, as renaming replaces the item whose signal this is.
    const auto renameIt = [this, entry = *entryOf(item), name = item->text(0)] { rename(entry, name); };
    QMetaObject::invokeMethod(this, renameIt, Qt::QueuedConnection);
  });
  connect(&workspace.document, &Document::changed, this, &Sidebar::fillIfChanged);
  connect(&workspace, &Workspace::revealRequested, this, &Sidebar::select);
  connect(watch_, &DataWatch::changed, this, &Sidebar::fill);
}

void Sidebar::addActions() {
  setContextMenuPolicy(Qt::ActionsContextMenu);
  const auto add = [this](const char* id, const QString& text, const QKeySequence& key,
                          std::function<bool(const Entry&)> applies, std::function<void(const Entry&)> run) {
    QAction* action = addAction(text, key, this, [this, run = std::move(run)] {
      if (const auto entry = currentEntry()) workspace_.notes.attempt([&] { run(*entry); });
    });
    action->setObjectName(id);
    action->setShortcutContext(Qt::WidgetShortcut);
    appliesTo_.emplace_back(action, std::move(applies));
  };
  const auto always = [](const Entry&) { return true; };
  const auto isMatrix = [](const Entry& entry) { return entry.part == StudyPart::Matrix; };
  const auto isLibrary = [](const Entry& entry) { return entry.part == StudyPart::Library; };

  add(
      "locateFile", tr("Locate the File…"), {}, [this](const Entry&) { return currentProblem() != nullptr; },
      [this](const Entry&) { locateData(workspace_, *currentProblem(), this); });
  add(
      "locateFolder", tr("Locate the Folder…"), {},
      [this](const Entry& entry) {
        return currentProblem() &&
               (entry.part == StudyPart::Alignments || entry.part == StudyPart::Reference);
      },
      [this](const Entry&) { locateData(workspace_, *currentProblem(), this, true); });
  add(
      "acceptFile", tr("Use the File as It Is Now"), {},
      [this](const Entry&) { return currentProblem() && !currentProblem()->missing; },
      [this](const Entry&) { useDataFile(workspace_, *currentProblem(), currentProblem()->path, this); });
  add("editCopyOfItem", tr("Edit a Copy"), {}, isMatrix,
      [this](const Entry& entry) { editCopyOf(workspace_, entry.name); });
  add("exportItem", tr("Export…"), {}, isMatrix, [this](const Entry& entry) {
    ExportDialog(workspace_, workspace_.document.matrix(entry.name).value(), this).exec();
  });
  add("chooseLabels", tr("Choose a Label Table…"), {}, isLibrary, [this](const Entry&) { chooseLabels(); });
  add("renameItem", tr("Rename"), Qt::Key_F2, always, [this](const Entry&) { editItem(currentItem()); });
  add("removeItem", tr("Remove from the Study"), QKeySequence::Delete, always, [this](const Entry& entry) {
    workspace_.document.edit(tr("Remove %1").arg(toQt(entry.name)),
                             [&](Study& study) { removeItem(study, entry.part, entry.name); });
  });
}

void Sidebar::enableActions() {
  const std::optional<Entry> entry = currentEntry();
  for (const auto& [action, applies] : appliesTo_) action->setVisible(entry && applies(*entry));
}

void Sidebar::fillIfChanged() {
  QList<QStringList> tips;
  for (const StudyPart part : kListedParts) {
    tips.emplace_back();
    for (const QString& name : workspace_.document.names(part))
      tips.last() << tipOfItem(workspace_.document.study(), part, name);
  }
  if (std::exchange(listed_, tips) != tips) fill();
}

void Sidebar::fill() {
  const QSignalBlocker quiet(this);
  const std::optional<Entry> before = currentEntry();
  const int scrolled = verticalScrollBar()->value();
  const auto holds = [this](StudyPart part) { return !workspace_.document.names(part).isEmpty(); };
  const auto addList = [this](StudyPart part, const QString& title, const QString& tip) {
    addEntries(addSection(title, tip, part), part);
  };
  clear();
  addList(StudyPart::Alignments, tr("Alignments"), tr("Databases of alignments to derive matrices from"));
  addList(StudyPart::Library, tr("Libraries"), tr("Sequences to search; with labels, also to benchmark on"));
  if (holds(StudyPart::Reference))
    addList(StudyPart::Reference, tr("References"), tr("Trusted alignments to judge multiple alignments by"));
  if (holds(StudyPart::OutsideHits))
    addList(StudyPart::OutsideHits, tr("Other programs' hits"),
            tr("Another program's search of a library against itself"));
  addList(StudyPart::Matrix, tr("Matrices"),
          tr("The study's own matrices. The built-in ones need no adding."));
  if (holds(StudyPart::SearchBenchmark))
    addEntries(addSection(tr("Search benchmarks"), {}, std::nullopt), StudyPart::SearchBenchmark);
  if (holds(StudyPart::AlignmentBenchmark))
    addEntries(addSection(tr("Alignment benchmarks"), {}, std::nullopt), StudyPart::AlignmentBenchmark);
  expandAll();
  if (before) select(before->part, before->name);
  verticalScrollBar()->setValue(scrolled);
  enableActions();
}

QTreeWidgetItem* Sidebar::addSection(const QString& title, const QString& tip,
                                     std::optional<StudyPart> addsTo) {
  auto* section = new QTreeWidgetItem(this, {title});
  QFont bold = font();
  bold.setBold(true);
  section->setFont(0, bold);
  section->setFlags(Qt::ItemIsEnabled);
  section->setToolTip(0, plainTip(tip));
  section->setSizeHint(0, {0, fontMetrics().height() * 2});
  if (addsTo) {
    const QString label = tr("Add to %1").arg(title);
    auto* button =
        described(new QToolButton, "add" + QString::number(static_cast<int>(*addsTo)), label, label);
    button->setText(QStringLiteral("+"));
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);  // the File menu has the same, with shortcuts
    connect(
        button, &QToolButton::clicked, this, [this, part = *addsTo] { workspace_.askForData(part); },
        Qt::QueuedConnection);
    setItemWidget(section, 1, button);
  }
  section->setFirstColumnSpanned(!addsTo);
  return section;
}

void Sidebar::addEntries(QTreeWidgetItem* section, StudyPart part) {
  for (const QString& name : workspace_.document.names(part)) {
    const auto addRow = [&](QTreeWidgetItem* parent, const QString& text, const QString& tip) {
      auto* row = new QTreeWidgetItem(parent, {text});
      row->setData(0, kPartRole, static_cast<int>(part));
      row->setData(0, kNameRole, name);
      row->setToolTip(0, plainTip(tip));
      row->setSizeHint(0, {0, fontMetrics().height() + 8});
      row->setFirstColumnSpanned(true);
      return row;
    };
    QTreeWidgetItem* item = addRow(section, name, tipOfItem(workspace_.document.study(), part, name));
    item->setFlags(item->flags() | Qt::ItemIsEditable);
    for (int place = 0; place < std::ssize(watch_->problems()); ++place) {
      const DataProblem& problem = watch_->problems()[place];
      if (problem.part != part || toQt(problem.name) != name) continue;
      const QString text = problem.missing ? tr("⚠ missing: %1") : tr("⚠ changed: %1");
      QTreeWidgetItem* warning = addRow(item, text.arg(pathToQt(problem.path.filename())),
                                        toQt(problem.message()) + '\n' + tr("Right-click to mend it."));
      warning->setForeground(0, palette().brightText());
      for (QTreeWidgetItem* row : {item, warning}) row->setData(0, kProblemRole, place);
    }
  }
}

void Sidebar::select(StudyPart part, const std::string& name) {
  const auto isIt = [&](const QTreeWidgetItem* item) {
    return item && item->data(0, kPartRole) == static_cast<int>(part) &&
           item->data(0, kNameRole) == toQt(name);
  };
  for (QTreeWidgetItemIterator item(this); *item && !isIt(currentItem()); ++item)
    if (isIt(*item)) setCurrentItem(*item);
}

std::optional<Sidebar::Entry> Sidebar::entryOf(const QTreeWidgetItem* item) {
  if (!item || !item->parent()) return std::nullopt;
  return Entry{static_cast<StudyPart>(item->data(0, kPartRole).toInt()),
               item->data(0, kNameRole).toString().toStdString()};
}

const DataProblem* Sidebar::currentProblem() const {
  const QVariant place = currentItem() ? currentItem()->data(0, kProblemRole) : QVariant();
  return place.isValid() ? &watch_->problems().at(place.toInt()) : nullptr;
}

void Sidebar::rename(const Entry& entry, const QString& newName) {
  const std::string name = newName.trimmed().toStdString();
  const bool renamed = workspace_.notes.attempt([&] {
    workspace_.document.edit(tr("Rename %1").arg(toQt(entry.name)),
                             [&](Study& study) { renameItem(study, entry.part, entry.name, name); });
  });
  fill();
  if (renamed) select(entry.part, name);
}

void Sidebar::chooseLabels() {
  const QString title = tr("Choose a Label Table");
  const LibrarySource library = *findNamed(workspace_.document.study().libraries, currentEntry()->name);
  const std::optional<Path> path = askForFile(this, title);
  if (!path) return;
  workspace_.jobs.run(
      this, tr("Reading %1").arg(pathToQt(path->filename())), Lane::Interactive,
      [source = library, path, cache = &workspace_.libraries](Progress& progress) mutable {
        source.labels = dataFile(*path);
        cache->load(source, progress);
        return source;
      },
      [this, title](const LibrarySource& source) {
        workspace_.document.edit(title, [&](Study& study) {
          if (LibrarySource* held = findNamed(study.libraries, source.name)) *held = source;
        });
      });
}

void Sidebar::changeEvent(QEvent* event) {
  QTreeWidget::changeEvent(event);
  if (event->type() == QEvent::FontChange || event->type() == QEvent::PaletteChange)
    QMetaObject::invokeMethod(this, &Sidebar::fill, Qt::QueuedConnection);
}

}  // namespace logodds
