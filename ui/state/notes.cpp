#include "ui/state/notes.h"

#include "core/base/error.h"
#include "ui/state/text.h"

namespace logodds {

bool Notes::attempt(const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const std::exception&) {
    addError(toQt(describeCurrentException()));
    return false;
  }
}

void Notes::clear() {
  notes_.clear();
  emit changed();
}

void Notes::append(const Note& note) {
  const bool isKnown = std::ranges::find(notes_, note) != notes_.end();
  if (isKnown && !note.isError) return;
  std::erase(notes_, note);
  notes_.push_back(note);
  emit changed();
  if (note.isError) emit errorAdded();
}

}  // namespace logodds
