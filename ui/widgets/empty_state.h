#pragma once

#include <QStackedWidget>

#include <functional>

class QLabel;
class QPushButton;

namespace logodds {

/// Holds a page's content, and shows in its place what to do while there is nothing to show.
class EmptyState : public QStackedWidget {
  Q_OBJECT

 public:
  explicit EmptyState(QWidget* content, QWidget* parent = nullptr);

  /// With a button if `buttonText` is given.
  void showMessage(const QString& message, const QString& buttonText = {}, std::function<void()> action = {});
  void showContent();
  /// Or its preferred height would count as its least.
  [[nodiscard]] bool hasHeightForWidth() const override { return false; }

 private:
  QLabel* message_;
  QPushButton* button_;
  std::function<void()> action_;
};

}  // namespace logodds
