#include "tests/support/program.h"

#include <QProcess>

#include "tests/support/environment.h"

namespace reins::test {

Finished runProgram(const std::string& program, const std::vector<std::string>& arguments) {
  constexpr int kPatienceMs = 300'000;
  QStringList list;
  for (const std::string& argument : arguments) list << QString::fromStdString(argument);
  QProcess process;
  process.start(QString::fromStdString(program), list);
  process.closeWriteChannel();
  const bool exited = process.waitForFinished(kPatienceMs) && process.exitStatus() == QProcess::NormalExit;
  return {exited ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
          process.readAllStandardError().toStdString()};
}

Finished runReins(const std::vector<std::string>& arguments) {
  isolateUserFolders();
  return runProgram(programPath(), arguments);
}

void isolateUserFolders() {
  static const ScratchFolder home;
  for (const char* variable : {"XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CONFIG_HOME"}) {
    qputenv(variable, QByteArray::fromStdString(home.path(variable)));
  }
}

}  // namespace reins::test
