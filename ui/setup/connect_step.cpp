// The assistant's last step: connects, and hands over to the hint that leads through the first jog.

#include <QDir>

#include "core/profile/profile_file.h"
#include "ui/scene/scene_view.h"
#include "ui/setup/assistant_step.h"
#include "ui/setup/first_jog_hint.h"
#include "ui/theme/painting.h"
#include "ui/widgets/preferences.h"

namespace reins {
namespace {

/// Beside the user's profiles, and over none of them.
QString freeProfilePath(const Profile& profile) {
  const QString stem = profileFolder() + "/" + qString(profile.name).replace('/', '_');
  QString path = stem + ".toml";
  for (int number = 2; QFileInfo::exists(path); ++number)
    path = stem + "-" + QString::number(number) + ".toml";
  return path;
}

class ConnectStep : public AssistantStep {
 public:
  ConnectStep(Bench& bench, Role role) : AssistantStep(bench, role) {
    Profile folded = bench.profile;
    if (!folded.planning.rest_posture.empty()) folded.start = folded.planning.rest_posture;
    auto* view = new SceneView(bench.profile, SceneView::Purpose::Figure);
    view->showPosture(folded.drivenStart());
    addContent(view, 1);
  }

  void begin() override {
    const auto every_arm = [this](auto is) {
      return is(Role::Follower) && (!bench().has_leader || is(Role::Leader));
    };
    const bool calibrated = every_arm([this](Role role) { return bench().isCalibrated(role); });
    const QString why_not = calibrated ? QString() : tr("Calibrate first.");
    ask(tr("Lay the follower down as shown, or keep a hand under it. Connecting switches its torque on where "
           "it is, and it must not jump. A hint on the Drive page then leads through unfolding and the first "
           "jog."),
        {{tr("&Connect"), [this] { connectArm(); }, why_not}});
    if (!calibrated) return say(why_not, Tone::Fault);
    if (!every_arm([this](Role role) { return bench()[role].directions_checked; }))
      return say(
          tr("The directions were not checked. A joint that turns the wrong way makes every jog go astray."),
          Tone::Fault);
    if (bench().corrected)
      say(tr("The corrected directions will be saved in %1.").arg(freeProfilePath(bench().profile)));
  }

 private:
  void connectArm() {
    const Profile profile = bench().finished();
    if (bench().corrected) {
      const QString path = freeProfilePath(profile);
      QDir().mkpath(QFileInfo(path).path());
      const Result<> written = writeFileAtomically(path.toStdString(), formatProfile(profile));
      if (!written) return say(qString(written.error().message), Tone::Fault);
      rememberFile(Recent::Robots, path);
      bench().corrected = false;
    }
    const PortChoice port{bench()[Role::Follower].port.toStdString()};
    // Adopting connects only to another port, and this one was released.
    if (port == bench().in_use && sameRobotAndLink(profile, bench().in_force))
      bench().commands.connectTo(port);
    FirstJogHint::request();
    const AdoptArm adopt = bench().adopt;
    emit concluded();
    adopt(profile, port);
  }
};

}  // namespace

AssistantStep* makeConnectStep(Bench& bench, Role role) { return new ConnectStep(bench, role); }

}  // namespace reins
