#include "ui/shell/paper_dialog.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

#include <map>

#include "core/study/papers/ready_studies.h"
#include "ui/shell/browser_offer.h"
#include "ui/state/downloads.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/table_view.h"

namespace logodds {
namespace {

class PaperDialog : public QDialog {
  Q_DECLARE_TR_FUNCTIONS(PaperDialog)

 public:
  PaperDialog(Workspace& workspace, const ReadyPaper& paper, QWidget* parent)
      : QDialog(parent),
        workspace_(workspace),
        paper_(paper),
        needs_(needsOf(paper.id)),
        table_(new TableView("needs", tr("The data that the paper used"))),
        status_(plainLabel({}, "status")),
        offer_(new BrowserOffer(workspace)),
        download_(described(new QPushButton(tr("&Download")), "download", tr("Download"))),
        downloadAll_(described(new QPushButton(tr("Download &All")), "downloadAll", tr("Download all"))),
        copy_(described(new QPushButton(tr("Use a Local &Copy…")), "localCopy", tr("Use a local copy"))) {
    setWindowTitle(toQt(paper.title));
    auto* scan = described(new QPushButton(tr("Look in a &Folder…")), "scanFolder", tr("Look in a folder"),
                           tr("Finds local copies that have their usual names"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* open =
        buttons->addButton(extendsOpenStudy() ? tr("Add to the Open Study") : tr("Open the Study"),
                           QDialogButtonBox::AcceptRole);
    // Enter must never start a download.
    for (QPushButton* button : {download_, downloadAll_, copy_, scan}) button->setAutoDefault(false);
    auto* rows = new QVBoxLayout(this);
    rows->addWidget(headingLabel(toQt(paper.citation)));
    rows->addWidget(plainLabel(toQt(paper.summary)));
    rows->addWidget(table_, 1);
    rows->addLayout(controlRow({download_, downloadAll_, copy_, scan, nullptr}));
    rows->addWidget(offer_);
    rows->addWidget(status_);
    rows->addWidget(buttons);
    open->setDefault(true);
    resize(fontMetrics().averageCharWidth() * 110, fontMetrics().height() * 32);

    connect(buttons, &QDialogButtonBox::accepted, this, &PaperDialog::openStudy);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(table_, &TableView::rowSelected, this, &PaperDialog::enableButtons);
    connect(download_, &QPushButton::clicked, this, [this] { fetch(needs_[table_->currentRow()]); });
    connect(downloadAll_, &QPushButton::clicked, this, [this] {
      for (const DataNeed& need : needs_) fetch(need);
    });
    connect(offer_, &BrowserOffer::refused, this,
            [this](const std::string& id, const QString& error) { failures_[id] = error; });
    connect(copy_, &QPushButton::clicked, this, &PaperDialog::askForCopy);
    connect(scan, &QPushButton::clicked, this, &PaperDialog::scanFolder);
    connect(&workspace.jobs, &JobBridge::ended, this, &PaperDialog::showNeeds);
    showNeeds();
  }

 private:
  [[nodiscard]] bool extendsOpenStudy() const { return workspace_.document.study().paper == paper_.id; }

  [[nodiscard]] bool isHeld(const DataNeed& need) const {
    return extendsOpenStudy() && workspace_.document.names(need.part).contains(toQt(need.name));
  }

  [[nodiscard]] bool canFetch(const DataNeed& need) const {
    const DataSet* set = findDataSet(need.dataSet);
    return set && need.found.empty() && !isHeld(need) && !downloadInProgress(workspace_, *set);
  }

  [[nodiscard]] QString stateOf(const DataNeed& need) const {
    if (isHeld(need)) return tr("In the study");
    if (!need.found.empty()) return pathToQt(need.found);
    if (need.dataSet.empty()) return tr("Needs a local copy");
    if (!canFetch(need)) return tr("Downloading…");
    return failures_.contains(need.dataSet) ? tr("The download failed") : tr("Can be downloaded");
  }

  void showNeeds() {
    const std::vector<DataNeed> downloaded = needsOf(paper_.id);
    const std::map<StudyPart, QString> uses{{StudyPart::Alignments, tr("Deriving matrices")},
                                            {StudyPart::Library, tr("Search benchmark")},
                                            {StudyPart::Reference, tr("Alignment benchmark")},
                                            {StudyPart::Matrix, tr("Matrix")}};
    Table table{.columns = {{tr("Data")}, {tr("For")}, {tr("Where")}}};
    for (size_t row = 0; row < needs_.size(); ++row) {
      DataNeed& need = needs_[row];
      if (need.found.empty()) need.found = downloaded[row].found;
      if (!need.found.empty() || isHeld(need)) table.boldRows.insert(row);
      table.rows.push_back({toQt(need.name), uses.at(need.part), stateOf(need)});
    }
    status_->setText(
        tr("At hand: %1 of %2. The study runs on whatever part is there, and you can add more later. "
           "Nothing goes online until you download.")
            .arg(table.boldRows.size())
            .arg(needs_.size()));
    const int row = std::max(0, table_->currentRow());
    table_->setTable(std::move(table));
    table_->setCurrentRow(row);
    enableButtons(row);
  }

  void enableButtons(int row) {
    download_->setEnabled(canFetch(needs_[row]));
    downloadAll_->setEnabled(
        std::ranges::any_of(needs_, [this](const DataNeed& need) { return canFetch(need); }));
    copy_->setEnabled(!isHeld(needs_[row]));
    const auto failure = failures_.find(needs_[row].dataSet);
    if (failure != failures_.end() && canFetch(needs_[row]))
      offer_->offer(*findDataSet(failure->first), failure->second, needs_[row].fileName);
    else
      offer_->hide();
  }

  void fetch(const DataNeed& need) {
    if (!canFetch(need)) return;
    downloadDataSet(
        workspace_, this, *findDataSet(need.dataSet), [] {},
        [this, id = need.dataSet](const QString& error) { failures_[id] = error; });
    showNeeds();
  }

  void askForCopy() {
    DataNeed& need = needs_[table_->currentRow()];
    const QString title = tr("A Local Copy of %1").arg(toQt(need.name));
    const auto path = need.part == StudyPart::Reference ? askForFolder(this, title) : askForFile(this, title);
    if (path) need.found = *path;
    showNeeds();
  }

  void scanFolder() {
    const auto folder = askForFolder(this, tr("A Folder with Local Copies"));
    if (!folder) return;
    workspace_.jobs.run(
        this, tr("Looking for local copies"), Lane::Interactive,
        [needs = needs_, folder](Progress& progress) mutable {
          findCopies(needs, {*folder}, progress);
          return needs;
        },
        [this](const std::vector<DataNeed>& needs) { std::ranges::copy(needs, needs_.begin()); });
  }

  void openStudy() {
    workspace_.jobs.run(
        &workspace_, tr("Setting up %1").arg(windowTitle()), Lane::Interactive,
        [id = paper_.id, needs = needs_](Progress& progress) { return readyStudy(id, needs, progress); },
        [&workspace = workspace_](const Study& ready) {
          if (workspace.document.study().paper == ready.paper)
            workspace.document.edit(tr("Add the paper's data"),
                                    [&](Study& study) { extendReadyStudy(study, ready); });
          else
            workspace.openStudy(ready);
          workspace.showPage("benchmark");
        });
    accept();
  }

  Workspace& workspace_;
  const ReadyPaper& paper_;
  std::vector<DataNeed> needs_;
  std::map<std::string, QString> failures_;
  TableView* table_;
  QLabel* status_;
  BrowserOffer* offer_;
  QPushButton* download_;
  QPushButton* downloadAll_;
  QPushButton* copy_;
};

}  // namespace

void askForPaperData(Workspace& workspace, std::string_view paper, QWidget* parent) {
  PaperDialog(workspace, paperWithId(paper), parent).exec();
}

}  // namespace logodds
