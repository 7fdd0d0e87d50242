#include "core/link/link_driver.h"

#include "core/link/reins_driver.h"
#include "core/link/servo_driver.h"

namespace reins {

std::unique_ptr<LinkDriver> makeLinkDriver(const Profile& profile) {
  if (usesServos(profile)) return std::make_unique<ServoDriver>(profile);
  return std::make_unique<ReinsDriver>(profile);
}

Result<> checkBaudRate(const Profile& profile, int baud) {
  const std::size_t joints = profile.drivenJoints().size();
  const std::size_t bytes = reinsBytesPerPeriod(joints) + (profile.ball ? kReinsBallBytes : 0);
  const auto bits_per_second = static_cast<std::int64_t>(bytes) * 10 * profile.link.rate_hz;
  const std::int64_t least_baud =
      usesServos(profile) ? ServoArm(profile).leastBaud(profile) : (bits_per_second * 5 + 3) / 4;
  if (baud >= least_baud) return {};
  return badInput(std::to_string(joints) + " joints at " + std::to_string(profile.link.rate_hz) +
                  " Hz need over 80 % of " + std::to_string(baud) + " baud. Use at least " +
                  std::to_string(least_baud) + " baud, or a lower rate_hz");
}

}  // namespace reins
