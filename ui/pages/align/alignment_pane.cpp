#include "ui/pages/align/alignment_pane.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

#include "core/formats/sequences/fasta_writer.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/look.h"

namespace logodds {

AlignmentPane::AlignmentPane(const QString& name, const QString& title)
    : view_(described(new AlignmentView, name + "View", title)),
      heading_(headingLabel(title)),
      figures_(quietLabel({}, name + "Figures")),
      save_(quietButton(name + "Save", tr("Save…"), tr("Saves this alignment as aligned FASTA."))) {
  setObjectName(name);
  figures_->setToolTip(
      plainTip(tr("Q is the share of the reference's residue pairs that are aligned, and TC the "
                  "share of its columns that are whole. Only its core columns count, which "
                  "are in upper case.")));
  heading_->setWordWrap(false);
  for (QWidget* part : std::initializer_list<QWidget*>{heading_, figures_, save_})
    setType(part, Type::Control, part->font().weight());
  QHBoxLayout* header = controlRow({heading_});
  header->addSpacing(kWideSpace);
  header->addWidget(figures_, 1);
  header->addWidget(save_);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addLayout(header);
  layout->addWidget(view_, 1);
  connect(save_, &QPushButton::clicked, this, &AlignmentPane::save);
  clear({});
}

void AlignmentPane::display(Alignment alignment, AlignmentDetails details, const QString& figures,
                            const QString& fileName) {
  view_->setAlignment(std::move(alignment), std::move(details));
  figures_->setText(figures);
  fileName_ = fileName;
  save_->setEnabled(true);
}

void AlignmentPane::setHeading(const QString& heading) {
  heading_->setText(
      fontMetrics().elidedText(heading, Qt::ElideMiddle, 40 * fontMetrics().averageCharWidth()));
}

void AlignmentPane::clear(const QString& placeholder) {
  view_->clear();
  view_->setPlaceholderText(placeholder);
  figures_->clear();
  save_->setEnabled(false);
}

void AlignmentPane::save() {
  saveAs(this, tr("Save the Alignment"), QString(fileName_).replace(u'/', u'-') + ".afa",
         tr("Aligned FASTA (*.afa *.fa *.fasta)"),
         [text = fastaText(view_->alignment())](const Path& file) { writeFile(file, text); });
}

}  // namespace logodds
