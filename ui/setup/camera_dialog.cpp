#include "ui/setup/camera_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <set>

#include "core/profile/cameras.h"
#include "ui/theme/controls.h"
#include "ui/theme/painting.h"
#include "ui/widgets/background.h"
#include "ui/widgets/dialogs.h"

namespace reins {
namespace {

using Mode = std::array<int, 3>;  // Width, height and rate.

QVariant variantOf(const Mode& mode) { return QVariantList{mode[0], mode[1], mode[2]}; }

std::string sourceIn(const QComboBox& box) { return chosenOrTyped(box).toStdString(); }

}  // namespace

CameraDialog::CameraDialog(const std::vector<CameraSettings>& cameras, QWidget* parent)
    : QDialog(parent),
      grid_(new QGridLayout),
      found_(plainLabel({}, Tone::Quiet)),
      refusal_(plainLabel({}, Tone::Fault)) {
  setWindowTitle(tr("Cameras"));
  setMinimumWidth(120 * kGrid);
  int column = 0;
  for (const QString& title : {tr("Name"), tr("Source"), tr("Size and rate"), tr("Format"), tr("Exposure")})
    grid_->addWidget(plainLabel(title, Tone::Quiet), 0, column++);
  grid_->setColumnStretch(1, 1);

  const DialogButtons buttons = dialogButtons(*this, tr("Apply"));
  accept_ = buttons.accept;
  add_ = buttons.box->addButton(tr("Add a camera"), QDialogButtonBox::ResetRole);
  connect(add_, &QPushButton::clicked, this,
          [this] { addRow({.name = "camera" + std::to_string(rows_.size() + 1)}); });
  connect(buttons.box->addButton(tr("List again"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
          [this] { lookForDevices(); });

  auto* rows = new QVBoxLayout(this);
  rows->addLayout(grid_);
  rows->addWidget(plainLabel(tr("Choose a source, or type the path of a video file. Without a required "
                                "camera, the arm does not move."),
                             Tone::Quiet));
  rows->addWidget(found_);
  rows->addWidget(refusal_);
  rows->addStretch();
  rows->addWidget(buttons.box);
  for (const CameraSettings& camera : cameras) addRow(camera);
  if (cameras.empty()) {
    for (const char* name : {"wrist", "front"}) addRow({.name = name});
  }
  rows_.front().source->setFocus();
  lookForDevices();
}

void CameraDialog::addRow(const CameraSettings& camera) {
  const Row row{camera,
                new QLineEdit(qString(camera.name)),
                new QComboBox,
                new QComboBox,
                new QComboBox,
                new QDoubleSpinBox,
                new QCheckBox(tr("Required"))};
  rows_.push_back(row);
  const auto number = static_cast<int>(rows_.size());
  row.name->setAccessibleName(tr("Name of camera %1").arg(number));
  row.name->setMaximumWidth(16 * kGrid);
  row.source->setAccessibleName(tr("Source of camera %1").arg(number));
  row.source->setEditable(true);
  row.source->setInsertPolicy(QComboBox::NoInsert);
  row.mode->setAccessibleName(tr("Size and rate of camera %1").arg(number));
  row.mode->setMinimumWidth(22 * kGrid);
  row.format->setAccessibleName(tr("Format of camera %1").arg(number));
  row.format->setMinimumWidth(13 * kGrid);
  row.exposure->setAccessibleName(tr("Exposure of camera %1").arg(number));
  row.exposure->setRange(0, 1000);
  row.exposure->setDecimals(1);
  row.exposure->setSuffix(" ms");
  row.exposure->setSpecialValueText(tr("Automatic"));
  row.exposure->setValue(toMilliseconds(camera.exposure_ns));
  row.required->setChecked(camera.required);
  listSources(row, camera.source);
  listModes(row, camera);
  int column = 0;
  for (QWidget* widget : std::initializer_list<QWidget*>{row.name, row.source, row.mode, row.format,
                                                         row.exposure, row.required})
    grid_->addWidget(widget, number, column++);
  connect(row.name, &QLineEdit::textChanged, this, [this] { check(); });
  connect(row.required, &QCheckBox::toggled, this, [this] { check(); });
  connect(row.source, &QComboBox::currentTextChanged, this, [this, row] {
    listModes(row, {});
    check();
  });
  check();
}

void CameraDialog::lookForDevices() {
  found_->setText(tr("Looking for cameras…"));
  inBackground(
      this, [] { return listCameras(); },
      [this](std::vector<ListedCamera> devices) { offer(std::move(devices)); });
}

void CameraDialog::offer(std::vector<ListedCamera> devices) {
  devices_ = std::move(devices);
  QStringList lines;
  for (const ListedCamera& device : devices_) {
    if (!device.problem.empty()) lines << qString(device.model + " " + device.problem).trimmed();
  }
  if (devices_.empty()) lines << tr("No camera was found. Plug one in, and list again.");
  found_->setText(lines.join('\n'));
  for (const Row& row : rows_) {
    const CameraSettings current = settingsOf(row);
    listSources(row, current.source);
    listModes(row, current);
  }
}

void CameraDialog::listSources(const Row& row, const std::string& current) const {
  const QSignalBlocker blocker(row.source);
  row.source->clear();
  row.source->addItem(tr("None"), QString());
  for (const ListedCamera& device : devices_) {
    if (device.problem.empty())
      row.source->addItem(qString(device.model + " (" + device.node + ")"), qString(device.path));
  }
  row.source->addItem(tr("Simulated"), qString(kSimulatedSource));
  if (!current.empty() && row.source->findData(qString(current)) < 0)
    row.source->addItem(qString(current), qString(current));
  row.source->setCurrentIndex(current.empty() ? 0 : row.source->findData(qString(current)));
}

void CameraDialog::listModes(const Row& row, const CameraSettings& current) const {
  const Mode chosen{current.width, current.height, current.rate_hz};
  std::set<Mode> modes{Mode{}, chosen};
  const std::string source = sourceIn(*row.source);
  if (source == kSimulatedSource)
    modes.insert({{320, 240, 15}, {320, 240, 30}, {640, 480, 15}, {640, 480, 30}});
  for (const ListedCamera& device : devices_) {
    if (device.path != source) continue;
    for (const CameraMode& mode : device.modes) {
      if (mode.rates_hz.empty()) modes.insert({mode.size.width, mode.size.height, 0});
      for (const double rate_hz : mode.rates_hz)
        modes.insert({mode.size.width, mode.size.height, qRound(rate_hz)});
    }
  }
  row.mode->clear();
  for (const Mode& mode : modes) {
    const QString size = mode[0] == 0 ? tr("Automatic") : qString(ImageSize{mode[0], mode[1]}.text());
    row.mode->addItem(mode[2] == 0 ? size : tr("%1 at %2 Hz").arg(size).arg(mode[2]), variantOf(mode));
  }
  row.mode->setCurrentIndex(row.mode->findData(variantOf(chosen)));
  listFormats(row, current.format);
}

void CameraDialog::listFormats(const Row& row, const std::string& current) const {
  const std::string source = sourceIn(*row.source);
  std::set<std::string> formats{"", current};
  for (const ListedCamera& device : devices_) {
    if (device.path != source) continue;
    for (const CameraMode& mode : device.modes) formats.insert(mode.formatName());
  }
  row.format->clear();
  for (const std::string& format : formats)
    row.format->addItem(format.empty() ? tr("Automatic") : qString(format), qString(format));
  row.format->setCurrentIndex(row.format->findData(qString(current)));
  const QString why_not = source.starts_with("/dev/") ? QString() : tr("Only a real camera has this.");
  setUnavailable(*row.format, why_not);
  setUnavailable(*row.exposure, why_not);
}

CameraSettings CameraDialog::settingsOf(const Row& row) {
  CameraSettings camera = row.settings;
  camera.name = row.name->text().trimmed().toStdString();
  camera.source = absoluteCameraSource(sourceIn(*row.source), {});
  camera.required = row.required->isChecked();
  const QVariantList mode = row.mode->currentData().toList();
  camera.width = mode.value(0).toInt();
  camera.height = mode.value(1).toInt();
  camera.rate_hz = mode.value(2).toInt();
  camera.format = row.format->currentData().toString().toStdString();
  camera.exposure_ns = fromSeconds(row.exposure->value() / 1000);
  return camera;
}

std::vector<CameraSettings> CameraDialog::cameras() const {
  std::vector<CameraSettings> cameras;
  for (const Row& row : rows_) {
    CameraSettings camera = settingsOf(row);
    if (!camera.source.empty() || camera.required) cameras.push_back(std::move(camera));
  }
  return cameras;
}

void CameraDialog::check() {
  QString why;
  std::set<std::string> names;
  for (const CameraSettings& camera : cameras()) {
    if (const auto named = checkCameraName(camera.name); !named) why = qString(named.error().message);
    if (!names.insert(camera.name).second) why = tr("Two cameras have the same name.");
  }
  refusal_->setText(why);
  setUnavailable(*accept_, why);
  setUnavailable(*add_, rows_.size() < kMaxCameras ? QString()
                                                   : tr("There can be at most %1 cameras.").arg(kMaxCameras));
}

}  // namespace reins
