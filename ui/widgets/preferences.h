#pragma once

// What belongs to the operator rather than to a robot, and is remembered between runs.

#include "ui/theme/language.h"
#include "ui/theme/theme.h"

namespace reins {

/// Names the application for QSettings, and puts the remembered theme and language in force.
void applyPreferences();

void chooseTheme(ThemeKind kind);

void chooseLanguage(Language language);
Language chosenLanguage();

/// Where the window saves profiles. It may not exist yet.
QString profileFolder();

/// The key under which QSettings keeps something for one robot.
QString robotSetting(const QString& group, std::string_view robot);

enum class Recent { Sessions, Robots };

/// The latest first. Files that have gone are left out.
QStringList recentFiles(Recent kind);
void rememberFile(Recent kind, const QString& path);

}  // namespace reins
