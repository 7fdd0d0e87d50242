#include "tests/core/frames/tf2_peer.h"

#include <tf2/buffer_core.h>
#include <tf2/exceptions.h>

namespace reins::test {
namespace {

ros::Time timeOf(Nanos ns) {
  return {static_cast<std::uint32_t>(ns / kSecond), static_cast<std::uint32_t>(ns % kSecond)};
}

}  // namespace

Tf2Peer::Tf2Peer() : buffer_(std::make_unique<tf2::BufferCore>(ros::Duration(100))) {}
Tf2Peer::~Tf2Peer() = default;

void Tf2Peer::set(const std::string& parent, const std::string& child, std::optional<Nanos> ns,
                  const Numbers& X_PF) {
  geometry_msgs::TransformStamped message;
  message.header.frame_id = parent;
  message.header.stamp = timeOf(ns.value_or(0));
  message.child_frame_id = child;
  auto& p = message.transform.translation;
  auto& q = message.transform.rotation;
  std::tie(p.x, p.y, p.z, q.x, q.y, q.z, q.w) = std::tuple_cat(X_PF);
  buffer_->setTransform(message, "test", !ns);
}

std::optional<Tf2Peer::Numbers> Tf2Peer::lookup(const std::string& target, const std::string& source,
                                                Nanos ns) const {
  try {
    const auto [p, q] = buffer_->lookupTransform(target, source, timeOf(ns)).transform;
    return Numbers{p.x, p.y, p.z, q.x, q.y, q.z, q.w};
  } catch (const tf2::TransformException&) {
    return std::nullopt;
  }
}

}  // namespace reins::test
