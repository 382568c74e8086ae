#pragma once

#include <QTemporaryDir>

#include <functional>

#include "core/io/files.h"

namespace logodds::test {

/// Below the papers' data: $LOGODDS_TEST_DATA, or ../shared/data beside the source.
Path dataPath(const Path& relative);
Path sourcePath(const Path& relative);

inline constexpr const char* kAstral40 = "astral/astral-scopedom-seqres-gd-sel-gs-bib-40-2.06.fa";
inline constexpr const char* kBlocks5 = "blocks/blocks-5.0.dat";

/// A folder that is removed with all in it.
class Scratch {
 public:
  [[nodiscard]] Path path(const Path& name = {}) const { return Path(folder_.path().toStdString()) / name; }
  /// Makes the file, and the folders above it.
  Path write(const Path& name, std::string_view bytes) const;

 private:
  QTemporaryDir folder_;
};

/// The text of the Error that `action` throws; empty if it throws none.
std::string errorOf(const std::function<void()>& action);

}  // namespace logodds::test

/// Skips the test unless this part of the papers' data is at hand.
#define REQUIRE_DATA(relative) \
  if (!std::filesystem::exists(logodds::test::dataPath(relative))) QSKIP("The papers' data is not at hand")

#define COMPARE_NEAR(actual, expected, tolerance)                       \
  QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),              \
           qPrintable(QStringLiteral("%1 is not within %2 of %3")       \
                          .arg(static_cast<double>(actual), 0, 'g', 10) \
                          .arg(static_cast<double>(tolerance))          \
                          .arg(static_cast<double>(expected), 0, 'g', 10)))

/// Both are std::string or literals.
#define VERIFY_CONTAINS(text, part) \
  QVERIFY2(std::string(text).find(part) != std::string::npos, std::string(text).c_str())
