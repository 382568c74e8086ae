#pragma once

#include <QWidget>

#include "ui/pages/build/build_session.h"

namespace logodds {

/// A part of the Build page. It shows the session, and only while it is in sight.
class BuildPanel : public QWidget {
  Q_OBJECT

 signals:
  /// Edits in a row with the same `mergeKey` make one undo step.
  void optionsEdited(const QString& description, const logodds::DerivationOptions& options,
                     const QString& mergeKey);
  /// The user wants to see this family's alignment.
  void familyOpened(size_t family);

 protected:
  using SessionSignal = void (BuildSession::*)();

  BuildPanel(BuildSession& session, std::initializer_list<SessionSignal> followed);

  virtual void showSession() = 0;
  /// Calls showSession() soon, once however often it is asked.
  void invalidate();
  void editThreshold(int threshold);
  [[nodiscard]] BuildSession& session() const { return session_; }

  void showEvent(QShowEvent* event) override;

 private:
  void showIfStale();

  BuildSession& session_;
  bool isStale_ = true;
};

/// Scrolls where it lacks room, so that text which changes with the slider never moves the panes.
QWidget* scrolling(QLayout* content);
/// "W–Y"
QString pairText(Code first, Code second);

}  // namespace logodds
