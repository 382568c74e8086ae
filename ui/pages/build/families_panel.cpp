#include "ui/pages/build/families_panel.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <set>

#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/look.h"
#include "ui/widgets/table_view.h"

namespace logodds {

Table FamiliesPanel::familyTable(const FamilyDatabase& database, const ClusteredDatabase* clustered,
                                 const std::vector<Tally>* tallies, const std::vector<bool>& included) {
  Table table{.columns = {{tr("Use"), tr("Untick a family to leave it out of the matrix")},
                          {tr("Family"), tr("Click a family to see its alignment")},
                          {tr("% pairs"), tr("The family's share of all weighted pairs"), 2, 'f'},
                          {tr("Rows")},
                          {tr("Clusters"), tr("At this threshold, summed over the family's blocks")},
                          {tr("Columns")},
                          {tr("Counted"), tr("The columns that this method counts")}}};
  const double allPairs = tallies ? sumOfFamilies(*tallies, included).pairs() : 0;
  table.rows.reserve(included.size());
  for (size_t index = 0; index < included.size(); ++index) {
    const Alignment& family = database.families[index];
    if (!included[index]) table.dimmedRows.insert(index);
    table.rows.push_back(
        {included[index], toQt(family.name),
         allPairs > 0 && included[index] ? 100 * (*tallies)[index].pairs() / allPairs : Cell(),
         Cell(family.rowCount()), tallies ? Cell((*tallies)[index].clusters) : Cell(), Cell(family.width()),
         clustered ? Cell(clustered->intakeOf(index).columnsKept) : Cell()});
  }
  return table;
}

FamiliesPanel::FamiliesPanel(BuildSession& session)
    : BuildPanel(session, {&BuildSession::dataChanged}),
      table_(new TableView("families", tr("The families of the database"))),
      status_(quietLabel({}, "familiesStatus")),
      listing_(session.workspace().jobs) {
  auto* filter = described(new QLineEdit, "familyFilter", tr("Find a family"));
  filter->setPlaceholderText(filter->accessibleName());
  filter->setClearButtonEnabled(true);
  leaveOut_ = described(new QPushButton(tr("Leave Out")), "leaveOut", tr("Leave out the selected families"));
  leaveOut_->setEnabled(false);
  useAll_ = described(new QPushButton(tr("Use All")), "useAll", tr("Use all families"));

  auto* tools = new QWidget;
  setType(tools, Type::Control);
  auto* row = new QHBoxLayout(tools);
  row->addWidget(filter, 1);
  row->addWidget(leaveOut_);
  row->addWidget(useAll_);
  auto* layout = new QVBoxLayout(this);
  layout->addWidget(tools);
  layout->addWidget(table_, 1);
  layout->addWidget(status_);

  connect(filter, &QLineEdit::textChanged, table_, &TableView::setFilter);
  connect(table_, &TableView::rowToggled, this, [this](int family, bool on) { setIncluded({family}, on); });
  connect(table_, &TableView::rowActivated, this, &FamiliesPanel::familyOpened);
  connect(table_, &TableView::clicked, this, [this](const QModelIndex& index) {
    const bool isSelecting = QGuiApplication::keyboardModifiers() != Qt::NoModifier;
    if (index.column() > 0 && !isSelecting) emit familyOpened(table_->currentRow());
  });
  connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &FamiliesPanel::showStatus);
  connect(leaveOut_, &QPushButton::clicked, this, [this] { setIncluded(table_->selectedRows(), false); });
  connect(useAll_, &QPushButton::clicked, this, [this] {
    DerivationOptions options = this->session().options();
    options.leftOut.clear();
    emit optionsEdited(tr("Use all families"), options, {});
  });
  connect(&session, &BuildSession::dataChanged, this, [this] {
    if (this->session().database()) return;
    listing_.cancel();
    table_->setTable({});
  });
  // The table may be long, so it is made again when new counts arrive, but not each time they lapse.
  connect(&session, &BuildSession::evidenceChanged, this, [this] {
    if (this->session().familyTallies() && !this->session().intervals()) invalidate();
    showStatus();
  });
}

void FamiliesPanel::setIncluded(const std::vector<int>& families, bool included) {
  const auto& database = session().database();
  if (!database) return;
  DerivationOptions options = session().options();
  std::vector<bool> counts = database->included(options.leftOut);
  for (const int family : families) counts[family] = included;
  options.leftOut = database->leftOut(counts);
  emit optionsEdited(included ? tr("Use a family") : tr("Leave families out"), options, {});
}

void FamiliesPanel::showStatus() {
  const std::vector<bool>& included = session().included();
  const QString used = countText(std::ranges::count(included, true));
  const QString pattern = session().familyTallies()
                              ? tr("Families used: %1 of %2.")
                              : tr("Families used: %1 of %2. Counting clusters and pairs…");
  status_->setText(pattern.arg(used, countText(included.size())));
  leaveOut_->setEnabled(table_->selectionModel()->hasSelection());
  useAll_->setEnabled(!session().options().leftOut.empty());
}

void FamiliesPanel::refresh() {
  showStatus();
  if (!session().database()) return;
  listing_.run(
      tr("Listing the families"), Lane::Interactive,
      [database = session().database(), clustered = session().clustered(),
       tallies = session().familyTallies(), included = session().included()](Progress& /*progress*/) {
        return familyTable(*database, clustered.get(), tallies.get(), included);
      },
      [this](Table table) {
        const int current = table_->currentRow();
        table_->setTable(std::move(table));
        if (current >= 0) table_->setCurrentRow(current);
        showStatus();
      });
}

}  // namespace logodds
