#include "reins_horizon.h"

/* The plan's clock is set by its first message, and after that only slewed, by up to 200 ppm at 100 Hz. So it
 * keeps up with the host's, and a late message does not show in the motion. */
static const int64_t kSlewNs = 2000;
static const int64_t kSamePlanNs = 200000000;

/* Beyond any joint, and small enough that no cubic overflows, even over one microsecond. */
static const float kLargest = 1e6F;

static int64_t time_ns(const ReinsSetPoint* point) { return (int64_t)point->time_us * 1000; }
static int64_t plan_ns(const ReinsHorizon* horizon, uint64_t now_ns) {
  return (int64_t)(now_ns - horizon->origin_ns);
}
static bool is_in_range(float value) { return value >= -kLargest && value <= kLargest; }

static bool is_sound(const ReinsSetPoints* message, bool begins) {
  if (message->count == 0 || message->joints == 0) return false;
  for (size_t k = 0; k < message->count; ++k) {
    const ReinsSetPoint* point = &message->points[k];
    if (point->time_us <= (k == 0 ? message->now_us : message->points[k - 1].time_us)) return false;
    for (size_t i = 0; i < message->joints; ++i) {
      if (!is_in_range(point->position[i]) || !is_in_range(point->velocity[i])) return false;
      if (begins && k == 0 && point->velocity[i] != 0) return false;
    }
  }
  return true;
}

bool reins_horizon_take(ReinsHorizon* horizon, const ReinsSetPoints* message, uint64_t now_ns) {
  const bool begins = horizon->count == 0;
  if (!is_sound(message, begins)) return false;
  const int64_t theirs_ns = (int64_t)message->now_us * 1000;
  if (begins) {
    horizon->origin_ns = now_ns - (uint64_t)theirs_ns;
    horizon->joints = message->joints;
    horizon->points[0] = message->points[0];
    horizon->points[0].time_us = message->now_us;
    horizon->count = 1;
  }
  const int64_t ahead_ns = plan_ns(horizon, now_ns) - theirs_ns;
  if (message->joints != horizon->joints || ahead_ns > kSamePlanNs || ahead_ns < -kSamePlanNs) return false;
  if (ahead_ns > kSlewNs) horizon->origin_ns += (uint64_t)kSlewNs;
  if (ahead_ns < -kSlewNs) horizon->origin_ns -= (uint64_t)kSlewNs;

  for (size_t k = 0; k < message->count && horizon->count < REINS_QUEUED_POINTS; ++k) {
    if (message->points[k].time_us > horizon->points[horizon->count - 1].time_us)
      horizon->points[horizon->count++] = message->points[k];
  }
  return true;
}

bool reins_horizon_advance(ReinsHorizon* horizon, uint64_t now_ns) {
  while (horizon->count > 1 && time_ns(&horizon->points[1]) <= plan_ns(horizon, now_ns)) {
    --horizon->count;
    for (size_t k = 0; k < horizon->count; ++k) horizon->points[k] = horizon->points[k + 1];
  }
  return horizon->count != 1;
}

bool reins_horizon_target(const ReinsHorizon* horizon, size_t joint, uint64_t now_ns, ReinsTarget* target) {
  if (horizon->count < 2 || joint >= horizon->joints) return false;
  const ReinsSetPoint* from = &horizon->points[0];
  const ReinsSetPoint* to = &horizon->points[1];
  const float h = (float)(to->time_us - from->time_us) * 1e-6F;
  const float t = (float)(plan_ns(horizon, now_ns) - time_ns(from)) * 1e-9F;
  const float v0 = from->velocity[joint];
  const float v1 = to->velocity[joint];
  const float mean = (to->position[joint] - from->position[joint]) / h;
  const float square = (3 * mean - 2 * v0 - v1) / h;
  const float cube = (v0 + v1 - 2 * mean) / (h * h);
  target->position = from->position[joint] + t * (v0 + t * (square + t * cube));
  target->velocity = v0 + t * (2 * square + 3 * t * cube);
  target->acceleration = 2 * square + 6 * t * cube;
  return true;
}
