#include "ui/setup/guess_panel.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <algorithm>
#include <numbers>

#include "core/profile/profile_file.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "ui/theme/controls.h"
#include "ui/theme/painting.h"

namespace reins {
namespace {

/// Joints are shown in degrees or millimetres.
double shownPerUnit(const Joint& joint) { return joint.turns() ? 180 / std::numbers::pi : 1000; }

/// Nothing typed leaves the start to be guessed.
Result<Profile> withStart(Profile profile, const std::string& typed) {
  const std::vector<std::string_view> parts = words(typed);
  const auto arm = armJoints(*profile.robot, profile.robot->findLink(profile.tip).value());
  if (!parts.empty() && parts.size() != arm.size())
    return badInput(GuessPanel::tr("The start needs %1 numbers, with spaces between them.")
                        .arg(arm.size())
                        .toStdString());
  if (profile.jog.preferred_posture == profile.start) profile.jog.preferred_posture.clear();
  profile.start.clear();
  profile.guessed.set(Guess::Start, false);
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const Joint& joint = profile.robot->joints[arm[i]];
    const double value = parseFinite(parts[i]).value_or(kUnknown) / shownPerUnit(joint);
    if (!(value >= joint.limits.lower && value <= joint.limits.upper)) {
      return badInput(GuessPanel::tr("%1 is not a number within the limits of %2.")
                          .arg(qString(inQuotes(parts[i])), qString(joint.name))
                          .toStdString());
    }
    profile.start.push_back(value);
  }
  if (profile.drawer && profile.drawer->grasp == Grasp::Hook) profile.drawer->X_WR.reset();
  return profile;
}

QString describeOpening(const Gripper& gripper) {
  QStringList sentences{gripper.opens_upward ? GuessPanel::tr("It opens as its value rises.")
                                             : GuessPanel::tr("It opens as its value falls.")};
  QStringList followers;
  for (const Follower& follower : gripper.followers) followers << qString(follower.joint);
  if (!followers.empty()) sentences << GuessPanel::tr("These move with it: %1.").arg(followers.join(", "));
  if (!gripper.range.empty()) {
    sentences << GuessPanel::tr(
                     "It is kept from %1 to %2. To change that, edit the gripper's range in the profile.")
                     .arg(gripper.range.front())
                     .arg(gripper.range.back());
  }
  return sentences.join(' ');
}

}  // namespace

GuessPanel::GuessPanel(std::function<void(Change)> change)
    : change_(std::move(change)),
      arguments_(new QLineEdit),
      guessed_(plainLabel({}, Tone::Quiet)),
      gripper_(new QComboBox),
      opening_(plainLabel({}, Tone::Quiet)),
      swap_(pushButton(tr("Swap open and close"),
                       [this] {
                         change_([](Profile profile) {
                           profile.gripper->opens_upward = !profile.gripper->opens_upward;
                           profile.guessed.set(Guess::Gripper, false);
                           return profile;
                         });
                       })),
      start_(new QLineEdit) {
  auto* form = new QFormLayout(this);
  form->setContentsMargins({});
  form->setSpacing(kGrid);
  const auto add = [&](const QString& name, QWidget* field) {
    field->setAccessibleName(name);
    form->addRow(name, field);
  };
  add(tr("Gripper"), gripper_);
  form->addRow(opening_);
  form->addRow(QString(), swap_);
  add(tr("Start, ° or mm"), start_);
  form->addRow(guessed_);
  add(tr("xacro arguments"), arguments_);
  gripper_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  start_->setToolTip(tr("A number for each joint. Clear it to have one guessed."));
  arguments_->setPlaceholderText("name:=value");
  connect(gripper_, &QComboBox::activated, this, [this] { chooseGripper(); });
  for (const auto& [field, use] :
       {std::pair{start_, &GuessPanel::chooseStart}, {arguments_, &GuessPanel::reopen}}) {
    connect(field, &QLineEdit::editingFinished, this, [this, edited = field, action = use] {
      if (!edited->isModified()) return;
      edited->setModified(false);
      (this->*action)();
    });
  }
}

void GuessPanel::setSource(const QString& source) {
  source_ = source.endsWith(".xacro", Qt::CaseInsensitive) ? source : QString();
  arguments_->clear();
}

void GuessPanel::showProfile(const Profile& draft) {
  const Robot& robot = draft.robot->as_described ? *draft.robot->as_described : *draft.robot;
  const auto arm = armJoints(robot, robot.findLink(draft.tip).value());
  gripper_->clear();
  gripper_->addItem(tr("None"));
  for (std::size_t i = 0; i < robot.joints.size(); ++i) {
    const Joint& joint = robot.joints[i];
    if (!joint.hasOneAxis() || joint.mimic || std::ranges::count(arm, i) > 0) continue;
    gripper_->addItem(qString(joint.name), static_cast<int>(i));
    if (draft.gripper && draft.gripper->joint == joint.name) gripper_->setCurrentIndex(gripper_->count() - 1);
  }
  opening_->setVisible(draft.gripper.has_value());
  swap_->setVisible(draft.gripper.has_value());
  if (draft.gripper) opening_->setText(describeOpening(*draft.gripper));

  QStringList values;
  for (std::size_t i = 0; i < draft.start.size(); ++i)
    values << QString::number(std::round(10 * draft.start[i] * shownPerUnit(robot.joints[arm[i]])) / 10 +
                              0.0);
  start_->setText(values.join("  "));

  QStringList guesses;
  if (draft.guessed.has(Guess::Tip)) guesses << tr("the tool link");
  if (draft.guessed.has(Guess::Gripper)) guesses << tr("the gripper");
  if (draft.guessed.has(Guess::Start)) guesses << tr("the start");
  guessed_->setText(tr("Guessed from the geometry: %1. Check the picture, and change what is wrong above.")
                        .arg(guesses.join(", ")));
  guessed_->setVisible(!guesses.empty());

  if (source_.isEmpty() && (!draft.xacro_args.empty() || draft.urdf.ends_with(".xacro")))
    source_ = qString(draft.urdf);
  if (source_ == qString(draft.urdf) && arguments_->text().isEmpty()) {
    QStringList given;
    for (const std::string& argument : draft.xacro_args)
      given << QString(argument.find(' ') == std::string::npos ? "%1" : "\"%1\"").arg(qString(argument));
    arguments_->setText(given.join(' '));
  }
  static_cast<QFormLayout*>(layout())->setRowVisible(arguments_, !source_.isEmpty());
}

void GuessPanel::reopen() {
  std::vector<std::string> arguments;
  for (const QString& argument : QProcess::splitCommand(arguments_->text()))
    arguments.push_back(argument.toStdString());
  change_([source = source_.toStdString(), arguments](const Profile& draft) {
    return loadProfile(source, {}, arguments).map([&](Profile loaded) {
      loaded.keys = draft.keys;
      return loaded;
    });
  });
}

void GuessPanel::chooseGripper() {
  const int joint = gripper_->currentData().isValid() ? gripper_->currentData().toInt() : -1;
  change_([joint](Profile profile) {
    std::optional<Gripper> chosen;
    if (joint >= 0) {
      const std::string& name = profile.robot->joints[joint].name;
      if (profile.gripper && profile.gripper->joint == name) return profile;
      chosen = profile.likelyGripper();
      if (!chosen || chosen->joint != name) chosen = profile.gripperOn(joint);
    }
    profile.setGripper(chosen);
    profile.bus.servos.clear();
    profile.guessed.set(Guess::Gripper, false);
    return profile;
  });
}

void GuessPanel::chooseStart() {
  change_([typed = start_->text().toStdString()](const Profile& draft) { return withStart(draft, typed); });
}

}  // namespace reins
