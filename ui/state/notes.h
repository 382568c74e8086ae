#pragma once

#include <QObject>

#include <functional>
#include <vector>

namespace logodds {

/// Errors and remarks, which gather in a panel instead of interrupting.
class Notes : public QObject {
  Q_OBJECT

 public:
  struct Note {
    QString text;
    bool isError = false;

    bool operator==(const Note&) const = default;
  };

  /// A repeated note is kept once.
  void add(const QString& text) { append({text, false}); }
  void addError(const QString& text) { append({text, true}); }
  /// Runs something quick, and lists what it throws. Returns whether it succeeded.
  bool attempt(const std::function<void()>& action);
  void clear();

  [[nodiscard]] const std::vector<Note>& all() const { return notes_; }

 signals:
  void changed();
  void errorAdded();

 private:
  void append(const Note& note);

  std::vector<Note> notes_;
};

}  // namespace logodds
