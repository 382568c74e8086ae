#include "ui/pages/common/name_box.h"

#include <QCompleter>
#include <QLineEdit>
#include <QListView>

namespace logodds {

NameBox::NameBox(int letters) {
  setModel(names_);
  setEditable(true);
  setInsertPolicy(NoInsert);
  setMaxVisibleItems(24);
  setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
  setMinimumContentsLength(letters);
  completer()->setCompletionMode(QCompleter::PopupCompletion);
  completer()->setFilterMode(Qt::MatchContains);
  // Otherwise a list measures every name before it opens.
  for (QAbstractItemView* list : {view(), completer()->popup()}) {
    static_cast<QListView*>(list)->setUniformItemSizes(true);
  }
  connect(this, &QComboBox::currentIndexChanged, this, &NameBox::showCurrent);
  connect(lineEdit(), &QLineEdit::editingFinished, this, &NameBox::showCurrent, Qt::QueuedConnection);
}

void NameBox::setNames(const QStringList& names, int current) {
  const QSignalBlocker quiet(this);
  names_->setStringList(names);
  setCurrentIndex(current);
  showCurrent();
}

void NameBox::showCurrent() {
  setEditText(itemText(currentIndex()));
  lineEdit()->setCursorPosition(0);
}

}  // namespace logodds
