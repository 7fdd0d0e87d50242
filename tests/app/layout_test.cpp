#include <QDirIterator>
#include <QRegularExpression>

#include "tests/support/checks.h"

namespace {

/// What each folder of core may include, besides what those may.
QMap<QString, QStringList> uses() {
  return {{"base", {}},
          {"text", {"base"}},
          {"gate", {"base"}},
          {"task", {"base"}},
          {"model", {"text"}},
          {"frames", {"text"}},
          {"kinematics", {"model"}},
          {"planning", {"kinematics"}},
          {"optimize", {"base"}},
          {"ball", {"text"}},
          {"serve", {"ball", "planning", "optimize"}},
          {"scene", {"model", "ball"}},
          {"criteria", {"scene", "task"}},
          {"profile", {"gate", "criteria"}},
          {"telemetry", {"gate", "criteria"}},
          {"devices", {"profile", "telemetry"}},
          {"peripherals", {"devices"}},
          {"placement", {"profile", "kinematics"}},
          {"leader", {"profile", "telemetry"}},
          {"wire", {"text"}},
          {"link", {"wire", "kinematics", "leader"}},
          {"servo_tools", {"link"}},
          {"demonstration", {"kinematics", "profile", "telemetry"}},
          {"control", {"frames", "planning", "demonstration", "devices", "leader"}},
          {"sim", {"wire", "leader", "kinematics"}},
          {"camera", {"telemetry"}},
          {"session", {"telemetry"}},
          {"analysis", {"session", "devices", "leader"}},
          {"export", {"analysis", "kinematics", "frames", "camera"}},
          {"plan_orders", {"control", "session"}},
          {"capture", {"camera", "session", "kinematics", "sim"}},
          {"policy", {"analysis", "control", "camera", "optimize"}},
          {"runtime", {"plan_orders", "capture", "link", "sim", "policy", "peripherals"}},
          {"script", {"runtime"}}};
}

/// The same for the folders of ui.
QMap<QString, QStringList> uiUses() {
  return {{"ui/theme", {"base"}},
          {"ui/input", {"ui/theme", "peripherals"}},
          {"ui/widgets", {"ui/input", "frames", "kinematics", "camera"}},
          {"ui/plots", {"ui/widgets"}},
          {"ui/scene", {"ui/widgets"}},
          {"ui/plan", {"ui/scene", "planning", "ball"}},
          {"ui/serve", {"ui/scene", "serve"}},
          {"ui/setup", {"ui/scene", "placement"}},
          {"ui/review", {"ui/plots", "ui/scene", "export"}},
          {"ui/policy", {"ui/scene", "analysis"}},
          {"ui/sessions", {"ui/review"}},
          {"ui/console", {"ui/plan", "ui/policy", "ui/serve", "ui/setup", "ui/sessions"}}};
}

/// As the tables name it: "link" or "ui/plots".
QString folderOf(const QString& path) { return path.section('/', path.startsWith("ui/") ? 0 : 1, 1); }

bool reaches(const QString& folder, const QString& other) {
  const QStringList direct = (folder.startsWith("ui/") ? uiUses() : uses()).value(folder);
  return folder == other ||
         std::any_of(direct.begin(), direct.end(), [&](const QString& used) { return reaches(used, other); });
}

bool mayInclude(const QString& file, const QString& header) {
  const QString folder = folderOf(file);
  const QString other = folderOf(header);
  if (header.contains("qcustomplot", Qt::CaseInsensitive)) return file.startsWith("ui/plots/");
  if (header.startsWith("libav") || header.startsWith("libsw")) return file.startsWith("core/camera/");
  if (header.startsWith("SDL") || header.startsWith("libevdev")) return folder == "peripherals";
  if (header.startsWith("spdlog/")) return file == "core/text/log.cpp";
  // An emulator that shared the driver's tables would share its mistakes.
  if (header == "core/wire/servo_registers.h" && folder == "sim") return false;
  if (header.startsWith("app/") || header.startsWith("tests/")) return false;
  if (!header.startsWith("core/") && !header.startsWith("ui/"))
    return folder != "gate" || !(header.startsWith('Q') || header.startsWith("Eigen"));
  if (folder == "ui/console" && header.startsWith("core/")) return other == "profile" || other == "telemetry";
  return reaches(folder, other);
}

/// The text of each source file of core and ui, by its path.
QMap<QString, QString> sources() {
  const QDir root(QString::fromStdString(reins::test::sourceFolder()));
  QMap<QString, QString> texts;
  for (const char* top : {"core", "ui"}) {
    QDirIterator files(root.filePath(top), {"*.h", "*.c", "*.cpp"}, QDir::Files,
                       QDirIterator::Subdirectories);
    while (files.hasNext()) {
      QFile file(files.next());
      if (file.open(QIODevice::ReadOnly)) texts[root.relativeFilePath(file.fileName())] = file.readAll();
    }
  }
  return texts;
}

}  // namespace

class LayoutTest : public QObject {
  Q_OBJECT
 private slots:
  void initTestCase() { QVERIFY(sources_.size() > 100); }

  void eachFolderIncludesOnlyWhatItMay() {
    const QRegularExpression include("#include [<\"]([^>\"]+)");
    QStringList breaches;
    for (const auto& [name, text] : sources_.asKeyValueRange()) {
      for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
        if (!mayInclude(name, match.captured(1))) breaches << name + " includes " + match.captured(1);
      }
    }
    QCOMPARE(breaches.join('\n'), QString());
  }

  void theWindowCannotReachTheArm() {
    for (const char* folder : {"link", "control", "sim"}) QVERIFY2(!reaches("ui/console", folder), folder);
  }

  /// The linker would silently use one type's constructors for the other.
  void noTwoHeadersDefineOneType() {
    const QRegularExpression type("\n(?:struct|class|enum class) (\\w+)( :[^;{]*)? {");
    QSet<QString> defined;
    for (const auto& [name, text] : sources_.asKeyValueRange()) {
      if (!name.endsWith(".h")) continue;
      for (const QRegularExpressionMatch& match : type.globalMatch(text)) {
        QVERIFY2(!defined.contains(match.captured(1)), qPrintable(match.captured(1)));
        defined << match.captured(1);
      }
    }
    QVERIFY(defined.contains("Gate"));
  }

 private:
  QMap<QString, QString> sources_ = sources();
};

QTEST_APPLESS_MAIN(LayoutTest)
#include "layout_test.moc"
