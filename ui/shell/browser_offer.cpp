#include "ui/shell/browser_offer.h"

#include <QDesktopServices>
#include <QLabel>
#include <QPushButton>
#include <QUrl>
#include <QVBoxLayout>

#include "core/formats/incoming_file.h"
#include "core/io/line_reader.h"
#include "ui/state/text.h"
#include "ui/state/workspace.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

namespace logodds {

BrowserOffer::BrowserOffer(Workspace& workspace) : workspace_(workspace), text_(plainLabel({}, "failure")) {
  auto* open =
      described(new QPushButton(tr("Open in the &Browser")), "openInBrowser", tr("Open in the browser"));
  auto* take =
      described(new QPushButton(tr("Use the Sa&ved File…")), "useSavedFile", tr("Use the saved file"));
  for (QPushButton* button : {open, take}) button->setAutoDefault(false);
  text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(text_);
  layout->addLayout(controlRow({open, take, nullptr}));
  connect(open, &QPushButton::clicked, this,
          [this] { QDesktopServices::openUrl(QUrl(toQt(file_.address))); });
  connect(take, &QPushButton::clicked, this, &BrowserOffer::takeSavedFile);
  hide();
}

void BrowserOffer::offer(const DataSet& set, const QString& failure, std::string_view fileName) {
  auto file = std::ranges::find_if(set.files,
                                   [&](const RemoteFile& one) { return nameOfFile(one.path) == fileName; });
  if (file == set.files.end()) file = std::ranges::find_if_not(set.files, &RemoteFile::isDownloaded);
  setVisible(file != set.files.end());
  if (file == set.files.end()) return;
  set_ = set;
  file_ = *file;
  text_->setText(
      tr("%1\n\nYour browser may get through. Save the file there (from a page of text, as plain text), "
         "and then choose it here.")
          .arg(failure));
}

void BrowserOffer::takeSavedFile() {
  const DataSet set = set_;  // another failure may change the offer while the file dialog is open
  const RemoteFile file = file_;
  const auto saved = askForFile(this, tr("The Saved File of %1").arg(toQt(set.title)));
  if (!saved) return;
  workspace_.jobs.run(
      this, tr("Checking %1").arg(pathToQt(saved->filename())), Lane::Interactive,
      [=](Progress& progress) { adoptSavedFile(set, file, *saved, progress); }, [] {},
      [this, id = set.id](const QString& error) { emit refused(id, error); });
}

}  // namespace logodds
