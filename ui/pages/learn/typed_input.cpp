#include "ui/pages/learn/typed_input.h"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/typewriter_font.h"

namespace logodds {
namespace {

QLabel* typoLabel(const QString& name) {
  QLabel* label = plainLabel({}, name + "Typo");
  label->setForegroundRole(QPalette::BrightText);
  label->hide();
  return label;
}

void showTypo(QLabel& label, const QString& cause) {
  label.setText(cause);
  label.setVisible(!cause.isEmpty());
}

}  // namespace

BlockEditor::BlockEditor(const QString& name, const QString& example, TypedLetters letters)
    : letters_(letters),
      text_(described(new QPlainTextEdit(example), name, tr("Rows"),
                      tr("Type or paste aligned rows, one on each line."))),
      typo_(typoLabel(name)) {
  text_->setFont(typewriterFont());
  text_->setLineWrapMode(QPlainTextEdit::NoWrap);
  text_->setTabChangesFocus(true);
  text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  text_->setMinimumHeight(50);
  auto* restore = described(new QPushButton(tr("Example")), name + "Example", tr("Example"),
                            tr("Puts the lesson's own rows back. Undo brings yours back."));
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(3);
  layout->addWidget(text_, 1);
  layout->addWidget(typo_);
  layout->addWidget(restore, 0, Qt::AlignLeft);
  read();
  connect(text_, &QPlainTextEdit::textChanged, this, &BlockEditor::read);
  connect(restore, &QPushButton::clicked, this, [this, example] {
    text_->selectAll();
    text_->insertPlainText(example);
  });
}

QWidget* BlockEditor::field() const {
  return text_;
}

void BlockEditor::read() {
  const std::string text = text_->toPlainText().toStdString();
  TypedRows typed = readTypedRows(text, letters_);
  showTypo(*typo_, typed.typo ? toQt(typed.typo->cause) : QString());
  if (!typed.typo) {
    text_->setExtraSelections({});
    rows_ = std::move(typed.rows);
    emit changed();
    return;
  }
  const auto positionOf = [&](size_t bytes) { return static_cast<int>(toQt(text.substr(0, bytes)).size()); };
  QTextEdit::ExtraSelection mark{QTextCursor(text_->document()), {}};
  mark.cursor.setPosition(positionOf(typed.typo->offset));
  mark.cursor.setPosition(positionOf(typed.typo->offset + typed.typo->length), QTextCursor::KeepAnchor);
  mark.format.setBackground(palette().brightText());
  mark.format.setForeground(palette().base());
  text_->setExtraSelections({mark});
}

SequencePairEditor::SequencePairEditor(const QString& name, const std::array<std::string, 2>& sequences,
                                       size_t longest)
    : longest_(longest),
      fields_{described(new QLineEdit(toQt(sequences[0])), name + "Query", tr("First")),
              described(new QLineEdit(toQt(sequences[1])), name + "Subject", tr("Second"))},
      typo_(typoLabel(name)),
      sequences_(sequences) {
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addLayout(controlRow({fields_[0], fields_[1]}));
  layout->addWidget(typo_);
  for (QLineEdit* field : fields_) {
    field->setFont(typewriterFont());
    field->setCursorPosition(0);
    connect(field, &QLineEdit::textChanged, this, &SequencePairEditor::read);
  }
}

QWidgetList SequencePairEditor::fields() const {
  return {fields_[0], fields_[1]};
}

void SequencePairEditor::read() {
  std::array<std::string, 2> typed;
  for (size_t which = 0; which < fields_.size(); ++which) {
    const QString letters = fields_[which]->text().simplified().remove(' ');
    if (const std::optional<Typo> typo = typoInSequence(letters.toStdString(), longest_)) {
      const QString where = which == 0 ? tr("First sequence. %1") : tr("Second sequence. %1");
      return showTypo(*typo_, where.arg(toQt(typo->cause)));
    }
    typed[which] = letters.toUpper().toStdString();
  }
  showTypo(*typo_, {});
  sequences_ = typed;
}

}  // namespace logodds
