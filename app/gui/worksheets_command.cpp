#include "app/gui/worksheets_command.h"

#include <fmt/format.h>

#include "core/base/error.h"
#include "ui/pages/learn/worksheets.h"
#include "ui/shell/language.h"
#include "ui/state/text.h"

namespace logodds {
namespace {

int wholeNumberOf(const QString& text, const char* option) {
  bool isWhole = false;
  const int number = text.toInt(&isWhole);
  if (!isWhole)
    throw UsageError(
        Message::literal(fmt::format("--{} needs a whole number, not \"{}\"", option, text.toStdString())));
  return number;
}

ClassSet classSetOf(const QCommandLineParser& parser) {
  ClassSet set{.first = wholeNumberOf(parser.value("seed"), "seed"),
               .count = wholeNumberOf(parser.value("worksheets"), "worksheets"),
               .passphrase = parser.value("passphrase").toStdString()};
  // An unset shell variable must not give sheets whose keys anyone can look up.
  if (parser.isSet("passphrase") && parser.value("passphrase").trimmed().isEmpty())
    throw UsageError(Message::literal("--passphrase is empty"));
  if (parser.isSet("exercises"))
    for (const QString& number : parser.values("exercises").join(',').split(','))
      set.exercises.push_back(wholeNumberOf(number, "exercises"));
  return set;
}

}  // namespace

QList<QCommandLineOption> worksheetOptions() {
  return {{"worksheets", {}, "N"},
          {"seed", {}, "N", "1"},
          {"passphrase", {}, "TEXT"},
          {"exercises", {}, "LIST"},
          {"language", {}, "CODE", "en"}};
}

int writeWorksheets(const QCommandLineParser& parser) {
  const auto report = [](int status) {
    fmt::print(stderr, "logodds: {}\n", describeCurrentException().text());
    return status;
  };
  try {
    const ClassSet set = classSetOf(parser);
    if (parser.positionalArguments().size() != 1)
      throw UsageError(Message::literal("--worksheets needs the number of sheets and a folder"));
    if (!languageCodes().contains(parser.value("language")))
      throw UsageError(Message::literal("--language is one of " + languageCodes().join(", ").toStdString()));
    applyLanguage(parser.value("language"));
    const Path folder = toPath(parser.positionalArguments().front());
    Progress progress;
    writeClassSet(set, folder, progress);
    for (const char* name : kClassSetFiles) fmt::print("{}\n", (folder / name).string());
    return 0;
  } catch (const UsageError&) {
    return report(2);
  } catch (const std::exception&) {
    return report(1);
  }
}

}  // namespace logodds
