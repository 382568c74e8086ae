#include "ui/shell/get_data_dialog.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>
#include <QUrl>
#include <QVBoxLayout>

#include "ui/shell/browser_offer.h"
#include "ui/state/data_import.h"
#include "ui/state/downloads.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_view.h"

namespace logodds {
namespace {

constexpr int kDownloadSteps = 1000;

QString dataKindText(DataKind kind) {
  if (kind == DataKind::Alignments) return GetDataDialog::tr("Alignments");
  return kind == DataKind::Library ? GetDataDialog::tr("Library") : GetDataDialog::tr("Matrices");
}

QString dataSizeText(const DataSet& set) {
  const QString size = QLocale().formattedDataSize(static_cast<qint64>(set.bytes),
                                                   set.sizeIsEstimated ? 0 : 1, QLocale::DataSizeSIFormat);
  return set.sizeIsEstimated ? GetDataDialog::tr("about %1").arg(size) : size;
}

}  // namespace

GetDataDialog::GetDataDialog(Workspace& workspace, std::vector<DataSet> sets, QWidget* parent)
    : QDialog(parent),
      workspace_(workspace),
      sets_(std::move(sets)),
      table_(new TableView("catalogue", tr("Public data"))),
      title_(headingLabel({})),
      details_(plainLabel({}, "details")),
      outcome_(plainLabel({}, "outcome")),
      offer_(new BrowserOffer(workspace)),
      progress_(described(new QProgressBar, "progress", tr("Download progress"))),
      download_(described(new QPushButton, "download", tr("Download"))),
      cancel_(described(new QPushButton(tr("&Stop")), "stop", tr("Stop the download"))),
      add_(described(new QPushButton(tr("&Add to Study")), "add", tr("Add to the study"))) {
  setObjectName("getDataDialog");
  setWindowTitle(tr("Get Data"));
  auto* filter = described(new QLineEdit, "filter", tr("Filter"));
  filter->setPlaceholderText(tr("Filter, such as ASTRAL40"));
  filter->setClearButtonEnabled(true);
  auto* close = new QDialogButtonBox(QDialogButtonBox::Close);

  auto* list = new QVBoxLayout;
  list->addWidget(filter);
  list->addWidget(table_);
  auto* columns = new QHBoxLayout;
  columns->addLayout(list, 5);
  columns->addWidget(makeDetails(), 4);
  auto* layout = new QVBoxLayout(this);
  layout->addLayout(columns, 1);
  layout->addWidget(plainLabel(
      tr("Nothing goes online until you press Download. Files are kept in %1.").arg(pathToQt(dataFolder()))));
  layout->addWidget(close);
  resize(960, 540);

  auto* ticker = new QTimer(this);
  ticker->start(100);
  connect(ticker, &QTimer::timeout, this, &GetDataDialog::showProgress);
  connect(filter, &QLineEdit::textChanged, this, [this](const QString& text) {
    table_->setFilter(text);
    if (table_->currentRow() < 0) table_->selectRow(0);
    showChosen();
  });
  connect(table_, &TableView::rowSelected, this, &GetDataDialog::showChosen);
  connect(&workspace.jobs, &JobBridge::ended, this, &GetDataDialog::showTable);
  connect(offer_, &BrowserOffer::refused, this,
          [this](const std::string& id, const QString& error) { failures_[id] = error; });
  connect(download_, &QPushButton::clicked, this, &GetDataDialog::startDownload);
  connect(add_, &QPushButton::clicked, this, &GetDataDialog::addToStudy);
  connect(cancel_, &QPushButton::clicked, this, [this] {
    if (const auto job = downloadInProgress(workspace_, *chosen())) workspace_.jobs.pool().cancel(job);
  });
  connect(close, &QDialogButtonBox::rejected, this, &QDialog::reject);
  // Enter in the filter must not go online.
  for (QPushButton* button : findChildren<QPushButton*>()) button->setAutoDefault(false);
  showTable();
  table_->setCurrentRow(0);
}

QWidget* GetDataDialog::makeDetails() {
  progress_->setRange(0, kDownloadSteps);
  auto* pane = new QWidget;
  auto* layout = new QVBoxLayout(pane);
  layout->setContentsMargins(12, 0, 0, 0);
  layout->addWidget(title_);
  layout->addWidget(details_);
  layout->addStretch();
  layout->addWidget(outcome_);
  layout->addWidget(offer_);
  layout->addWidget(progress_);
  layout->addLayout(controlRow({download_, cancel_, add_, nullptr}));
  return pane;
}

const DataSet* GetDataDialog::chosen() const {
  return table_->currentRow() < 0 ? nullptr : &sets_[table_->currentRow()];
}

QString GetDataDialog::stateOf(const DataSet& set) const {
  if (downloadInProgress(workspace_, set)) return tr("Downloading");
  if (set.isDownloaded()) return tr("Downloaded");
  return failures_.contains(set.id) ? tr("Failed") : QString();
}

void GetDataDialog::showTable() {
  Table table{
      .columns = {{tr("Name")},
                  {tr("Kind"), tr("Alignments make matrices. Libraries are searched, to benchmark them.")},
                  {tr("Size")},
                  {tr("State")}}};
  for (const DataSet& set : sets_)
    table.rows.push_back({toQt(set.title), dataKindText(set.kind), dataSizeText(set), stateOf(set)});
  const int row = table_->currentRow();
  table_->setTable(std::move(table));
  if (row >= 0) table_->setCurrentRow(row);
  showChosen();
}

void GetDataDialog::showChosen() {
  const DataSet* set = chosen();
  const bool isRunning = set && downloadInProgress(workspace_, *set);
  const bool isHere = set && !isRunning && set->isDownloaded();
  const bool hasFailed = set && !isHere && failures_.contains(set->id);
  download_->setText(hasFailed ? tr("&Retry") : tr("&Download"));
  download_->setEnabled(set && !isRunning && !isHere);
  cancel_->setEnabled(isRunning);
  add_->setEnabled(isHere && set->kind != DataKind::Matrices);
  progress_->setVisible(isRunning);
  showProgress();
  title_->setText(set ? toQt(set->title) : tr("Nothing matches the filter"));
  outcome_->clear();
  details_->clear();
  offer_->setVisible(hasFailed);
  if (!set) return;

  const RemoteFile& file = set->files.front();
  details_->setText(tr("%1\n\nCredit: %2\n\nCite: %3\n\nFrom: %4\n%5")
                        .arg(toQt(set->description), toQt(set->credit), toQt(set->citation),
                             QUrl(toQt(file.address)).host(),
                             file.checksum.empty() ? tr("No checksum is known, so its format is checked.")
                                                   : tr("It is checked against a known checksum.")));
  if (hasFailed) offer_->offer(*set, failures_.at(set->id));
  if (isHere && set->kind == DataKind::Matrices)
    outcome_->setText(tr("Downloaded. Choose them by name in any list of matrices, or in logodds-cli."));
}

void GetDataDialog::showProgress() {
  const auto job = chosen() ? downloadInProgress(workspace_, *chosen()) : nullptr;
  if (!job) return;
  progress_->setValue(static_cast<int>(job->progress().fraction() * kDownloadSteps));
  progress_->setFormat(job->state() == Job::State::Queued ? tr("Waiting for other jobs")
                                                          : QStringLiteral("%p%"));
}

void GetDataDialog::startDownload() {
  const DataSet& set = *chosen();
  failures_.erase(set.id);
  downloadDataSet(
      workspace_, this, set, [] {}, [this, id = set.id](const QString& error) { failures_[id] = error; });
  showTable();
}

void GetDataDialog::addToStudy() {
  const DataSet& set = *chosen();
  importData(workspace_, set.kind == DataKind::Alignments ? StudyPart::Alignments : StudyPart::Library,
             {set.localPath()});
  accept();
}

}  // namespace logodds
