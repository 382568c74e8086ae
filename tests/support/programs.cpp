#include "tests/support/programs.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QStandardPaths>

#include <nlohmann/json.hpp>

namespace logodds::test {

nlohmann::json Outcome::json() const {
  return nlohmann::json::parse(out);
}

Path programPath(const std::string& name) {
  return Path(LOGODDS_BIN_DIR) / name;
}

bool isInstalled(const std::string& program) {
  return !QStandardPaths::findExecutable(QString::fromStdString(program)).isEmpty();
}

Outcome run(const Words& command, const Path& folder) {
  QStringList words;
  for (const std::string& word : command) words << QString::fromStdString(word);
  QProcess process;
  process.setWorkingDirectory(QString::fromStdString(folder));
  process.setStandardInputFile(QProcess::nullDevice());
  QElapsedTimer timer;
  timer.start();
  process.start(words.first(), words.mid(1));
  const bool exited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
  const double seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
  return {.status = exited ? process.exitCode() : -1,
          .out = process.readAllStandardOutput().toStdString(),
          .err = process.readAllStandardError().toStdString(),
          .seconds = seconds};
}

Outcome runCli(Words arguments, const Path& folder) {
  arguments.insert(arguments.begin(), programPath("logodds-cli"));
  return run(arguments, folder);
}

}  // namespace logodds::test
