#include "core/profile/fields.h"

#include <numbers>

namespace reins {

void Fields::integer(std::string_view key, int& value, Range range) {
  double read = value;
  number(key, read, range);
  value = static_cast<int>(read);
  if (value != read) refuse(key, std::string(key) + " must be a whole number");
}

void Fields::milliseconds(std::string_view key, Nanos& value_ns, Range range_ms) {
  double ms = toMilliseconds(value_ns);
  number(key, ms, range_ms);
  value_ns = fromSeconds(ms / 1000);
}

void Fields::vector(std::string_view key, Vec3& value, Range range) {
  std::vector<double> parts{value.x, value.y, value.z};
  numbers(key, parts, range);
  if (parts.size() == 3) {
    value = {parts[0], parts[1], parts[2]};
  } else {
    refuse(key, std::string(key) + " needs 3 numbers with decimal points, and has " +
                    std::to_string(parts.size()));
  }
}

void Fields::pose(Pose& pose) {
  constexpr double kRadPerDeg = std::numbers::pi / 180;
  vector("position_m", pose.position, {-1000, 1000});
  Vec3 rpy_deg = toRpy(pose.rotation);
  // Rounded, so that 90 is written back as 90.
  for (int axis = 0; axis < 3; ++axis)
    rpy_deg[axis] = std::round(rpy_deg[axis] / kRadPerDeg * 1e10) / 1e10 + 0.0;
  vector("rpy_deg", rpy_deg, {-360, 360});
  if (given("rpy_deg")) pose.rotation = fromRpy(kRadPerDeg * rpy_deg);
}

}  // namespace reins
