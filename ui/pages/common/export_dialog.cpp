#include "ui/pages/common/export_dialog.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QLabel>
#include <QPlainTextEdit>
#include <QVBoxLayout>

#include "core/base/error.h"
#include "core/matrix/score_table.h"
#include "core/search/statistics/gapped_facts.h"
#include "core/study/document/study_data.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/pickers.h"
#include "ui/widgets/typewriter_font.h"
#include "ui/widgets/waiting.h"

namespace logodds {
namespace {

QPlainTextEdit* fixedWidthText(const QString& name, const QString& title) {
  auto* text = described(new QPlainTextEdit, name, title);
  text->setReadOnly(true);
  text->setFont(typewriterFont());
  return text;
}

}  // namespace

ExportDialog::ExportDialog(Workspace& workspace, const SubstitutionMatrix& matrix, QWidget* parent)
    : QDialog(parent),
      document_(workspace.document),
      findingGaps_(workspace.jobs),
      simulating_(workspace.jobs),
      target_(described(new QComboBox, "exportTarget", tr("For"),
                        tr("Each program needs its own letters, rounding and file name."))),
      gaps_(new GapPicker),
      text_(fixedWidthText("exportText", tr("The file"))),
      command_(fixedWidthText("exportCommand", tr("Command line"))),
      remarks_(plainLabel({}, "exportRemarks")) {
  setWindowTitle(tr("Export Matrix"));
  resize(860, 640);
  auto* picker = described(new ItemPicker(document_, StudyPart::Matrix), "exportedMatrix", tr("Matrix"));
  if (const auto known = document_.matrix(matrix.name); !known || known->scores != matrix.scores) {
    picker->setEnabled(false);
    picker->insertItem(0, toQt(matrix.name));
  }
  picker->setName(matrix.name);
  target_->addItems(toQt(exportPrograms()));
  target_->insertSeparator(target_->count());
  for (const QString& format : toQt(matrixFormats()))
    target_->addItem(tr("File format: %1").arg(format), format);
  target_->setMaxVisibleItems(target_->count());
  text_->setLineWrapMode(QPlainTextEdit::NoWrap);
  command_->setFixedHeight(fontMetrics().height() * 4);

  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
  copy_ = buttons->addButton(tr("Copy Command"), QDialogButtonBox::ActionRole);
  copy_->setObjectName("copyCommand");
  save_ = buttons->addButton(tr("Save…"), QDialogButtonBox::ActionRole);
  save_->setObjectName("saveExport");
  auto* layout = new QVBoxLayout(this);
  layout->addLayout(controlRow({picker, target_, gaps_, nullptr}));
  layout->addWidget(text_, 1);
  layout->addWidget(plainLabel(tr("Command line, with the gap costs as that program counts them:")));
  layout->addWidget(command_);
  layout->addWidget(remarks_);
  layout->addWidget(buttons);
  save_->setDefault(true);

  connect(picker, &ItemPicker::chosen, this, [this, picker] {
    try {
      setMatrix(document_.matrix(picker->name()).value_or(StudyMatrix{matrix_}));
    } catch (const Error& error) {  // a downloaded file that has been damaged
      remarks_->setText(toQt(error.message()));
    }
    picker->setName(matrix_.name);
  });
  connect(target_, &QComboBox::currentIndexChanged, this, [this] { preview(); });
  connect(gaps_, &GapPicker::chosen, this, [this] {
    findingGaps_.cancel();
    useGaps();
  });
  connect(copy_, &QPushButton::clicked, this,
          [this] { QGuiApplication::clipboard()->setText(command_->toPlainText()); });
  connect(save_, &QPushButton::clicked, this, &ExportDialog::save);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  setMatrix(matrix);
}

MatrixExport ExportDialog::prepared(const std::string& fileName) const {
  const std::string format = target_->currentData().toString().toStdString();
  if (format.empty())
    return exportMatrix(matrix_, target_->currentText().toStdString(), gaps_->gaps(), fileName, gapped_);
  return convertMatrix(matrix_, format);
}

void ExportDialog::setMatrix(const SubstitutionMatrix& matrix) {
  matrix_ = matrix;
  if (const StudyMatrix* own = findNamed(document_.study().matrices, matrix.name); own && !own->isImported())
    matrix_.training = own->provenance().training;
  best_.reset();
  gaps_->setGaps(defaultGaps(matrix));
  useGaps();
  findingGaps_.run(
      tr("Looking up the best gap costs"), Lane::Interactive,
      [study = document_.study(), store = document_.results(), matrix](Progress&) {
        Progress checking;  // the Data page already names missing data
        return bestGaps(usablePart(study, checking), matrix, store);
      },
      [this](std::optional<BestGaps> best) {
        best_ = std::move(best);
        if (!best_) return;
        gaps_->setGaps(best_->gaps);
        useGaps();
      });
}

void ExportDialog::useGaps() {
  gapped_.reset();
  preview();
  simulating_.run(
      tr("Estimating gapped lambda and K"), Lane::Interactive,
      [matrix = matrix_, gaps = gaps_->gaps()](Progress&) { return gappedFacts(matrix, gaps); },
      [this](const GappedFacts& gapped) {
        gapped_ = gapped;
        preview();
      });
}

void ExportDialog::preview(const std::string& fileName) {
  MatrixExport result;
  try {
    result = prepared(fileName);
  } catch (const Error& error) {
    result.notes = {error.message()};
  }
  QStringList remarks;
  if (best_ && !result.commandLine.empty()) remarks << toQt(best_->origin);
  for (const Message& note : result.notes) remarks << toQt(note);
  if (!fileName.empty()) remarks << tr("Saved as %1.").arg(toQt(fileName));
  remarks_->setText(remarks.join('\n'));
  remarks_->setForegroundRole(result.text.empty() ? QPalette::BrightText : QPalette::WindowText);
  text_->setPlainText(toQt(result.text));
  command_->setPlainText(toQt(result.commandLine));
  for (QWidget* part : std::initializer_list<QWidget*>{command_, copy_})
    part->setEnabled(!result.commandLine.empty());
  gaps_->setEnabled(!target_->currentData().isValid());
  save_->setEnabled(!result.text.empty());
}

void ExportDialog::save() {
  saveAs(this, windowTitle(), toQt(prepared({}).fileName), {}, [this](const Path& file) {
    simulating_.cancel();
    GappedFacts gapped;
    waitFor(
        this, tr("Estimating gapped lambda and K"),
        [&gapped, matrix = matrix_, gaps = gaps_->gaps()](Progress&) { gapped = gappedFacts(matrix, gaps); });
    gapped_ = gapped;
    // The command names the file without its folder, in which some programs would misread a hyphen.
    writeFile(file, prepared(file.filename().string()).text);
    preview(file.filename().string());
  });
}

}  // namespace logodds
