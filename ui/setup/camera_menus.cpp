#include "ui/setup/camera_menus.h"

#include <QMenu>
#include <QSettings>
#include <algorithm>

#include "core/profile/cameras.h"
#include "ui/setup/camera_dialog.h"
#include "ui/theme/painting.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/preferences.h"

namespace reins {
namespace {

QSettings preferences() { return QSettings("reins", "reins"); }
void remember(const Profile& profile) {
  QStringList lines;
  QVariantMap controls;
  for (const CameraSettings& camera : profile.cameras) {
    if (!camera.source.starts_with("/dev/")) continue;
    lines << QString("%1 %2 %3 %4 %5 ")
                     .arg(qString(camera.name))
                     .arg(camera.width)
                     .arg(camera.height)
                     .arg(camera.rate_hz)
                     .arg(camera.required ? 1 : 0) +
                 qString(stableCameraPath(camera.source));
    controls[qString(camera.name)] = QStringList{qString(camera.format), QString::number(camera.exposure_ns)};
  }
  preferences().setValue(robotSetting("camera_controls", profile.name), controls);
  preferences().setValue(robotSetting("cameras", profile.name), lines);
}

void useSimulatedCameras(const PageContext& context, bool on) {
  Profile profile = context.profile;
  for (CameraSettings& camera : profile.cameras) {
    if (camera.isSimulated()) camera.source.clear();
  }
  for (const char* name : {"wrist", "front"}) {
    const auto set = on ? setCameraSource(profile, name, std::string(kSimulatedSource)) : nullptr;
    if (!set) return context.say(qString(set.error().message), Tone::Fault);
  }
  context.apply(profile);
}

}  // namespace

void chooseCameras(const PageContext& context, QWidget* parent) {
  auto* dialog = new CameraDialog(context.profile.cameras, parent);
  QObject::connect(dialog, &QDialog::accepted, parent, [&context, dialog] {
    Profile profile = context.profile;
    profile.cameras = dialog->cameras();
    if (context.apply(profile)) remember(profile);
  });
  openDialog(dialog);
}

void addCameraMenus(const PageContext& context, QMenu& robot, QMenu& simulator) {
  robot.addAction(CameraDialog::tr("C&ameras…"), &robot,
                  [&context, &robot] { chooseCameras(context, robot.parentWidget()->window()); });
  QAction* simulated = simulator.addAction(CameraDialog::tr("&Wrist and front cameras"), &simulator,
                                           [&context](bool on) { useSimulatedCameras(context, on); });
  simulated->setCheckable(true);
  const auto tick = [&context, simulated] {
    simulated->setChecked(std::ranges::any_of(context.profile.cameras, &CameraSettings::isSimulated));
  };
  tick();
  QObject::connect(&simulator, &QMenu::aboutToShow, simulated, tick);
}

void recallCameras(Profile& profile) {
  if (std::ranges::any_of(profile.cameras,
                          [](const CameraSettings& camera) { return !camera.source.empty(); }))
    return;
  for (const QString& line : preferences().value(robotSetting("cameras", profile.name)).toStringList()) {
    const auto word = [&](int i) { return line.section(' ', i, i); };
    const auto set = setCameraSource(profile, word(0).toStdString(), line.section(' ', 5).toStdString());
    if (!set) continue;
    CameraSettings& camera = **set;
    camera.width = word(1).toInt();
    camera.height = word(2).toInt();
    camera.rate_hz = word(3).toInt();
    camera.required = camera.required || word(4) == "1";
    const QStringList controls =
        preferences().value(robotSetting("camera_controls", profile.name)).toMap()[word(0)].toStringList();
    if (controls.size() != 2) continue;
    camera.format = controls[0].toStdString();
    camera.exposure_ns = controls[1].toLongLong();
  }
}

}  // namespace reins
