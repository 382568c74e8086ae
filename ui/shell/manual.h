#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace logodds {

/// The pages of docs/, which are compiled in, with a search through all of them.
class Manual : public QDialog {
  Q_OBJECT

 public:
  explicit Manual(QWidget* parent);

  /// Opens where the manual describes this page of the window.
  void showFor(const QString& pageId);

 private:
  void follow(const QUrl& link);
  void showFile(const QString& name);
  void search(const QString& text);

  QListWidget* contents_;
  QTextBrowser* text_;
};

}  // namespace logodds
