#include "core/sim/physics.h"

#include <algorithm>
#include <cerrno>

#include <mujoco/mujoco.h>
#include <sys/mman.h>
#include <unistd.h>

#include "core/text/files.h"
#include "core/text/log.h"

namespace reins {
namespace {

constexpr int kSettlingSteps = 80;

Vec3 vec3(const mjtNum* values, int index = 0) {
  values += std::ptrdiff_t{3} * index;
  return {values[0], values[1], values[2]};
}

/// MuJoCo 2 and 3 have different calls for loading from memory, and the same one for a path.
Result<mjModel*> load(const std::string& mjcf) {
  const int file = memfd_create("scene.xml", MFD_CLOEXEC);
  if (file < 0) return failed("the simulator has no memory for its scene: " + systemMessage(errno));
  std::array<char, 1024> error{};
  mjModel* model = nullptr;
  if (write(file, mjcf.data(), mjcf.size()) == std::ssize(mjcf)) {
    model =
        mj_loadXML(("/proc/self/fd/" + std::to_string(file)).c_str(), nullptr, error.data(), error.size());
  }
  close(file);
  if (model == nullptr)
    return badInput(std::string("the simulator cannot model this robot: ") + error.data());
  return model;
}

int dofOf(const mjModel* model, const std::string& joint) {
  const int id = mj_name2id(model, mjOBJ_JOINT, joint.c_str());
  return id < 0 ? -1 : model->jnt_dofadr[id];
}

}  // namespace

void Physics::Deleter::operator()(mjModel_* model) const { mj_deleteModel(model); }
void Physics::Deleter::operator()(mjData_* data) const { mj_deleteData(data); }

Result<std::unique_ptr<Physics>> Physics::make(const RobotSetup& setup, const Scene& scene) {
  // By default MuJoCo writes warnings to standard output and to a file in the working folder.
  mju_user_warning = [](const char* message) { logWarning(message); };
  REINS_ASSIGN(mjModel* const model, load(makeMjcf(setup, scene, kPhysicsStepNs)));
  return std::unique_ptr<Physics>(new Physics(setup, scene, model));
}

Physics::Physics(const RobotSetup& setup, const Scene& scene, mjModel_* model)
    : setup_(setup),
      model_(model),
      data_(mj_makeData(model)),
      joints_(simulatedJoints(setup)),
      tool_site_(mj_name2id(model, mjOBJ_SITE, "tool")),
      scene_(scene, model, data_.get()),
      acceleration_(model->nv),
      torque_(model->nv),
      inertial_(model->nv),
      sharers_(setup.drivenJoints().size()) {
  for (const SimulatedJoint& joint : joints_) {
    dofs_.push_back(dofOf(model, joint.name()));
    sharers_[joint.driven] += joint.multiplier * joint.multiplier;
  }
  sample_.position = sample_.velocity = sample_.effort = sample_.load = sample_.weight = sample_.carried =
      std::vector<double>(sharers_.size());
}

std::vector<JointTarget> Physics::reset(std::optional<std::int64_t> seed) {
  const Vec3 handle_shift_W = scene_.reset(seed);
  std::vector<double> positions = setup_.drivenStart();
  if (handle_shift_W != Vec3{}) moveTool(handle_shift_W, positions);
  setJammed(false);
  place(positions);

  std::vector<JointTarget> targets;
  targets.reserve(positions.size());
  for (const double position : positions) targets.push_back({.position = position});
  for (int i = 0; i < kSettlingSteps; ++i) step(targets);
  return targets;
}

void Physics::place(std::span<const double> positions) {
  for (std::size_t i = 0; i < joints_.size(); ++i) {
    data_->qpos[dofs_[i]] = joints_[i].multiplier * positions[joints_[i].driven] + joints_[i].offset;
  }
  mj_kinematics(model_.get(), data_.get());
  mj_comPos(model_.get(), data_.get());
}

void Physics::placeArm(std::span<const double> positions) {
  for (const int dof : dofs_) data_->qvel[dof] = 0;
  place(positions);
  sampleJoints();
}

void Physics::widenStops(std::size_t driven, double lower, double upper) {
  for (std::size_t i = 0; i < joints_.size(); ++i) {
    if (joints_[i].driven != driven || setup_.robot->joints[joints_[i].joint].mimic) continue;
    const std::span range(model_->jnt_range + std::ptrdiff_t{2} * model_->dof_jntid[dofs_[i]], 2);
    range[0] = std::min(range[0], lower);
    range[1] = std::max(range[1], upper);
  }
}

/// Follows a short straight line in small least-squares steps, keeping the orientation where the arm can.
void Physics::moveTool(const Vec3& shift_W, std::vector<double>& positions) {
  constexpr int kSteps = 20;
  constexpr double kTurnWeightM = 0.05;
  const auto nv = static_cast<std::size_t>(model_->nv);
  std::vector<double> jacobian(6 * nv);
  std::vector<double> change(nv);
  place(positions);
  const Vec3 from_W = vec3(data_->site_xpos, tool_site_);
  for (int i = 1; i <= kSteps + 2; ++i) {
    const Vec3 error = from_W + std::min(1.0, static_cast<double>(i) / kSteps) * shift_W -
                       vec3(data_->site_xpos, tool_site_);
    mj_jacSite(model_.get(), data_.get(), jacobian.data(), &jacobian[3 * nv], tool_site_);
    mju_scl(&jacobian[3 * nv], &jacobian[3 * nv], kTurnWeightM, 3 * model_->nv);
    std::array<double, 36> gram{};
    std::array<double, 6> pull{error.x, error.y, error.z};
    mju_mulMatMatT(gram.data(), jacobian.data(), jacobian.data(), 6, model_->nv, 6);
    for (std::size_t k = 0; k < 6; ++k) gram[7 * k] += 1e-8;
    mju_cholFactor(gram.data(), 6, 0);
    mju_cholSolve(pull.data(), gram.data(), pull.data(), 6);
    mju_mulMatTVec(change.data(), jacobian.data(), pull.data(), 6, model_->nv);
    for (std::size_t j = 0; j < joints_.size(); ++j) {
      positions[joints_[j].driven] += change[dofs_[j]] * joints_[j].multiplier / sharers_[joints_[j].driven];
    }
    place(positions);
  }
}

void Physics::step(std::span<const JointTarget> targets) {
  for (std::size_t i = 0; i < joints_.size(); ++i) {
    const std::optional<JointMotor>& motor = targets[joints_[i].driven].motor;
    applyMotor(i, motor.value_or(JointMotor{}));
  }
  mj_step1(model_.get(), data_.get());
  applyServos(targets);
  sampleJoints();
  scene_.disarmImpossibleContacts();
  scene_.sample(sample_.scene);
  blockTool();
  mj_step2(model_.get(), data_.get());
  sampleContacts();
  sampleCarried();
  scene_.settleJam();
}

/// Joints that share a motor each take their part of it.
void Physics::applyMotor(std::size_t joint, const JointMotor& motor) {
  const int dof = dofs_[joint];
  const double sharers = sharers_[joints_[joint].driven];
  model_->dof_damping[dof] = motor.damping / sharers;
  model_->dof_frictionloss[dof] = motor.friction * std::abs(joints_[joint].multiplier) / sharers;
  if (motor.inertia > 0) model_->dof_armature[dof] = motor.inertia / sharers;
}

void Physics::applyServos(std::span<const JointTarget> targets) {
  for (std::size_t i = 0; i < joints_.size(); ++i) {
    acceleration_[dofs_[i]] = joints_[i].multiplier * targets[joints_[i].driven].acceleration;
  }
  mj_mulM(model_.get(), data_.get(), inertial_.data(), acceleration_.data());
  for (std::size_t i = 0; i < joints_.size(); ++i) {
    const SimulatedJoint& joint = joints_[i];
    const JointTarget& target = targets[joint.driven];
    const int dof = dofs_[i];
    const double error = joint.multiplier * target.position + joint.offset - data_->qpos[dof];
    const double rate_error = joint.multiplier * target.velocity - data_->qvel[dof];
    // A motor's joint needs the loop only to keep in step with those that mimic it.
    if (target.motor && sharers_[joint.driven] == 1) continue;
    acceleration_[dof] += target.response_radps * (target.response_radps * error + 2 * rate_error);
  }
  mj_mulM(model_.get(), data_.get(), torque_.data(), acceleration_.data());
  // The drawer's weight is carried too, so that a tilted rail does not open it. Free bodies fall.
  mju_zero(data_->qfrc_applied, model_->nv);
  mju_copy(data_->qfrc_applied, data_->qfrc_bias, std::ranges::max(dofs_) + 1);
  for (std::size_t i = 0; i < joints_.size(); ++i) {
    if (const std::optional<JointMotor>& motor = targets[joints_[i].driven].motor) {
      data_->qfrc_applied[dofs_[i]] = motor->effort * joints_[i].multiplier / sharers_[joints_[i].driven] +
                                      model_->dof_armature[dofs_[i]] * acceleration_[dofs_[i]];
      continue;
    }
    // Many files state efforts that could not hold the arm up, so the limit applies on top of gravity.
    // It is the effort at the gearbox's output, so what speeds up the motor itself comes on top too.
    const double most = setup_.robot->joints[joints_[i].joint].limits.effort +
                        model_->dof_armature[dofs_[i]] * std::abs(targets[joints_[i].driven].acceleration);
    const JointTarget& target = targets[joints_[i].driven];
    const double cap = target.most_effort / std::sqrt(sharers_[joints_[i].driven]);
    mjtNum& applied = data_->qfrc_applied[dofs_[i]];
    applied = std::clamp((target.carries_weight ? applied : 0) + std::clamp(torque_[dofs_[i]], -most, most),
                         -cap, cap);
  }
}

/// Joints that share a motor give its encoder their mean.
void Physics::sampleJoints() {
  for (auto* values : {&sample_.position, &sample_.velocity, &sample_.effort, &sample_.load, &sample_.weight})
    std::fill(values->begin(), values->end(), 0);
  for (std::size_t i = 0; i < joints_.size(); ++i) {
    const SimulatedJoint& joint = joints_[i];
    const double share = joint.multiplier / sharers_[joint.driven];
    sample_.position[joint.driven] += share * (data_->qpos[dofs_[i]] - joint.offset);
    sample_.velocity[joint.driven] += share * data_->qvel[dofs_[i]];
    sample_.effort[joint.driven] += joint.multiplier * data_->qfrc_applied[dofs_[i]];
    sample_.load[joint.driven] += joint.multiplier * (data_->qfrc_applied[dofs_[i]] - inertial_[dofs_[i]]);
    sample_.weight[joint.driven] += joint.multiplier * data_->qfrc_bias[dofs_[i]];
  }
}

void Physics::sampleCarried() {
  // `torque_` has served this step, and now collects the forces of all constraints but the gears' friction.
  mju_add(torque_.data(), data_->qfrc_constraint, block_effort_.data(), model_->nv);
  for (int row = 0; row < data_->nefc; ++row) {
    if (data_->efc_type[row] == mjCNSTR_FRICTION_DOF) torque_[data_->efc_id[row]] -= data_->efc_force[row];
  }
  sample_.carried = sample_.weight;
  for (std::size_t i = 0; i < joints_.size(); ++i)
    sample_.carried[joints_[i].driven] -= joints_[i].multiplier * torque_[dofs_[i]];
}

void Physics::sampleContacts() {
  sample_.tool_position_W = vec3(data_->site_xpos, tool_site_);
  Wrench wrench_W{block_force_W_, {}};
  for (int i = 0; i < data_->ncon; ++i) {
    const mjContact& contact = data_->contact[i];
    const bool robot_second = model_->geom_group[contact.geom2] == kRobotGroup;
    if (!robot_second && model_->geom_group[contact.geom1] != kRobotGroup) continue;
    std::array<mjtNum, 6> local{};
    mj_contactForce(model_.get(), data_.get(), i, local.data());
    // The contact's frame has its axes as rows, and gives the force on the second geom.
    const Vec3 force_W =
        (robot_second ? 1 : -1) * (local[0] * vec3(contact.frame, 0) + local[1] * vec3(contact.frame, 1) +
                                   local[2] * vec3(contact.frame, 2));
    wrench_W.force = wrench_W.force + force_W;
    wrench_W.torque = wrench_W.torque + cross(vec3(contact.pos) - sample_.tool_position_W, force_W);
  }
  const auto inTool = [&](const Vec3& v_W) {
    const int row = 3 * tool_site_;
    return v_W.x * vec3(data_->site_xmat, row) + v_W.y * vec3(data_->site_xmat, row + 1) +
           v_W.z * vec3(data_->site_xmat, row + 2);
  };
  sample_.wrench_T = {inTool(wrench_W.force), inTool(wrench_W.torque)};
}

void Physics::blockTool() {
  constexpr double kFirstPushM = 0.0003;
  // Friction lets geared joints start one after another, so their first travel shows no direction.
  const double leeway_m = model_->dof_frictionloss[dofs_[0]] > 0 ? 0.0012 : 0;
  constexpr double kWallFriction = 0.5;
  constexpr double kWallNPerM = 10'000;
  block_force_W_ = {};
  block_effort_.assign(model_->nv, 0);
  if (!block_W_) return;
  const Vec3 pushed_W = vec3(data_->site_xpos, tool_site_) - *block_W_;
  if (block_normal_W_ == Vec3{} && norm(pushed_W) > kFirstPushM + leeway_m)
    block_normal_W_ = (1 / norm(pushed_W)) * pushed_W;
  const double depth_m = std::max(0.0, dot(pushed_W, block_normal_W_) - leeway_m);
  // The wall has friction, or a soft arm would slide along it.
  const Vec3 slid_W = pushed_W - dot(pushed_W, block_normal_W_) * block_normal_W_;
  const double held = std::min(1.0, kWallFriction * depth_m / std::max(norm(slid_W), 1e-9));
  block_force_W_ = -kWallNPerM * (depth_m * block_normal_W_ + held * slid_W);
  const std::array<mjtNum, 3> force{block_force_W_.x, block_force_W_.y, block_force_W_.z};
  const std::array<mjtNum, 3> torque{};
  mj_applyFT(model_.get(), data_.get(), force.data(), torque.data(),
             data_->site_xpos + std::ptrdiff_t{3} * tool_site_, model_->site_bodyid[tool_site_],
             block_effort_.data());
  mju_addTo(data_->qfrc_applied, block_effort_.data(), model_->nv);
}

void Physics::setJammed(bool jammed) {
  scene_.setJammed(jammed);
  if (scene_.hasSlide() || jammed == block_W_.has_value()) return;
  block_W_ = jammed ? std::optional(sample_.tool_position_W) : std::nullopt;
  block_normal_W_ = {};
}

bool Physics::diverged() const {
  return data_->warning[mjWARN_BADQACC].number + data_->warning[mjWARN_BADQPOS].number +
             data_->warning[mjWARN_BADQVEL].number >
         0;
}

std::string Physics::contactModelName() { return std::string("mujoco-") + mj_versionString(); }

}  // namespace reins
