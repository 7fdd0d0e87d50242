#include "ui/setup/leader_section.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "ui/setup/port_list.h"
#include "ui/theme/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/leader_meters.h"

namespace reins {

LeaderSection::LeaderSection(const DriveSetup& in_force)
    : port_in_force_(in_force.leader.port),
      port_(new PortBox(
          {{tr("None"), ""}, {tr("Emulated leader, with a motion of its own"), qString(kBundledLeader)}})),
      calibration_(new QLineEdit),
      clutch_(new QCheckBox(tr("Clutch: keep the offset, instead of aligning"))),
      state_(plainLabel({}, Tone::Quiet)),
      meters_(new LeaderMeters(in_force)) {
  port_->setAccessibleName(tr("Leader's port"));
  calibration_->setAccessibleName(tr("Leader's calibration"));
  calibration_->setPlaceholderText(tr("The one that Reins keeps, a file, or LeRobot's ID"));
  connect(port_, &QComboBox::activated, this, &LeaderSection::readFields);
  connect(port_->lineEdit(), &QLineEdit::textEdited, this, &LeaderSection::readFields);
  connect(calibration_, &QLineEdit::textEdited, this, &LeaderSection::readFields);
  connect(clutch_, &QCheckBox::clicked, this, &LeaderSection::readFields);
  QPushButton* choose = pushButton(tr("Choose…"), [this] {
    askForFile(*this, tr("Leader's calibration"), {"JSON, TOML (*.json *.toml)"}, {},
               [this](const QString& path) {
                 calibration_->setText(path);
                 readFields();
               });
  });

  state_->setAccessibleName(tr("State: %1").arg(tr("Leader arm")));

  auto* form = new QFormLayout;
  form->addRow(tr("Port"), port_);
  form->addRow(tr("Calibration"), rowOfWidgets({calibration_, choose}));
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->addWidget(headingLabel(tr("Leader arm")));
  column->addLayout(form);
  for (QWidget* row : std::initializer_list<QWidget*>{clutch_, state_, meters_}) column->addWidget(row);
}

void LeaderSection::setSettings(const LeaderSettings& settings) {
  if (settings == settings_ && port_->count() > 0) return;  // Or typing would lose its cursor.
  settings_ = settings;
  calibration_->setText(qString(settings.calibration_file));
  clutch_->setChecked(settings.clutch);
  port_->list(qString(settings.port));
}

void LeaderSection::showEvent(QShowEvent*) { port_->list(qString(settings_.port)); }

void LeaderSection::readFields() {
  settings_.port = chosenOrTyped(*port_).toStdString();
  settings_.calibration_file = calibration_->text().trimmed().toStdString();
  settings_.clutch = clutch_->isChecked();
  emit changed();
}

void LeaderSection::present(const Moment& moment) {
  const QString problem = qString(moment.status.leader_problem);
  const bool in_force = settings_.port == port_in_force_;
  state_->setText(settings_.port.empty() ? tr("The emulated one shows how it works, with no hardware.")
                  : !in_force            ? tr("Apply, and its joints show here and on Drive.")
                  : problem.isEmpty()    ? tr("Move each joint and the trigger, and see that the bars agree.")
                                         : problem);
  meters_->setVisible(in_force && !settings_.port.empty());
  meters_->present(moment);
}

}  // namespace reins
