#include "ui/pages/compare/library_dialog.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

#include "core/matrix/built_in_matrices.h"
#include "ui/state/study_choices.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_view.h"

namespace logodds {

LibraryDialog::LibraryDialog(const Study& study, Alphabet alphabet, QWidget* parent)
    : QDialog(parent),
      table_(new TableView("matrix-library", tr("Matrices"))),
      citation_(quietLabel({}, "libraryCitation")),
      asFirst_(plainButton("useAsFirst", tr("Use as the Matrix"))),
      asSecond_(mainButton("useAsSecond", tr("Compare With It"), {})),
      allAtOnce_(plainButton("useAll", {}, tr("Show them side by side, with their correlations and tree"))) {
  setWindowTitle(tr("Library of Matrices"));
  for (const std::string& name : matricesFor(study, alphabet)) {
    const StudyMatrix* held = findNamed(study.matrices, name);
    entries_.push_back(held ? indexEntryOf(*held) : indexEntryOf(publicationOf(name)));
  }
  auto* query = described(new QLineEdit, "libraryQuery", tr("Find"));
  query->setPlaceholderText(tr("Name, author, year or purpose: “distant 1990-1999”"));
  query->setClearButtonEnabled(true);
  citation_->setMinimumHeight(2 * citation_->fontMetrics().lineSpacing());
  QPushButton* cancel = plainButton("cancel", tr("Cancel"));
  auto* layout = new QVBoxLayout(this);
  layout->addLayout(controlRow({query}));
  layout->addWidget(table_, 1);
  layout->addWidget(citation_);
  layout->addLayout(controlRow({allAtOnce_, nullptr, cancel, asFirst_, asSecond_}));
  asSecond_->setDefault(true);
  resize(960, 560);

  connect(query, &QLineEdit::textChanged, this, &LibraryDialog::search);
  connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          &LibraryDialog::showSelection);
  connect(table_, &TableView::rowActivated, asSecond_, &QPushButton::click);
  connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
  connect(asFirst_, &QPushButton::clicked, this, [this] { done(AsFirst); });
  connect(asSecond_, &QPushButton::clicked, this, [this] { done(AsSecond); });
  connect(allAtOnce_, &QPushButton::clicked, this, [this] { done(AllAtOnce); });
  search({});
}

void LibraryDialog::search(const QString& query) {
  Table table{.columns = {{tr("Matrix")}, {tr("Year")}, {tr("Purpose")}, {tr("Source")}}};
  found_.clear();
  for (const IndexEntry& entry : entries_) {
    if (!entry.matches(query.toStdString(), translated)) continue;
    found_.push_back(&entry);
    table.rows.push_back(
        {entry.name, entry.year ? std::to_string(*entry.year) : "", entry.purpose, entry.source});
  }
  table_->setTable(std::move(table));
  if (!found_.empty()) table_->setCurrentRow(0);
  showSelection();
}

void LibraryDialog::showSelection() {
  const std::vector<int> rows = table_->selectedRows();
  for (QPushButton* button : {asFirst_, asSecond_}) button->setEnabled(rows.size() == 1);
  allAtOnce_->setEnabled(found_.size() > 1);
  allAtOnce_->setText(rows.size() > 1 ? tr("Compare These %1").arg(rows.size())
                                      : tr("Compare All %1").arg(found_.size()));
  citation_->setText(found_.empty()     ? tr("No matrix has all of these words.")
                     : rows.size() == 1 ? toQt(found_[rows[0]]->citation)
                                        : QString());
}

std::vector<std::string> LibraryDialog::names() const {
  std::vector<std::string> names;
  for (const int row : table_->selectedRows()) names.push_back(found_[row]->name);
  if (result() != AllAtOnce || names.size() > 1) return names;
  names.clear();
  for (const IndexEntry* entry : found_) names.push_back(entry->name);
  return names;
}

}  // namespace logodds
