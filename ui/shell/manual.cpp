#include "ui/shell/manual.h"

#include <QDesktopServices>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QResource>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QVBoxLayout>

#include "ui/widgets/controls.h"

namespace logodds {
namespace {

constexpr const char* kManualFolder = ":/docs";
constexpr const char* kFirstPage = "window.md";
constexpr int kFileRole = Qt::UserRole;
constexpr int kMarkdownRole = Qt::UserRole + 1;

/// Qt sets Markdown tightly, and its tables have double borders.
void loosenLayout(QTextDocument& document, const QPalette& palette) {
  for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 1) format.setTopMargin(18);
    if (format.headingLevel() > 0) format.setBottomMargin(6);
    if (format.hasProperty(QTextFormat::BlockCodeLanguage)) format.setBackground(palette.alternateBase());
    format.setNonBreakableLines(false);
    QTextCursor(block).setBlockFormat(format);
  }
  for (QTextFrame* frame : document.rootFrame()->childFrames()) {
    auto* table = qobject_cast<QTextTable*>(frame);
    if (!table) continue;
    QTextTableFormat format = table->format();
    format.setBorderCollapse(true);
    format.setBorder(0);
    format.setCellPadding(4);
    format.setTopMargin(6);
    format.setBottomMargin(6);
    table->setFormat(format);
    for (int place = 0; place < table->rows() * table->columns(); ++place) {
      QTextTableCell cell = table->cellAt(place / table->columns(), place % table->columns());
      QTextTableCellFormat ruled = cell.format().toTableCellFormat();
      ruled.setBottomBorder(1);
      ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
      ruled.setBottomBorderBrush(palette.mid());
      cell.setFormat(ruled);
    }
  }
}

}  // namespace

Manual::Manual(QWidget* parent)
    : QDialog(parent),
      contents_(described(new QListWidget, "manualContents", tr("Contents"))),
      text_(described(new QTextBrowser, "manualText", tr("Manual"))) {
  setObjectName("manual");
  setWindowTitle(tr("LogOdds Manual"));
  resize(1040, 680);
  for (const QFileInfo& entry : QDir(kManualFolder).entryInfoList({"*.md"})) {
    const QString markdown = QString::fromUtf8(QResource(entry.filePath()).uncompressedData());
    auto* item = new QListWidgetItem(markdown.section('\n', 0, 0).remove('#').remove('`').trimmed());
    contents_->insertItem(entry.fileName() == kFirstPage ? 0 : contents_->count(), item);
    item->setData(kFileRole, entry.fileName());
    item->setData(kMarkdownRole, markdown);
  }
  contents_->setSpacing(2);
  contents_->setWordWrap(true);
  text_->setOpenLinks(false);
  text_->setSearchPaths({kManualFolder});
  text_->document()->setDocumentMargin(16);
  auto* find = described(new QLineEdit, "manualSearch", tr("Search the manual"));
  find->setPlaceholderText(find->accessibleName());
  find->setClearButtonEnabled(true);

  auto* left = new QWidget;
  auto* column = new QVBoxLayout(left);
  column->setContentsMargins({});
  column->addWidget(find);
  column->addWidget(contents_);
  (new QVBoxLayout(this))->addWidget(splitter(Qt::Horizontal, {{left, 1}, {text_, 3}}));

  connect(contents_, &QListWidget::currentItemChanged, this, [this, find](const QListWidgetItem* item) {
    if (!item) return;
    text_->document()->setLayoutEnabled(false);  // or every change of format lays the page out again
    text_->setMarkdown(item->data(kMarkdownRole).toString());
    loosenLayout(*text_->document(), palette());
    text_->document()->setLayoutEnabled(true);
    text_->moveCursor(QTextCursor::Start);
    text_->find(find->text());
  });
  connect(text_, &QTextBrowser::anchorClicked, this, &Manual::follow);
  connect(find, &QLineEdit::textChanged, this, &Manual::search);
  connect(find, &QLineEdit::returnPressed, this, [this, find] {
    if (!text_->find(find->text())) search(find->text());
  });
}

void Manual::showFor(const QString& pageId) {
  static const QHash<QString, QString> elsewhere{
      {"start", "window.md"}, {"data", "window.md#the-data-page"}, {"learn", "teaching.md"}};
  show();
  raise();
  follow(QUrl(elsewhere.value(pageId, pageId + ".md")));
}

void Manual::follow(const QUrl& link) {
  if (!link.isRelative()) {
    QDesktopServices::openUrl(link);
    return;
  }
  showFile(link.fileName());
  // A link to a heading has neither its capitals nor its punctuation.
  const auto wordsOf = [](const QString& text) {
    return text.toLower().removeIf([](QChar letter) { return !letter.isLetterOrNumber(); });
  };
  for (QTextBlock block = text_->document()->begin(); block.isValid(); block = block.next()) {
    if (block.blockFormat().headingLevel() == 0 || wordsOf(block.text()) != wordsOf(link.fragment()))
      continue;
    text_->moveCursor(QTextCursor::End);  // so that the heading comes into view at the top
    text_->setTextCursor(QTextCursor(block));
  }
}

void Manual::showFile(const QString& name) {
  for (int row = 0; row < contents_->count(); ++row)
    if (contents_->item(row)->data(kFileRole) == name) contents_->setCurrentRow(row);
}

void Manual::search(const QString& text) {
  for (int row = 0; row < contents_->count(); ++row) {
    QListWidgetItem* item = contents_->item(row);
    item->setHidden(!item->data(kMarkdownRole).toString().contains(text, Qt::CaseInsensitive));
  }
  for (int row = 0; row < contents_->count(); ++row)
    if (!contents_->currentItem() || contents_->currentItem()->isHidden()) contents_->setCurrentRow(row);
  text_->moveCursor(QTextCursor::Start);
  text_->find(text);
}

}  // namespace logodds
