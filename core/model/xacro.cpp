#include "core/model/xacro.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

#include "core/model/mesh_path.h"
#include "core/model/urdf.h"
#include "core/text/text.h"

namespace reins {
namespace {

/// Stands in for the one function of ROS 2 that xacro calls. It fails in the words of ROS 1's xacro, which
/// reads ROS_PACKAGE_PATH, so both are answered in the same way.
constexpr std::string_view kPackageIndex = R"(import os

def get_package_share_directory(name):
    if "REINS_PACKAGE_" + name not in os.environ:
        raise LookupError("resource not found: " + name)
    return os.environ["REINS_PACKAGE_" + name]
)";

std::string xacroClone() { return userDataFolder() + "/xacro"; }

std::string howToGetXacro() {
  return "Get it, with no ROS, by `sudo apt install git python3-yaml` and `git clone -b ros2 "
         "https://github.com/ros/xacro " +
         xacroClone() + "`";
}

class XacroRunner {
 public:
  explicit XacroRunner(const std::string& path) : file_(QString::fromStdString(path)) {}

  Result<> prepare() {
    const QString clone = QString::fromStdString(xacroClone());
    // The clone comes first, since it is also the remedy for a program that does not work.
    if (QFileInfo::exists(clone + "/xacro/__init__.py")) {
      // The system's Python has the package that apt installs, and a virtual environment may not.
      command_ = {QFileInfo::exists("/usr/bin/python3") ? "/usr/bin/python3" : "python3", "-c",
                  "import sys; sys.path[0] = sys.argv.pop(1); import xacro; xacro.main()", clone};
    } else if (const QString program = QStandardPaths::findExecutable("xacro"); !program.isEmpty()) {
      command_ = {program};
    } else {
      return badInput("this is a xacro file, and the program xacro is not installed. " + howToGetXacro());
    }
    if (!modules_.isValid() || !QDir(modules_.path()).mkdir("ament_index_python"))
      return failed("xacro needs a temporary folder: " + modules_.errorString().toStdString());
    const std::string index = modules_.filePath("ament_index_python").toStdString();
    REINS_TRY(writeFileAtomically(index + "/__init__.py", ""));
    prepend("PYTHONPATH", modules_.path());
    return writeFileAtomically(index + "/packages.py", kPackageIndex);
  }

  /// Runs it again for each package that it misses.
  Result<std::string> run(const QStringList& arguments) {
    constexpr int kPatienceMs = 30'000;
    const QRegularExpression missed("resource not found: ([\\w.-]+)");
    for (;;) {
      QProcess process;
      process.setProcessEnvironment(environment_);
      process.start(command_[0], command_.mid(1) << file_.absoluteFilePath() << arguments,
                    QIODevice::ReadOnly);
      if (!process.waitForStarted())
        return badInput("xacro did not start: " + process.errorString().toStdString());
      if (!process.waitForFinished(kPatienceMs)) {
        process.kill();
        process.waitForFinished();
        return badInput("xacro did not finish in 30 s");
      }
      if (process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0)
        return decodeText(process.readAllStandardOutput().toStdString(), file_.filePath().toStdString());
      const QString complaint = QString::fromUtf8(process.readAllStandardError());
      const QString package = missed.match(complaint).captured(1);
      if (package.isEmpty() || environment_.contains("REINS_PACKAGE_" + package)) return explain(complaint);
      REINS_TRY(addPackage(package));
    }
  }

 private:
  void prepend(const QString& variable, const QString& folder) {
    const QString rest = environment_.value(variable);
    environment_.insert(variable, rest.isEmpty() ? folder : folder + ":" + rest);
  }

  Result<> addPackage(const QString& name) {
    const std::string folder = findPackage(name.toStdString(), file_.absolutePath().toStdString());
    if (folder.empty()) {
      return badInput("this file needs the ROS package " + inQuotes(name.toStdString()) +
                      ", which was not found. Put it beside this file's package, or on ROS_PACKAGE_PATH");
    }
    environment_.insert("REINS_PACKAGE_" + name, QString::fromStdString(folder));
    prepend("ROS_PACKAGE_PATH", QString::fromStdString(folder));
    return {};
  }

  static Failure explain(const QString& complaint) {
    const std::string name = QRegularExpression("Undefined substitution argument (\\S+)")
                                 .match(complaint)
                                 .captured(1)
                                 .toStdString();
    const std::string how = " with --xacro-arg, in the profile's `xacro_args`, or in Set-up";
    if (!name.empty()) return badInput("this file needs an argument. Give " + name + ":=VALUE" + how);
    return badInput(
        "xacro could not expand this file: " + complaint.right(2000).simplified().toStdString() + ". " +
        (complaint.contains("No module named") ? "It lacks a module. " + howToGetXacro()
                                               : "If it needs arguments, give NAME:=VALUE" + how));
  }

  QFileInfo file_;
  QStringList command_;
  QTemporaryDir modules_;
  QProcessEnvironment environment_ = QProcessEnvironment::systemEnvironment();
};

/// xacro ignores an argument that nothing reads, so a misspelt one would silently give another robot.
Result<> checkMentioned(XacroRunner& xacro, const std::string& path, const QStringList& arguments) {
  REINS_ASSIGN(const std::string included, xacro.run(arguments + QStringList{"--deps"}));
  REINS_ASSIGN(std::string texts, readTextFile(path, kMaxUrdfBytes));
  for (const std::string_view file : words(included)) {
    const auto text = readTextFile(std::string(file), kMaxUrdfBytes);
    if (!text) return {};  // A path with a space cannot be told from two.
    texts += *text;
  }
  for (const QString& argument : arguments) {
    const QString name = argument.section(":=", 0, 0);
    if (!QString::fromStdString(texts).contains(QRegularExpression("arg\\b[^<>]{0,200}\\b" + name + "\\b")))
      return badInput("this file has no argument " + inQuotes(name.toStdString()) +
                      ". See its <xacro:arg> lines");
  }
  return {};
}

}  // namespace

Result<std::string> xacroAssignment(const std::string& argument) {
  static const QRegularExpression form(R"(^\s*(\w[\w-]*)\s*:?=\s*(\S.*)$)");
  const QRegularExpressionMatch parts = form.match(QString::fromStdString(argument));
  if (!parts.hasMatch()) return badInput("xacro's argument " + inQuotes(argument) + " is not NAME:=VALUE");
  return (parts.captured(1) + ":=" + parts.captured(2)).toStdString();
}

Result<std::string> expandXacro(const std::string& path, const std::vector<std::string>& arguments) {
  QStringList assignments;
  for (const std::string& argument : arguments) {
    REINS_ASSIGN(const std::string assignment, xacroAssignment(argument));
    assignments << QString::fromStdString(assignment);
  }
  XacroRunner xacro(path);
  REINS_TRY(xacro.prepare());
  REINS_ASSIGN(std::string urdf, xacro.run(assignments));
  if (!assignments.empty()) REINS_TRY(checkMentioned(xacro, path, assignments));
  return urdf;
}

}  // namespace reins
