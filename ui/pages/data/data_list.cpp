#include "ui/pages/data/data_list.h"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollBar>

#include "core/io/line_reader.h"
#include "ui/state/data_watch.h"
#include "ui/state/study_choices.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/look.h"

namespace logodds {
namespace {

constexpr int kPartRole = Qt::UserRole;
constexpr int kNameRole = Qt::UserRole + 1;
enum ListColumn { kNameColumn, kSummaryColumn, kFileColumn };

}  // namespace

DataList::DataList(Workspace& workspace) : workspace_(workspace), summaries_(workspace) {
  describeControl(this, "dataList", tr("Contents of the study"), {});
  setType(this, Type::Control);
  setFrameShape(NoFrame);
  setHeaderHidden(true);
  setColumnCount(3);
  header()->setStretchLastSection(false);
  header()->setSectionResizeMode(kSummaryColumn, QHeaderView::Stretch);
  for (const int column : {kNameColumn, kFileColumn}) header()->resizeSection(column, 20 * kWideSpace);
  setIndentation(0);
  setItemsExpandable(false);
  setAllColumnsShowFocus(true);
  setVerticalScrollMode(ScrollPerPixel);
  setTextElideMode(Qt::ElideMiddle);
  setEditTriggers(NoEditTriggers);

  connect(&summaries_, &ItemSummaries::counted, this, &DataList::summarise);
  connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
    // Later, as renaming replaces the item whose signal this is.
    const auto renameIt = [this, entry = *entryOf(item), name = item->text(kNameColumn)] {
      rename(entry, name);
    };
    QMetaObject::invokeMethod(this, renameIt, Qt::QueuedConnection);
  });
}

void DataList::fill() {
  const QSignalBlocker quiet(this);
  const std::optional<Entry> before = currentEntry();
  const int scrolled = verticalScrollBar()->value();
  clear();
  addSection(StudyPart::Alignments, tr("Alignments"), tr("Aligned families to make matrices from"),
             {{"addAlignments", tr("Add Files…")}, {"addAlignmentFolder", tr("Add a Folder…")}});
  addSection(StudyPart::Library, tr("Libraries"),
             tr("Sequences to search; with labels, also to benchmark on"), {{"addLibrary", tr("Add…")}});
  addSection(StudyPart::Matrix, tr("Matrices"),
             tr("The built-in ones can be chosen anywhere, and need no adding"),
             {{"importMatrix", tr("Import…")}, {"pasteMatrix", tr("Paste")}});
  addSection(StudyPart::Reference, tr("Reference alignments"),
             tr("Trusted alignments to judge multiple alignments by"), {{"addReferences", tr("Add…")}});
  addSection(StudyPart::OutsideHits, tr("Other programs' hits"),
             tr("Another program's search of a library against itself"), {{"addHits", tr("Add…")}});
  addSection(StudyPart::SearchBenchmark, tr("Search benchmarks"), {}, {});
  addSection(StudyPart::AlignmentBenchmark, tr("Alignment benchmarks"), {}, {});
  addSection(StudyPart::LiteratureBenchmark, tr("Literature benchmarks"), {}, {});
  expandAll();
  summarise();
  if (before) select(before->part, before->name);
  if (!before) setCurrentItem(topLevelItem(0)->child(0));
  verticalScrollBar()->setValue(scrolled);
}

void DataList::addSection(StudyPart part, const QString& title, const QString& purpose,
                          const QList<std::pair<QString, QString>>& commands) {
  const QStringList names = workspace_.document.names(part);
  if (names.isEmpty() && commands.isEmpty()) return;
  auto* section = new QTreeWidgetItem(this, {title, purpose});
  QFont bold;
  bold.setBold(true);
  section->setFont(kNameColumn, bold);
  section->setForeground(kSummaryColumn, palette().placeholderText());
  section->setFlags(Qt::ItemIsEnabled);
  section->setSizeHint(kNameColumn, {0, fontMetrics().height() + kWideSpace});
  for (int column = 0; column < columnCount(); ++column)
    section->setBackground(column, palette().alternateBase());
  QWidget* buttons = sideBySide({nullptr});
  for (const auto& [id, text] : commands) {
    QPushButton* button = quietButton(id + "Button", text);
    // Later, as what it adds replaces the button.
    connect(
        button, &QPushButton::clicked, this, [this, id = id] { workspace_.runCommand(id); },
        Qt::QueuedConnection);
    buttons->layout()->addWidget(button);
  }
  setItemWidget(section, kFileColumn, buttons);
  for (const QString& name : names) addEntry(section, {part, name.toStdString()});
}

void DataList::addEntry(QTreeWidgetItem* section, const Entry& entry) {
  const Study& study = workspace_.document.study();
  auto* item = new QTreeWidgetItem(section, {toQt(entry.name)});
  item->setData(kNameColumn, kPartRole, static_cast<int>(entry.part));
  item->setData(kNameColumn, kNameRole, toQt(entry.name));
  item->setFlags(item->flags() | Qt::ItemIsEditable);
  item->setSizeHint(kNameColumn, {0, fontMetrics().height() + kSpace + kTightSpace});
  item->setToolTip(kNameColumn, plainTip(toQt(entry.name)));
  if (entry.part == StudyPart::Matrix)
    item->setIcon(kNameColumn, seriesDot(colourPlaceOf(study, entry.name).value()));

  constexpr qsizetype kMostFiles = 8;
  QStringList names;
  QStringList paths;
  for (const DataFile& file : filesOfItem(study, entry.part, entry.name)) {
    names << (isResource(file.path) ? tr("Built in") : pathToQt(file.path.filename()));
    if (!isResource(file.path)) paths << pathToQt(file.path);
  }
  if (paths.size() > kMostFiles) paths = paths.first(kMostFiles) << QStringLiteral("…");
  item->setText(kFileColumn,
                names.size() > 3 ? tr("Files: %1").arg(countText(names.size())) : names.join(", "));
  item->setToolTip(kFileColumn, plainTip(paths.join('\n')));
  item->setTextAlignment(kFileColumn, Qt::AlignRight | Qt::AlignVCenter);
  item->setForeground(kFileColumn, palette().placeholderText());
  for (const DataProblem& problem : workspace_.watch().problems()) {
    if (problem.part != entry.part || problem.name != entry.name) continue;
    const QString text = problem.missing ? tr("⚠ missing: %1") : tr("⚠ changed: %1");
    item->setText(kFileColumn, text.arg(pathToQt(problem.path.filename())));
    item->setForeground(kFileColumn, palette().brightText());
  }
}

void DataList::summarise() {
  const QSignalBlocker quiet(this);
  for (QTreeWidgetItemIterator item(this); *item; ++item) {
    const std::optional<Entry> entry = entryOf(*item);
    // The study may be a step ahead of the list.
    if (!entry || !workspace_.document.names(entry->part).contains(toQt(entry->name))) continue;
    const auto isItsProblem = [&](const DataProblem& one) {
      return one.part == entry->part && one.name == entry->name;
    };
    if (std::ranges::any_of(workspace_.watch().problems(), isItsProblem)) continue;
    (*item)->setText(kSummaryColumn, summaries_.of(entry->part, entry->name));
    (*item)->setToolTip(kSummaryColumn, plainTip((*item)->text(kSummaryColumn)));
  }
}

void DataList::hideEvent(QHideEvent* event) {
  QTreeWidget::hideEvent(event);
  summaries_.stop();
}

void DataList::select(StudyPart part, const std::string& name) {
  for (QTreeWidgetItemIterator item(this); *item; ++item)
    if (const auto entry = entryOf(*item); entry && entry->part == part && entry->name == name)
      return setCurrentItem(*item);
}

std::optional<DataList::Entry> DataList::entryOf(const QTreeWidgetItem* item) {
  if (!item || !item->parent()) return std::nullopt;
  return Entry{static_cast<StudyPart>(item->data(kNameColumn, kPartRole).toInt()),
               item->data(kNameColumn, kNameRole).toString().toStdString()};
}

void DataList::renameCurrent() {
  editItem(currentItem(), kNameColumn);
}

void DataList::rename(const Entry& entry, const QString& newName) {
  const std::string name = newName.trimmed().toStdString();
  const bool renamed = workspace_.notes.attempt([&] {
    workspace_.document.edit(tr("Rename %1").arg(toQt(entry.name)),
                             [&](Study& study) { renameItem(study, entry.part, entry.name, name); });
  });
  fill();
  if (renamed) select(entry.part, name);
}

}  // namespace logodds
