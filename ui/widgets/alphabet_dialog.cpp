#include "ui/widgets/alphabet_dialog.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

#include "core/base/error.h"
#include "core/study/document/study_data.h"
#include "ui/state/study_choices.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

namespace logodds {
namespace {

class AlphabetDialog : public QDialog {
  Q_DECLARE_TR_FUNCTIONS(AlphabetDialog)

 public:
  AlphabetDialog(const LettersQuestion& question, QWidget* parent)
      : QDialog(parent), track_(question.track.value_or(Path())) {
    setWindowTitle(tr("What Do the Letters Stand For?"));
    kind_->addItem(tr("Protein"), "protein");
    kind_->addItem(tr("DNA"), "dna");
    kind_->addItem(tr("RNA"), "rna");
    kind_->addItem(tr("3Di, the structural alphabet of Foldseek"), "3di");
    kind_->addItem(tr("My own letters"));
    const int known = kind_->findData(toQt(question.guess));
    kind_->setCurrentIndex(known >= 0 ? known : kind_->count() - 1);
    if (known < 0) letters_->setText(toQt(question.guess));

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        controlColumn({plainLabel(question.why, "alphabetReason"), kind_, withHint(letters_, hint_)}));
    if (question.track) layout->addWidget(makeTrackChoice());
    layout->addStretch();
    layout->addWidget(buttons_);

    connect(kind_, &QComboBox::currentIndexChanged, this, &AlphabetDialog::follow);
    connect(letters_, &QLineEdit::textChanged, this, &AlphabetDialog::follow);
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    follow();
    const int width = 72 * fontMetrics().averageCharWidth();
    resize(width, heightForWidth(width));
  }

  [[nodiscard]] LettersChoice choice() const { return {alphabet_, track_}; }

 private:
  QWidget* makeTrackChoice() {
    auto* name = described(new QLineEdit(pathToQt(track_)), "trackFile",
                           tr("Count the letters of another file (optional)"),
                           tr("Sequences with the same names and lengths as the aligned ones, such as their "
                              "3Di states or secondary structure."));
    name->setClearButtonEnabled(true);
    QPushButton* choose = quietButton("chooseTrack", tr("Choose…"));
    connect(name, &QLineEdit::textChanged, this,
            [this](const QString& text) { track_ = text.toStdString(); });
    connect(choose, &QPushButton::clicked, this, [this, name] {
      if (const auto file = askForFile(this, tr("Sequences Whose Letters Count")))
        name->setText(pathToQt(*file));
    });
    return controlColumn({withHint(name, sideBySide({choose, nullptr}))});
  }

  void follow() {
    const bool isOwn = kind_->currentData().isNull();
    letters_->setEnabled(isOwn);
    hint_->setText(
        tr("2 to 30 letters or digits, as HEC; or with names and colours, as H=helix #d62728, E=strand, "
           "C=coil."));
    try {
      alphabet_ = Alphabet::named((isOwn ? letters_->text() : kind_->currentData().toString()).toStdString());
    } catch (const Error& error) {
      alphabet_.reset();
      if (!letters_->text().isEmpty()) hint_->setText(toQt(error.message()));
    }
    buttons_->button(QDialogButtonBox::Ok)->setEnabled(alphabet_.has_value());
  }

  QComboBox* kind_ = described(new QComboBox, "alphabetKind", tr("Alphabet"));
  QLineEdit* letters_ = described(new QLineEdit, "ownLetters", tr("Letters"));
  QLabel* hint_ = quietLabel({}, "lettersHint");
  QDialogButtonBox* buttons_ = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  std::optional<Alphabet> alphabet_;
  Path track_;
};

}  // namespace

void askAboutLetters(const LettersQuestion& question, QWidget* parent) {
  if (AlphabetDialog dialog(question, parent); dialog.exec() == QDialog::Accepted)
    question.answer(dialog.choice());
}

void changeAlphabet(Workspace& workspace, StudyPart part, const std::string& name, QWidget* parent) {
  const Study& study = workspace.document.study();
  LettersQuestion question{.why = Workspace::tr("How should the letters of %1 be read?").arg(toQt(name))};
  if (part == StudyPart::Alignments) {
    const DerivationOptions& options = findNamed(study.alignments, name)->options;
    question.guess = options.alphabet.value_or(Alphabet()).definition();
    question.track = pathOf(options.lettersFrom);
  } else {
    question.guess = (part == StudyPart::Library ? findNamed(study.libraries, name)->alphabet
                                                 : findNamed(study.references, name)->alphabet)
                         .definition();
  }
  question.answer = [&](const LettersChoice& chosen) {
    const auto track = chosen.track.empty() ? std::nullopt : std::optional(dataFile(chosen.track));
    workspace.document.edit(Workspace::tr("Change the alphabet of %1").arg(toQt(name)), [&](Study& edited) {
      if (auto* library = findNamed(edited.libraries, name); library && part == StudyPart::Library)
        library->alphabet = *chosen.alphabet;
      if (auto* sets = findNamed(edited.references, name); sets && part == StudyPart::Reference)
        sets->alphabet = *chosen.alphabet;
      if (auto* source = findNamed(edited.alignments, name); source && part == StudyPart::Alignments)
        std::tie(source->options.alphabet, source->options.lettersFrom) = std::pair(chosen.alphabet, track);
      keepToOneAlphabet(edited);
    });
  };
  askAboutLetters(question, parent);
}

}  // namespace logodds
