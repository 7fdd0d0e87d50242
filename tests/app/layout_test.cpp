#include <QDirIterator>
#include <QRegularExpression>

#include "tests/support/checks.h"

namespace {

/// What each folder of core may include, besides what those may. docs/architecture.md has the same table.
QMap<QString, QStringList> uses() {
  return {{"base", {}},
          {"gate", {"base"}},
          {"task", {"base"}},
          {"model", {"base"}},
          {"frames", {"base"}},
          {"kinematics", {"model"}},
          {"planning", {"kinematics"}},
          {"optimize", {"base"}},
          {"ball", {"base"}},
          {"serve", {"ball", "planning", "optimize"}},
          {"profile", {"model", "gate", "task"}},
          {"telemetry", {"gate", "task"}},
          {"wire", {"base"}},
          {"link", {"wire", "profile", "telemetry"}},
          {"control", {"gate", "kinematics", "frames", "planning", "profile", "telemetry"}},
          {"sim", {"wire", "profile", "ball"}},
          {"camera", {"telemetry"}},
          {"session", {"telemetry"}},
          {"analysis", {"session", "profile"}},
          {"export", {"analysis", "kinematics", "frames", "camera"}}};
}

bool reaches(const QString& folder, const QString& other) {
  const QStringList direct = uses().value(folder);
  return folder == other ||
         std::any_of(direct.begin(), direct.end(), [&](const QString& used) { return reaches(used, other); });
}

bool mayInclude(const QString& file, const QString& header) {
  const QString folder = file.section('/', 1, 1);
  const QString other = header.section('/', 1, 1);
  if (header.contains("qcustomplot", Qt::CaseInsensitive)) return file.startsWith("ui/plots/");
  if (header.startsWith("libav") || header.startsWith("libsw")) return file.startsWith("core/camera/");
  if (header.startsWith("spdlog/")) return file == "core/base/log.cpp";
  if (header.startsWith("app/") || header.startsWith("tests/")) return false;
  if (header.startsWith("ui/")) return file.startsWith("ui/");
  if (!header.startsWith("core/"))
    return folder != "gate" || !(header.startsWith('Q') || header.startsWith("Eigen"));
  if (file.startsWith("ui/")) return !QStringList{"link", "control", "sim", "runtime"}.contains(other);
  return folder == "runtime" || reaches(folder, other);
}

}  // namespace

class LayoutTest : public QObject {
  Q_OBJECT
 private slots:
  void eachFolderIncludesOnlyWhatItMay() {
    const QDir root(QString::fromStdString(reins::test::sourceFolder()));
    const QRegularExpression include("#include [<\"]([^>\"]+)");
    QStringList breaches;
    int includes = 0;
    for (const char* top : {"core", "ui"}) {
      for (QDirIterator files(root.filePath(top), {"*.h", "*.c", "*.cpp"}, QDir::Files,
                              QDirIterator::Subdirectories);
           files.hasNext();) {
        QFile file(files.next());
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QString name = root.relativeFilePath(file.fileName());
        for (const QRegularExpressionMatch& match : include.globalMatch(QString::fromUtf8(file.readAll()))) {
          ++includes;
          if (!mayInclude(name, match.captured(1))) breaches << name + " includes " + match.captured(1);
        }
      }
    }
    QVERIFY(includes > 100);
    QCOMPARE(breaches.join('\n'), QString());
  }
};

QTEST_APPLESS_MAIN(LayoutTest)
#include "layout_test.moc"
