#include "ui/widgets/preferences.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSettings>

#include "core/text/files.h"
#include "ui/theme/painting.h"

namespace reins {
namespace {

constexpr int kRecentFiles = 8;

QString keyOf(Recent kind) { return kind == Recent::Sessions ? "recent/sessions" : "recent/robots"; }

}  // namespace

void applyPreferences() {
  QCoreApplication::setOrganizationName("reins");
  QCoreApplication::setApplicationName("reins");
  applyLanguage(chosenLanguage());
  applyTheme(
      fromName<ThemeKind>(QSettings().value("theme").toString().toStdString()).value_or(ThemeKind::Dark));
}

void chooseTheme(ThemeKind kind) {
  QSettings().setValue("theme", qString(nameOf(kind)));
  applyTheme(kind);
}

void chooseLanguage(Language language) {
  QSettings().setValue("language", qString(nameOf(language)));
  applyLanguage(language);
}

Language chosenLanguage() {
  return fromName<Language>(QSettings().value("language").toString().toStdString())
      .value_or(Language::System);
}

QString profileFolder() { return qString(userDataFolder()) + "/profiles"; }

QString robotSetting(const QString& group, std::string_view robot) {
  return group + "/" + QString::fromLatin1(qString(robot).toUtf8().toPercentEncoding());
}

QStringList recentFiles(Recent kind) {
  QStringList paths = QSettings().value(keyOf(kind)).toStringList();
  paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
  return paths;
}

void rememberFile(Recent kind, const QString& path) {
  QStringList paths = QStringList{QFileInfo(path).absoluteFilePath()} + recentFiles(kind);
  paths.removeDuplicates();
  QSettings().setValue(keyOf(kind), paths.mid(0, kRecentFiles));
}

}  // namespace reins
