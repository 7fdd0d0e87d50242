#pragma once

// The packets of the two servo buses: Feetech's STS series, and Dynamixel Protocol 2.0.

#include <algorithm>
#include <array>
#include <optional>

#include "core/wire/bytes.h"

namespace reins {

enum class Dialect { Feetech, Dynamixel };

inline constexpr std::uint8_t kBroadcastId = 0xFE;

/// Both buses number these alike. Reboot and the bulk instructions are Dynamixel's alone.
enum Instruction : std::uint8_t {
  kPing = 0x01,
  kRead = 0x02,
  kWrite = 0x03,
  kDeferredWrite = 0x04,
  kAction = 0x05,
  kReboot = 0x08,
  kStatus = 0x55,
  kSyncRead = 0x82,
  kSyncWrite = 0x83,
  kBulkRead = 0x92,
  kBulkWrite = 0x93,
};

/// Bytes that need no heap. What does not fit is dropped.
template <std::size_t Capacity>
class ByteBuffer {
 public:
  void push(unsigned byte) {
    if (size_ < Capacity) bytes_[size_++] = static_cast<std::uint8_t>(byte);
  }
  void append(Bytes bytes) {
    for (const std::uint8_t byte : bytes) push(byte);
  }
  void pushLittleEndian(std::uint32_t value, std::size_t size) {
    for (std::size_t i = 0; i < size; ++i) push(value >> (8 * i));
  }
  void dropFront(std::size_t count) {
    std::copy(bytes_.begin() + count, bytes_.begin() + size_, bytes_.begin());
    size_ -= count;
  }
  void clear() { size_ = 0; }

  std::size_t size() const { return size_; }
  std::uint8_t operator[](std::size_t i) const { return bytes_[i]; }
  Bytes view() const { return {bytes_.data(), size_}; }
  bool operator==(const ByteBuffer& other) const {
    return std::equal(bytes_.begin(), bytes_.begin() + size_, other.bytes_.begin(),
                      other.bytes_.begin() + other.size_);
  }

 private:
  std::array<std::uint8_t, Capacity> bytes_{};
  std::size_t size_ = 0;
};

inline constexpr std::size_t kMaxServoParameters = 253;

/// Room for the longest packet with as much stuffing as it can need.
using ServoFrame = ByteBuffer<352>;

struct ServoPacket {
  std::uint8_t id = 0;
  std::uint8_t code = 0;  // The instruction. In a Feetech reply, the error byte.
  ByteBuffer<kMaxServoParameters> parameters;

  bool operator==(const ServoPacket&) const = default;
};

struct ServoReply {
  std::uint8_t id = 0;
  std::uint8_t error = 0;
  Bytes data;  // Within the packet that it was read from.
};

/// A run of registers.
struct Block {
  std::uint16_t address = 0;
  std::uint16_t size = 0;
};

/// How many bytes an address or a size takes.
constexpr std::size_t fieldSize(Dialect dialect) { return dialect == Dialect::Feetech ? 1 : 2; }
constexpr int highestId(Dialect dialect) { return dialect == Dialect::Feetech ? 253 : 252; }

/// The bytes of a packet besides its parameters, and of a reply besides its data.
constexpr std::size_t packetOverhead(Dialect dialect) { return dialect == Dialect::Feetech ? 6 : 10; }
constexpr std::size_t replyOverhead(Dialect dialect) { return dialect == Dialect::Feetech ? 6 : 11; }

std::uint32_t littleEndian(Bytes bytes);
std::uint16_t dynamixelCrc(Bytes bytes);

ServoPacket readPacket(Dialect dialect, std::uint8_t id, Block block);
ServoPacket writePacket(Dialect dialect, std::uint8_t id, std::uint16_t address, Bytes data);
ServoPacket syncReadPacket(Dialect dialect, Block block, Bytes ids);

/// Append each servo's ID and data to its parameters.
ServoPacket syncWritePacket(Dialect dialect, Block block);

ServoPacket replyPacket(Dialect dialect, const ServoReply& reply);

/// Empty for a packet that cannot be a reply.
std::optional<ServoReply> asReply(Dialect dialect, const ServoPacket& packet);

ServoFrame encode(Dialect dialect, const ServoPacket& packet);

/// Finds packets in a stream. After a bad one it looks for the next from that one's second byte.
class ServoDeframer {
 public:
  explicit ServoDeframer(Dialect dialect) : dialect_(dialect) {}

  /// Call next() until it is empty after each byte.
  void push(std::uint8_t byte) { held_.push(byte); }
  std::optional<ServoPacket> next();

  /// Gives up an unfinished packet, which counts as corrupt.
  void abandon();

  /// How many packets were bad, or had their header spoiled.
  std::int64_t corrupt() const { return corrupt_; }

 private:
  enum class Found { Incomplete, Bad, Whole };

  Found examine(std::size_t& size) const;
  ServoPacket unpack(std::size_t size) const;

  Dialect dialect_;
  ServoFrame held_;
  bool skipping_ = false;
  std::int64_t corrupt_ = 0;
};

}  // namespace reins
