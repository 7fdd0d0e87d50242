#include "ui/setup/first_jog_hint.h"

#include <QSettings>

#include "core/profile/joint_ranges.h"
#include "core/profile/servos.h"
#include "ui/widgets/wording.h"

namespace reins {
namespace {

constexpr const char* kFirstJogSetting = "hint/first_jog";

}  // namespace

FirstJogHint::FirstJogHint(const Profile& profile, FirstJog* jog)
    : StepHint(tr("First jog"), kFirstJogSetting, stepsFor(profile)),
      jog_(jog != nullptr ? *jog : own_jog_),
      home_(homePosture(profile)),
      rest_(profile.planning.rest_posture) {}

void FirstJogHint::request() { QSettings().setValue(kFirstJogSetting, true); }

void FirstJogHint::setWanted(bool wanted) {
  if (wanted) {
    jog_.begin();
  } else {
    jog_.end();
  }
  StepHint::setWanted(wanted);
}

void FirstJogHint::onChange(const int& step) {
  jog_.reach(step);
  StepHint::onChange(step);
}

bool FirstJogHint::isWantedFor(const Profile& profile) {
  return usesServos(profile) && QSettings().value(kFirstJogSetting).toBool();
}

QStringList FirstJogHint::stepsFor(const Profile& profile) {
  const Wording wording(profile);
  const QString enable = wording.key(Key::Enable);
  QStringList steps{tr("Hold %1 and %2 until the arm has unfolded. Letting go stops it.")
                        .arg(enable, wording.key(Key::Home)),
                    tr("Let go. Then hold %1, %2 and %3 for a slow jog. It is only practice.")
                        .arg(enable, wording.key(Key::Slow), wording.key(Key::XPlus)),
                    tr("Press Esc while it moves. The arm must stop, and hold."),
                    tr("Release every key, and press %1 to reset.").arg(wording.key(Control::Reset))};
  if (!profile.planning.rest_posture.empty())
    steps
        << tr("Ready. Before you cut the power, hold %1 and %2 to park.").arg(enable, wording.key(Key::Park));
  return steps;
}

int FirstJogHint::summarise(const Moment& moment) const {
  const Tick& tick = moment.tick();
  const auto stands_at = [&](const std::vector<double>& posture) {
    constexpr double kNearRad = 0.15;
    const auto near = [](double a, double b) { return std::abs(a - b) < kNearRad; };
    return moment.isFresh() &&
           std::equal(posture.begin(), posture.end(), tick.observation.state.position.begin(), near);
  };
  using enum FirstJog::Step;
  const int step = jog_.step();
  const bool done = step == Unfold  ? stands_at(home_)
                    : step == Jog   ? tick.reason == Reason::Ok && tick.intent.keys.hasAny(kAxisKeys)
                    : step == Stop  ? tick.abort_latched
                    : step == Reset ? !tick.abort_latched
                                    : stands_at(rest_);
  return std::min(stepCount(), step + (done ? 1 : 0));
}

}  // namespace reins
