// Calibrates an arm by hand, or takes LeRobot's calibration.

#include <QComboBox>
#include <QDir>
#include <QJsonArray>
#include <QTreeWidget>

#include "ui/setup/arm_pictures.h"
#include "ui/setup/assistant_step.h"
#include "ui/theme/controls.h"
#include "ui/theme/painting.h"
#include "ui/widgets/dialogs.h"

namespace reins {
namespace {

class CalibrationStep : public AssistantStep {
 public:
  CalibrationStep(Bench& bench, Role role)
      : AssistantStep(bench, role), pictures_(new ArmPictures(bench.profileOf(role), true)) {
    for (const std::string& joint : bench.profile.drivenJointNames()) joints_ << qString(joint);
    which_->setAccessibleName(tr("Joint"));
    which_->addItems(QStringList{tr("All joints")} + joints_);
    sweeps_->setColumnWidth(0, 18 * kGrid);
    sweeps_->setColumnWidth(1, 30 * kGrid);
    sweeps_->setFixedHeight(20 * kGrid);
    addContent(pictures_, 1);
    addContent(sweeps_);
    addContent(which_);
    connect(&tool(), &ServoTool::reported, this, [this](const QJsonObject& line) { take(line); });
    connect(&tool(), &ServoTool::finished, this, [this](const QString& problem) { conclude(problem); });
  }

  void begin() override {
    const QStringList& stale = arm().to_calibrate;
    if (stale.size() == 1) which_->setCurrentText(stale.first());
    askHow();
    if (!stale.isEmpty())
      return say(tr("The direction of %1 was corrected. Calibrate again.").arg(stale.join(", ")));
    if (bench().isCalibrated(role()))
      say(tr("A calibration is stored for this kind of arm. Keep it only if it is of this very arm."));
  }

 private:
  void askHow() {
    sweeps_->hide();
    pictures_->light(std::nullopt);
    pictures_->showLive({});  // Nothing reads the arm now.
    which_->setVisible(bench().isCalibrated(role()) || arm().to_calibrate.size() == 1);
    ask(tr("A calibration tells Reins where each joint's zero and ends are. You move the limp arm by hand, "
           "which takes about two minutes. After an import, calibrate the wrist roll alone: LeRobot leaves "
           "it out."),
        {{tr("C&alibrate by hand"), [this] { byHand(); }},
         {tr("&Import from LeRobot…"), [this] { chooseFile(); }}});
    emit done(bench().isCalibrated(role()));
  }

  void run(const QStringList& arguments, const QStringList& joints) {
    covered_ = joints;
    warnings_.clear();
    which_->hide();
    offer({});
    say(tr("Working…"), Tone::Quiet);
    emit done(false);
    tool().run(QStringList{"calibrate", "--live"} + arguments);
  }

  void byHand() {
    if (which_->isHidden() || which_->currentIndex() == 0) return run({}, joints_);
    run({"--joint=" + which_->currentText()}, {which_->currentText()});
  }

  void chooseFile() {
    askForFile(
        *this, tr("LeRobot's calibration"), {"JSON (*.json)"}, {},
        [this](const QString& path) { run({"--import", path}, joints_); },
        QDir::homePath() + "/.cache/huggingface/lerobot/calibration");
  }

  void take(const QJsonObject& line) {
    if (askForTool(line)) return sweeps_->hide();
    if (line.contains("values")) return pictures_->showLive(valuesOf(line["values"]));
    if (line.contains("joints")) return showSweeps(line["joints"].toArray());
    for (const QJsonValue warning : line["warnings"].toArray())
      warnings_ << tr("Warning: %1.").arg(warning.toString());
    const auto go_on = [this] {
      offer({});
      tool().answer();
    };
    const QString step = line["step"].toString();
    if (step == "zero") {
      if (covered_.size() == 1) pictures_->light(joints_.indexOf(covered_.first()));
      ask(tr("Hold the real arm as the left picture shows it, with the gripper closed. Go by the real arm: "
             "until this pose is taken, the right picture may be off at any joint."),
          {{tr("&Take this pose"), go_on}});
    } else if (step.startsWith("sweep")) {
      sweeps_->show();
      ask(tr("Move each joint slowly to both of its ends, as the left picture shows. Hold the arm up, so "
             "that the table stops nothing."),
          {{tr("Every joint has &reached both ends"), go_on}});
      fell_short_ = step == "sweep_more";
      if (fell_short_) say(tr("Some joints have hardly moved, or only part of the way."), Tone::Fault);
    }
  }

  void showSweeps(const QJsonArray& sweeps) {
    QList<QStringList> rows;
    std::optional<std::size_t> next;
    bool enough = true;
    for (const QJsonValue sweep : sweeps) {
      const bool full = sweep["full"].toBool();
      enough = enough && (full || sweep["enough"].toBool());
      if (!full && !next) next = joints_.indexOf(sweep["joint"].toString());
      rows << QStringList{sweep["joint"].toString(),
                          tr("%1° of %2°")
                              .arg(qRound(sweep["span_deg"].toDouble()))
                              .arg(qRound(sweep["travel_deg"].toDouble())),
                          full                       ? "✓ " + tr("moved")
                          : sweep["enough"].toBool() ? tr("a little further")
                                                     : tr("move it")};
    }
    fill(*sweeps_, rows);
    if (enough && std::exchange(fell_short_, false)) say({});
    pictures_->light(next, ArmPictures::Swing::BothEnds);
  }

  void conclude(const QString& problem) {
    if (problem.isEmpty()) {
      arm().to_calibrate.removeIf([this](const QString& joint) { return covered_.contains(joint); });
      arm().directions_checked = false;
    }
    askHow();
    if (!problem.isEmpty()) return say(problem, Tone::Fault);
    say((QStringList{tr("The calibration is saved.")} + warnings_).join('\n'));
  }

  QStringList joints_;
  QStringList covered_;  // By the calibration that is under way.
  QStringList warnings_;
  bool fell_short_ = false;
  ArmPictures* pictures_;
  QTreeWidget* sweeps_ = table(tr("Travel of each joint"), {tr("Joint"), tr("Travel"), QString()});
  QComboBox* which_ = new QComboBox;
};

}  // namespace

AssistantStep* makeCalibrationStep(Bench& bench, Role role) { return new CalibrationStep(bench, role); }

}  // namespace reins
