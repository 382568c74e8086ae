#pragma once

#include "core/io/files.h"

// The one rule that no output replaces an input, under whatever name or link. Reading and writing report
// here, and whichever of the two comes second throws a UsageError. All of it is safe on any thread.
namespace logodds {

/// The rule holds while one of these exists. Each program has one.
class InputGuard {
 public:
  InputGuard();
  ~InputGuard();
  InputGuard(const InputGuard&) = delete;
  InputGuard& operator=(const InputGuard&) = delete;
};

/// Makes an input of a file, or of all files below a folder. Calling it early refuses before long work.
void protectInput(const Path& path);
/// The same for a file that is about to be read. A pipe is refused the second time, as it would be empty.
void noteOpening(const Path& file);
/// For a window that turns to another study.
void forgetInputs();

/// Throws if this is an input. Writing checks that anyway; this is for refusing before long work.
void requireReplaceable(const Path& file);

/// A file on its way. Meanwhile it can become neither an input nor another output.
class PendingOutput {
 public:
  explicit PendingOutput(const Path& file);
  ~PendingOutput();
  PendingOutput(const PendingOutput&) = delete;
  PendingOutput& operator=(const PendingOutput&) = delete;

 private:
  Path file_;
};

}  // namespace logodds
