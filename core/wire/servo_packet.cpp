#include "core/wire/servo_packet.h"

#include <numeric>

namespace reins {
namespace {

constexpr std::array<std::uint8_t, 4> kHeader{0xFF, 0xFF, 0xFD, 0x00};  // Feetech's is the first two.
constexpr std::uint32_t kStuffedRun = 0xFFFFFD;
constexpr std::size_t kLongestStuffedLength = kMaxServoParameters * 4 / 3 + 4;

std::uint8_t feetechChecksum(Bytes bytes) {
  return static_cast<std::uint8_t>(~std::accumulate(bytes.begin(), bytes.end(), 0U));
}

/// Remembers the last three bytes, to say where a stuffing byte belongs.
class Stuffing {
 public:
  bool follows(std::uint8_t byte) {
    run_ = ((run_ << 8U) | byte) & 0xFFFFFFU;
    return run_ == kStuffedRun;
  }

 private:
  std::uint32_t run_ = 0;
};

ServoPacket addressed(Dialect dialect, std::uint8_t id, Instruction instruction, Block block) {
  ServoPacket packet{id, instruction};
  packet.parameters.pushLittleEndian(block.address, fieldSize(dialect));
  packet.parameters.pushLittleEndian(block.size, fieldSize(dialect));
  return packet;
}

}  // namespace

std::uint32_t littleEndian(Bytes bytes) {
  std::uint32_t value = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) value |= std::uint32_t{bytes[i]} << (8 * i);
  return value;
}

std::uint16_t dynamixelCrc(Bytes bytes) {
  unsigned crc = 0;
  for (const unsigned byte : bytes) {
    crc ^= byte << 8U;
    for (int bit = 0; bit < 8; ++bit) crc = (crc << 1U) ^ ((crc & 0x8000U) != 0 ? 0x8005U : 0);
  }
  return static_cast<std::uint16_t>(crc);
}

ServoPacket readPacket(Dialect dialect, std::uint8_t id, Block block) {
  return addressed(dialect, id, kRead, block);
}

ServoPacket writePacket(Dialect dialect, std::uint8_t id, std::uint16_t address, Bytes data) {
  ServoPacket packet{id, kWrite};
  packet.parameters.pushLittleEndian(address, fieldSize(dialect));
  packet.parameters.append(data);
  return packet;
}

ServoPacket syncReadPacket(Dialect dialect, Block block, Bytes ids) {
  ServoPacket packet = addressed(dialect, kBroadcastId, kSyncRead, block);
  packet.parameters.append(ids);
  return packet;
}

ServoPacket syncWritePacket(Dialect dialect, Block block) {
  return addressed(dialect, kBroadcastId, kSyncWrite, block);
}

ServoPacket replyPacket(Dialect dialect, const ServoReply& reply) {
  ServoPacket packet{reply.id, reply.error};
  if (dialect == Dialect::Dynamixel) {
    packet.code = kStatus;
    packet.parameters.push(reply.error);
  }
  packet.parameters.append(reply.data);
  return packet;
}

std::optional<ServoReply> asReply(Dialect dialect, const ServoPacket& packet) {
  if (packet.id == kBroadcastId) return std::nullopt;
  if (dialect == Dialect::Feetech) return ServoReply{packet.id, packet.code, packet.parameters.view()};
  if (packet.code != kStatus || packet.parameters.size() == 0) return std::nullopt;
  return ServoReply{packet.id, packet.parameters[0], packet.parameters.view().subspan(1)};
}

ServoFrame encode(Dialect dialect, const ServoPacket& packet) {
  ServoFrame frame;
  if (dialect == Dialect::Feetech) {
    frame.append(Bytes(kHeader).first(2));
    frame.push(packet.id);
    frame.push(packet.parameters.size() + 2);
    frame.push(packet.code);
    frame.append(packet.parameters.view());
    frame.push(feetechChecksum(frame.view().subspan(2)));
    return frame;
  }
  ServoFrame body;
  Stuffing stuffing;
  const auto put = [&](std::uint8_t byte) {
    body.push(byte);
    if (stuffing.follows(byte)) body.push(0xFD);
  };
  put(packet.code);
  for (const std::uint8_t byte : packet.parameters.view()) put(byte);
  frame.append(kHeader);
  frame.push(packet.id);
  frame.pushLittleEndian(body.size() + 2, 2);
  frame.append(body.view());
  frame.pushLittleEndian(dynamixelCrc(frame.view()), 2);
  return frame;
}

std::optional<ServoPacket> ServoDeframer::next() {
  std::size_t size = 0;
  Found found = examine(size);
  for (; found == Found::Bad; found = examine(size)) {
    if (!skipping_) ++corrupt_;
    skipping_ = true;
    held_.dropFront(1);
  }
  if (found == Found::Incomplete) return std::nullopt;
  const ServoPacket packet = unpack(size);
  held_.dropFront(size);
  skipping_ = false;
  return packet;
}

void ServoDeframer::abandon() {
  if (held_.size() > 0 && !skipping_) ++corrupt_;
  held_.clear();
  skipping_ = false;
}

ServoDeframer::Found ServoDeframer::examine(std::size_t& size) const {
  const bool feetech = dialect_ == Dialect::Feetech;
  const Bytes held = held_.view();
  const std::size_t id_at = feetech ? 2 : 4;
  const std::size_t body_at = id_at + 1 + fieldSize(dialect_);
  if (!std::equal(held.begin(), held.begin() + std::min<std::ptrdiff_t>(std::ssize(held), feetech ? 2 : 4),
                  kHeader.begin()))
    return Found::Bad;
  if (held.size() > id_at && held[id_at] > kBroadcastId) return Found::Bad;
  if (held.size() < body_at) return Found::Incomplete;

  const std::size_t length = littleEndian(held.subspan(id_at + 1, fieldSize(dialect_)));
  if (length < (feetech ? 2U : 3U) || length > kLongestStuffedLength) return Found::Bad;
  size = body_at + length;
  if (held.size() < size) return Found::Incomplete;
  const bool sound = feetech ? feetechChecksum(held.subspan(2, size - 3)) == held[size - 1]
                             : dynamixelCrc(held.first(size - 2)) == littleEndian(held.subspan(size - 2, 2));
  return sound ? Found::Whole : Found::Bad;
}

ServoPacket ServoDeframer::unpack(std::size_t size) const {
  if (dialect_ == Dialect::Feetech) {
    ServoPacket packet{held_[2], held_[4]};
    packet.parameters.append(held_.view().subspan(5, size - 6));
    return packet;
  }
  ServoPacket packet{held_[4], held_[7]};
  Stuffing stuffing;
  stuffing.follows(packet.code);
  for (std::size_t i = 8; i < size - 2; ++i) {
    packet.parameters.push(held_[i]);
    // One vendor SDK sends the run unstuffed, so only a byte that is stuffing is skipped.
    if (stuffing.follows(held_[i]) && held_[i + 1] == 0xFD) ++i;
  }
  return packet;
}

}  // namespace reins
