#include "ui/setup/cell_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "ui/theme/controls.h"
#include "ui/theme/painting.h"

namespace reins {
namespace {

/// Gives the sizes that another shape needs, from those that there are.
void completeSizes(Vec3& size_m, double& radius_m, double& length_m) {
  if (size_m.x <= 0) size_m = {2 * radius_m, 2 * radius_m, length_m > 0 ? length_m : 2 * radius_m};
  if (radius_m <= 0) radius_m = size_m.x / 2;
  if (length_m <= 0) length_m = size_m.z;
}

}  // namespace

const CellForm::Unit CellForm::kPlace{" mm", 1000, -99'999, 99'999};
const CellForm::Unit CellForm::kSize{" mm", 1000, 0.1, 99'999};
const CellForm::Unit CellForm::kSpread{" mm", 1000, 0, 10'000};
const CellForm::Unit CellForm::kAngle{"°", 180 / M_PI, -180, 180};

CellForm::CellForm(CellItem& item, const Profile& profile) : form_(new QFormLayout(this)) {
  for (const std::size_t joint : profile.drivenJoints()) joints_.push_back(profile.robot->joints[joint]);
  form_->setContentsMargins({});
  form_->setSpacing(kGrid - 2);
  if (std::string* name = nameIn(item)) addName(*name);
  std::visit([this](auto& thing) { addFields(thing); }, item);
}

void CellForm::addFields(TableTop& floor) {
  addNumber(tr("Height"), kPlace, floor.height_m);
  addNumber(tr("Margin"), {" mm", 1000, 0, 1000}, floor.margin_m);
  addRemark(tr("The floor or table top, level and endless. Every link stays above it by the margin."));
}

void CellForm::addFields(Workspace& box) {
  addVector(tr("From"), kPlace, box.lower_m);
  addVector(tr("To"), kPlace, box.upper_m);
  addRemark(tr("The tool stays inside this box. The values are X, Y and Z in the world frame."));
}

void CellForm::addFields(Obstacle& obstacle) {
  Shape& shape = obstacle.shape;
  addShapes({tr("Box"), tr("Cylinder"), tr("Sphere")}, static_cast<int>(shape.type), [&shape](int index) {
    shape.type = static_cast<ShapeType>(index);
    completeSizes(shape.size_m, shape.radius_m, shape.length_m);
  });
  if (shape.type == ShapeType::Box) addVector(tr("Size"), kSize, shape.size_m);
  if (shape.type != ShapeType::Box) addNumber(tr("Radius"), kSize, shape.radius_m);
  if (shape.type == ShapeType::Cylinder) addNumber(tr("Length"), kSize, shape.length_m);
  addPose(shape.X_LS);
  addRemark(
      tr("The arm keeps away from it. Its place is X, Y and Z of its centre, and its turn roll, pitch and "
         "yaw."));
}

void CellForm::addFields(Prop& body) {
  // A container is round if it has a radius, so the list has one entry more than there are shapes.
  constexpr int kRoundContainer = kCountOf<PropShape>;
  const bool round_container = body.shape == PropShape::Container && body.radius_m > 0;
  addShapes(
      {tr("Box"), tr("Sphere"), tr("Cylinder"), tr("Square container"), tr("Table"), tr("Round container")},
      round_container ? kRoundContainer : static_cast<int>(body.shape), [&body](int index) {
        body.shape = index == kRoundContainer ? PropShape::Container : static_cast<PropShape>(index);
        completeSizes(body.size_m, body.radius_m, body.length_m);
        if (index == static_cast<int>(PropShape::Container)) body.radius_m = 0;
        body.fixed = body.fixed || body.shape == PropShape::Table;
      });
  const bool round = round_container || body.shape == PropShape::Sphere || body.shape == PropShape::Cylinder;
  if (!round) addVector(tr("Size"), kSize, body.size_m);
  if (round) addNumber(tr("Radius"), kSize, body.radius_m);
  if (round && body.shape != PropShape::Sphere) addNumber(tr("Length"), kSize, body.length_m);
  if (body.shape == PropShape::Container) addNumber(tr("Wall"), kSize, body.wall_m);
  addPose(body.X_WB);
  addVector(tr("Varies by"), kSpread, body.vary.position_m);
  auto* fixed = new QCheckBox(tr("Fixed in place"));
  fixed->setChecked(body.fixed);
  connect(fixed, &QCheckBox::clicked, this, [this, &body](bool on) {
    body.fixed = on;
    emit reshaped();
  });
  form_->addRow(QString(), fixed);
  if (!body.fixed) addNumber(tr("Mass"), {" g", 1000, 1, 100'000, 0}, body.mass_kg);
  addNumber(tr("Friction"), {"", 1, 0.01, 5, 2}, body.friction);
  addRemark(tr("The simulated arm can touch it, and grasp it unless it is fixed."));
}

void CellForm::addFields(NamedPose& pose) {
  if (pose.X_WT) addPose(*pose.X_WT);
  for (std::size_t i = 0; i < pose.joints.size(); ++i) {
    Unit unit = joints_[i].turns() ? kAngle : kPlace;
    unit.least = std::max(-99'999.0, unit.scale * joints_[i].limits.lower);
    unit.most = std::min(99'999.0, unit.scale * joints_[i].limits.upper);
    addNumber(qString(joints_[i].name), unit, pose.joints[i]);
  }
  form_->addRow(QString(), pushButton(tr("Take it from the arm"), [this] { emit postureWanted(); }));
  addRemark(tr("The Plan tab of the Drive page moves the arm there."));
}

QDoubleSpinBox* CellForm::number(const QString& name, const Unit& unit, double& value) {
  auto* field = new QDoubleSpinBox;
  field->setAccessibleName(name);
  field->setToolTip(plainToolTip(name));
  field->setDecimals(unit.decimals);
  field->setRange(unit.least, unit.most);
  field->setSuffix(unit.suffix);
  field->setSingleStep(unit.decimals > 1 ? 0.1 : 5);
  field->setValue(unit.scale * value);
  field->setKeyboardTracking(false);
  field->setMinimumWidth(10 * kGrid);
  connect(field, &QDoubleSpinBox::valueChanged, this, [this, &value, scale = unit.scale](double typed) {
    value = typed / scale;
    emit edited();
  });
  return field;
}

void CellForm::addNumber(const QString& name, const Unit& unit, double& value) {
  form_->addRow(fieldLabel(name, Tone::Text), number(name, unit, value));
}

void CellForm::addVector(const QString& name, const Unit& unit, Vec3& value) {
  form_->addRow(name, rowOfWidgets({number(name + " X", unit, value.x), number(name + " Y", unit, value.y),
                                    number(name + " Z", unit, value.z)}));
}

void CellForm::addPose(Pose& pose) {
  addVector(tr("Place"), kPlace, pose.position);
  rpy_rad_ = toRpy(pose.rotation);
  addVector(tr("Turn"), kAngle, rpy_rad_);
  // Connected before anyone else can be, so that they see the new rotation.
  connect(this, &CellForm::edited, this, [this, &pose, shown = rpy_rad_]() mutable {
    if (std::exchange(shown, rpy_rad_) != rpy_rad_) pose.rotation = fromRpy(rpy_rad_);
  });
}

void CellForm::addName(std::string& name) {
  auto* field = new QLineEdit(qString(name));
  field->setAccessibleName(tr("Name"));
  field->setMaxLength(32);
  connect(field, &QLineEdit::textEdited, this, [this, &name](const QString& text) {
    name = text.trimmed().toStdString();
    emit edited();
  });
  form_->addRow(field->accessibleName(), field);
}

void CellForm::addShapes(const QStringList& names, int current, const std::function<void(int)>& choose) {
  auto* box = new QComboBox;
  box->setAccessibleName(tr("Shape"));
  box->addItems(names);
  box->setCurrentIndex(current);
  connect(box, &QComboBox::activated, this, [this, choose](int index) {
    choose(index);
    emit reshaped();
  });
  form_->addRow(box->accessibleName(), box);
}

void CellForm::addRemark(const QString& text) { form_->addRow(plainLabel(text, Tone::Quiet)); }

}  // namespace reins
