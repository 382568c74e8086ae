#pragma once

#include "ui/pages/build/build_session.h"
#include "ui/pages/lazy_widget.h"

namespace logodds {

/// A part of the Build page. It shows the session, and only while it is in sight.
class BuildPanel : public LazyWidget {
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

  void editThreshold(int threshold);
  [[nodiscard]] BuildSession& session() const { return session_; }

 private:
  BuildSession& session_;
};

/// Scrolls where it lacks room, so that text which changes with the slider never moves the panes.
QWidget* scrolling(QLayout* content);
/// "W–Y"
QString pairText(Alphabet alphabet, Code first, Code second);

}  // namespace logodds
