/* Joints that exist only as numbers, and touch nothing. It reports itself as simulated. */
#include "motors.h"

static float position[] = {ROBOT_START};
enum { JOINTS = sizeof position / sizeof position[0] };
static float speed[JOINTS];

static const float ACCELERATION = 10.0F;

void motors_init(ReinsIdentity* identity) {
  static const char sensor[] = "no-contact";
  identity->joints = JOINTS;
  identity->simulated = 1;
  for (size_t i = 0; i < sizeof sensor; ++i) identity->force_sensor[i] = sensor[i];
}

bool motors_drive(const float* velocity, float dt_s) {
  const float most = ACCELERATION * dt_s;
  for (size_t i = 0; i < JOINTS; ++i) {
    const float change = velocity[i] - speed[i];
    speed[i] = change > most ? speed[i] + most : change < -most ? speed[i] - most : velocity[i];
    position[i] += speed[i] * dt_s;
  }
  return true;
}

void motors_clear_fault(void) {}

void motors_sample(ReinsSample* sample) {
  const float unknown = __builtin_nanf("");
  *sample = (ReinsSample){
      .force_source = REINS_FORCE_SIMULATED, .object_position = unknown, .object_velocity = unknown};
  for (size_t i = 0; i < JOINTS; ++i) {
    sample->position[i] = position[i];
    sample->velocity[i] = speed[i];
    sample->effort[i] = unknown;
  }
}
