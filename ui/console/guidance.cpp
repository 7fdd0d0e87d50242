#include "ui/console/guidance.h"

#include <QBoxLayout>
#include <QEvent>
#include <QTextBlock>
#include <QTextBrowser>

#include "ui/input/device_names.h"
#include "ui/input/pad_face.h"
#include "ui/theme/controls.h"

namespace reins {
namespace {

constexpr const char* kHintSetting = "hint/wanted";

QString heading(const QString& text) {
  return "<h3 style='margin-bottom: 4px'>" + text.toHtmlEscaped() + "</h3>";
}
QString paragraph(const QString& text) { return "<p style='margin-top: 0'>" + text.toHtmlEscaped() + "</p>"; }

QString definitions(const std::vector<std::pair<QString, QString>>& rows) {
  QString html = "<table cellpadding='2' cellspacing='0'>";
  for (const auto& [term, meaning] : rows) {
    html += "<tr><td style='white-space: nowrap'><b>" + term.toHtmlEscaped() + "</b>&nbsp;</td><td>" +
            meaning.toHtmlEscaped() + "</td></tr>";
  }
  return html + "</table>";
}

/// Its letters grow with the window.
class HelpPage : public QWidget {
 protected:
  void resizeEvent(QResizeEvent*) override {
    QFont font = textFont(TypeSize::Small);
    font.setPixelSize(std::clamp(std::min(height() / 56, width() / 116), font.pixelSize(), 20));
    for (QTextBrowser* column : findChildren<QTextBrowser*>()) column->setFont(font);
  }
};

/// Its text has colours of the theme, so it is written again when that changes.
class HelpColumn : public QTextBrowser {
 public:
  explicit HelpColumn(std::function<QString()> html) : html_(std::move(html)) {
    setHtml(html_());
    setAccessibleName(document()->firstBlock().text());
  }

 protected:
  void changeEvent(QEvent* event) override {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) setHtml(html_());
  }

 private:
  std::function<QString()> html_;
};

}  // namespace

FirstRunHint::FirstRunHint(const Profile& profile)
    : StepHint(tr("First steps"), kHintSetting, stepsFor(profile)) {}

QStringList FirstRunHint::stepsFor(const Profile& profile) {
  const Wording wording(profile);
  const QString plus = wording.key(Key::XPlus), minus = wording.key(Key::XMinus);
  return QStringList() << tr("Hold %1. The arm moves only while it is down.").arg(wording.key(Key::Enable))
                       << (profile.drawer
                               ? tr("Keep it held, and hold %1 to pull the drawer. %2 pushes it back.")
                               : tr("Keep it held, and hold %1 to move. %2 moves back."))
                              .arg(plus, minus)
                       << (!profile.conditions.empty()
                               ? tr("Do the task, until each of its conditions has a tick.")
                           : profile.goal
                               ? tr("Let go when the mark under Task reaches the green band.")
                               : tr("Let go to stop. Then press %1 if it went well, or %2 if not.")
                                     .arg(wording.key(Control::VerdictYes), wording.key(Control::VerdictNo)))
                       << tr("Press %1 for the next attempt. Review and export are under Review.")
                              .arg(wording.key(Control::NextAttempt));
}

int FirstRunHint::summarise(const Moment& moment) const {
  const Tick& tick = moment.tick();
  if (tick.awaiting_next) return 3;
  if (shown() == 3 || (shown() == 2 && !tick.attempt)) return stepCount();
  if (tick.attempt) return 2;
  return tick.intent.keys.has(Key::Enable) ? 1 : 0;
}

QString Help::driving(const Wording& wording) {
  return heading(tr("Moving the arm")) +
         paragraph(tr("Hold %1 and a motion key. Let go of either, and the arm stops. Keys count only while "
                      "the control pad has its blue outline.")
                       .arg(wording.key(Key::Enable))) +
         paragraph(tr("The strip at the top always says whether the arm may move, why not, and what to do "
                      "next. Nothing resumes by itself.")) +
         heading(tr("Attempts")) +
         paragraph(tr("The first motion opens an attempt. Success, a stop or your verdict closes it, and %1 "
                      "prepares the next. Every attempt is kept.")
                       .arg(wording.key(Control::NextAttempt))) +
         heading(tr("Collecting")) +
         paragraph(tr("List your tasks and a target under Tasks. Trim or exclude attempts in Review, and "
                      "export the trainable ones. On another day, continue from Sessions.")) +
         heading(tr("A real arm")) +
         paragraph(tr("Robot > Set up a real arm leads from its cable to the first jog.")) +
         heading(tr("Policies")) +
         paragraph(tr("Load one in the Policy tab, and hold %1 and %2 to run it. Any motion key takes over "
                      "at once, and handing back takes a new press of %2.")
                       .arg(wording.key(Key::Enable), wording.key(Key::Policy))) +
         heading(tr("The four facts")) +
         paragraph(
             tr("What you pressed, what was sent, what the controller acknowledged and what was observed are "
                "shown apart, each with its age. What was not observed reads \"unknown\".")) +
         heading(tr("3D view and plots")) +
         paragraph(tr("Drag to orbit, drag with the right button to pan, and use the wheel to zoom. In the "
                      "plots, point to read values, and drag to pause and look back. Commands are dashed, "
                      "and observations solid.")) +
         heading(tr("Safety")) +
         paragraph(tr("Reins is no certified safety system. Its stop is no substitute for a hardwired "
                      "emergency stop."));
}

QString Help::keys(const Profile& profile) {
  const Wording wording(profile);
  const std::size_t arm_joints = profile.drivenJoints().size() - (profile.gripper ? 1 : 0);
  std::vector<std::pair<QString, QString>> rows{{wording.key(Key::Enable), tr("Enable, while held")},
                                                {"Esc", tr("STOP")}};
  for (const Axis axis : allValues<Axis>()) {
    if ((axis == Axis::Gripper && !profile.gripper) || (axis == Axis::Elbow && arm_joints <= 6)) continue;
    rows.emplace_back(wording.key(plusKey(axis)) + " / " + wording.key(minusKey(axis)),
                      PadFace::axisName(axis) + " + / −");
  }
  rows.insert(rows.end(),
              {{wording.key(Key::Slow), tr("Slow, while held")},
               {wording.key(Control::Slower) + " / " + wording.key(Control::Faster),
                tr("Speed down and up, in steps")},
               {wording.key(Key::BackOff), tr("Back off after too much force")},
               {wording.key(Key::Home) + " / " + wording.key(Key::Plan), tr("Go home, run the plan")},
               {wording.key(Key::Park), tr("Park: fold the arm to rest")},
               {wording.key(Key::Align), tr("Bring the arm to the leader")},
               {wording.key(Key::Policy), tr("Run the policy")},
               {wording.key(Control::Reset), tr("Reset after a stop")},
               {wording.key(Control::VerdictYes) + " / " + wording.key(Control::VerdictNo),
                tr("Verdict: success, incomplete")},
               {wording.key(Control::NextAttempt), tr("Next attempt")},
               {"F6", tr("Return to the control pad")},
               {"Ctrl+N", tr("Add a note")},
               {"Ctrl+T", tr("Next task")},
               {"Ctrl+L", tr("Large cameras")},
               {"Ctrl+E", tr("Export")}});
  std::erase_if(rows, [&](const auto& row) {
    return (row.first == wording.key(Key::Park) && profile.planning.rest_posture.empty()) ||
           (row.first == wording.key(Key::Align) && profile.leader.port.empty());
  });
  return heading(tr("Keys")) + definitions(rows);
}

QString Help::reviewKeys() {
  return heading(tr("Keys in Review")) + definitions({{"PgUp / PgDn", tr("Previous and next attempt")},
                                                      {"Space", tr("Play or pause")},
                                                      {"I / O", tr("Mark in and out")},
                                                      {"X", tr("Exclude")}});
}

QString Help::devices(const DeviceSettings& settings) {
  std::vector<std::pair<QString, QString>> rows;
  if (settings[Pedal::Enable]) rows.emplace_back(tr("Pedal"), tr("Enable, while held"));
  if (settings[Pedal::Next]) rows.emplace_back(tr("Pedal"), tr("Next attempt"));
  for (const GamepadAction action : allValues<GamepadAction>()) {
    if (const auto input = settings.gamepad ? settings.gamepad->bindings[action] : std::nullopt)
      rows.emplace_back(DeviceNames::of(*input), DeviceNames::of(action));
  }
  return heading(tr("Gamepad and pedals")) +
         (rows.empty() ? paragraph(tr("Choose and test them under Set-up > Devices.")) : definitions(rows));
}

QString Help::stops(const Profile& profile) {
  const GateLimits& gate = profile.gate;
  const auto code = [](Reason reason) { return qString(nameOf(reason)); };
  return heading(tr("Why the arm stops")) +
         definitions(
             {{code(Reason::InputReleased), tr("Enable is up.")},
              {code(Reason::FocusLost), tr("The control pad does not have the keys.")},
              {code(Reason::InputStale),
               tr("The window froze for over %1.").arg(ageText(gate.max_input_age_ns))},
              {code(Reason::StateStale),
               tr("The arm's state is over %1 old.").arg(ageText(gate.max_state_age_ns))},
              {code(Reason::LinkLost), tr("The port is closed or gone.")},
              {code(Reason::WatchdogTripped), tr("The controller heard nothing, and halted the arm.")},
              {code(Reason::CommandRefused), tr("The controller did not carry out a command.")},
              {code(Reason::LeaderLost), tr("The leader is unplugged, or was refused.")},
              {code(Reason::LeaderStale), tr("The leader does not answer.")},
              {code(Reason::LeaderJumped), tr("A joint of the leader leapt.")},
              {code(Reason::GamepadLost), tr("The gamepad has gone.")},
              {code(Reason::GamepadStale), tr("The gamepad has stopped reporting.")},
              {code(Reason::PedalLost), tr("The enable pedal has gone, or cannot be trusted.")},
              {code(Reason::PolicyLost), tr("The policy's process has ended.")},
              {code(Reason::PolicyStale), tr("The policy does not reply.")},
              {code(Reason::PolicyInvalid), tr("The policy, or its reply, was refused.")},
              {code(Reason::CameraLost), tr("A camera has stopped sending frames.")},
              {code(Reason::RearmRequired), tr("One of those has passed. Release every key.")},
              {code(Reason::ContactLimit),
               tr("The force is over %1. Back off.").arg(quantityText(gate.max_force_n, 1, "N"))},
              {code(Reason::ControllerFault), tr("The controller reports a fault.")},
              {code(Reason::RecorderFault), tr("The session cannot be written.")},
              {code(Reason::PolicyWaiting), tr("The policy has no step that is due.")},
              {code(Reason::OperatorStop), tr("STOP was pressed.")},
              {code(Reason::ResetRequired), tr("The attempt was aborted. Release every key, and reset.")}});
}

QString Help::colours() {
  QString html = "<p><b>" + tr("Colours").toHtmlEscaped() + "</b>";
  for (const auto& [tone, name, meaning] : {std::tuple{Tone::Quiet, tr("Grey"), tr("healthy")},
                                            {Tone::Intent, tr("Blue"), tr("what you ask for")},
                                            {Tone::Limiting, tr("Amber"), tr("limited, or waiting for you")},
                                            {Tone::Fault, tr("Red"), tr("a fault")},
                                            {Tone::Stale, tr("Violet"), tr("stale or unknown")},
                                            {Tone::Goal, tr("Green"), tr("the goal")}}) {
    html += QString("&nbsp;&nbsp;&nbsp; <b style='color: %1'>■ %2</b> %3")
                .arg(theme()[tone].name(), name.toHtmlEscaped(), meaning.toHtmlEscaped());
  }
  return html + "</p>";
}

QWidget* Help::makePage(const Profile& profile) {
  auto* row = new QHBoxLayout;
  row->addWidget(new HelpColumn([html = driving(Wording(profile))] { return html; }));
  row->addWidget(new HelpColumn([html = QString(keys(profile) + reviewKeys())] { return html; }));
  row->addWidget(
      new HelpColumn([html = QString(stops(profile) + devices(profile.devices))] { return html; }));
  for (const auto& [column, share] : {std::pair{0, 5}, {1, 4}, {2, 6}}) row->setStretch(column, share);
  auto* legend = new HelpColumn(colours);
  legend->setAccessibleName(tr("Colours"));
  legend->setFixedHeight(4 * kGrid);
  legend->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  auto* content = new QVBoxLayout;
  content->addLayout(row, 1);
  content->addWidget(legend);
  auto* page = new HelpPage;
  page->setLayout(rowOfWidgets({card(content)}));
  page->layout()->setContentsMargins({});
  return page;
}

}  // namespace reins
