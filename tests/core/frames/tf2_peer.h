#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>

#include "core/base/clock.h"

namespace tf2 {
class BufferCore;
}

namespace reins::test {

/// tf2 as a second opinion, with 100 s of history. Stamps must be above zero.
class Tf2Peer {
 public:
  using Numbers = std::array<double, 7>;  // x, y, z, qx, qy, qz, qw, as in a Pose.

  Tf2Peer();
  ~Tf2Peer();

  /// Without a stamp, the edge is static.
  void set(const std::string& parent, const std::string& child, std::optional<Nanos> ns, const Numbers& X_PF);
  std::optional<Numbers> lookup(const std::string& target, const std::string& source, Nanos ns) const;

 private:
  std::unique_ptr<tf2::BufferCore> buffer_;
};

}  // namespace reins::test
