#include "ui/console/preferences.h"

#include <QCoreApplication>
#include <QSettings>

#include "ui/theme/painting.h"

namespace reins {

void applyPreferences() {
  QCoreApplication::setOrganizationName("reins");
  QCoreApplication::setApplicationName("reins");
  applyTheme(
      fromName<ThemeKind>(QSettings().value("theme").toString().toStdString()).value_or(ThemeKind::Dark));
}

void chooseTheme(ThemeKind kind) {
  QSettings().setValue("theme", qString(nameOf(kind)));
  applyTheme(kind);
}

}  // namespace reins
