// The two servo buses. Each target has a reader for each dialect.

#include <utility>

#include "core/control/complete_profile.h"
#include "core/link/leader_reader.h"
#include "core/profile/profile_file.h"
#include "core/sim/emulated_leader.h"
#include "core/sim/face.h"
#include "core/wire/servo_registers.h"
#include "tests/fuzz/line.h"
#include "tests/fuzz/target.h"

namespace reins::fuzz {
namespace {

constexpr Nanos kStartNs = kSecond;

/// An ID, a code and the parameters.
ServoPacket packetOf(std::string_view bytes) {
  Input input(bytes);
  ServoPacket packet{std::min(input.number(), kBroadcastId), input.number()};
  packet.parameters.append(asBytes(input.bytes(kMaxServoParameters)));
  return packet;
}

std::string textOf(const ServoPacket& packet) {
  return bytesOf({packet.id, packet.code}) + asText(packet.parameters.view());
}

std::vector<ServoPacket> packetsIn(ServoDeframer& deframer, Bytes stream) {
  std::vector<ServoPacket> packets;
  for (const std::uint8_t byte : stream) {
    deframer.push(byte);
    while (const auto packet = deframer.next()) packets.push_back(*packet);
  }
  return packets;
}

/// The input is a stream, and also a packet.
template <Dialect kDialect>
bool readPackets(std::string_view bytes) {
  ServoDeframer deframer(kDialect);
  std::vector<ServoPacket> packets = packetsIn(deframer, asBytes(bytes));
  const bool found = !packets.empty();
  packets.push_back(packetOf(bytes));
  deframer.abandon();
  for (const ServoPacket& packet : packets) {
    require(packetsIn(deframer, encode(kDialect, packet).view()) == std::vector{packet},
            "a packet comes back");
    if (const auto reply = asReply(kDialect, packet))
      require(replyPacket(kDialect, *reply) == packet, "a reply comes back");
  }
  return found;
}

/// A bundled arm's emulated servos, just switched on.
template <Dialect kDialect>
struct Emulator {
  static const Profile& profile() {
    static const Profile arm =
        must(loadProfile(kDialect == Dialect::Feetech ? "so101" : "koch").and_then(completeProfile));
    return arm;
  }

  static Physics& physics() {
    static const auto world = must(Physics::make(profile(), {}));
    return *world;
  }

  Emulator() {
    face->boot(1, kStartNs);
    face->holdAt(physics().reset());
  }

  std::vector<ServoPacket> answer(Bytes request, Nanos now_ns) {
    PacedLine out(profile().link.baud);
    face->talk(request, physics(), out, now_ns);
    ServoDeframer deframer(kDialect);
    std::vector<ServoPacket> replies = packetsIn(deframer, out.take(now_ns + 10 * kSecond));
    deframer.abandon();
    require(deframer.corrupt() == 0, "the emulator sends only sound packets");
    return replies;
  }

  std::unique_ptr<Face> face = makeFace(profile());
};

/// A step is a pause in milliseconds, and a chunk: a packet, or after an odd pause bytes as they are.
template <Dialect kDialect>
bool feedEmulator(std::string_view bytes) {
  Emulator<kDialect> emulator;
  Nanos now_ns = kStartNs;
  bool answered = false;
  for (Input input(bytes); !input.empty();) {
    const int pause_ms = input.number();
    const std::string_view chunk = input.chunk();
    now_ns += pause_ms * kMillisecond;
    const ServoFrame frame = encode(kDialect, packetOf(chunk));
    answered |= !emulator.answer(pause_ms % 2 == 0 ? frame.view() : asBytes(chunk), now_ns).empty();
    emulator.face->step(emulator.physics(), now_ns);
    require(!emulator.physics().diverged(), "no request makes the physics run away");
  }
  return answered;
}

/// What the line does to a reply: by the input's next byte, nothing or one of these.
enum class Mishap { Lost = 1, Noise, Replaced, Patched };

std::string onTheLine(Dialect dialect, const ServoPacket& reply, Input& input) {
  std::string text = textOf(reply);
  switch (static_cast<Mishap>(input.number())) {
    case Mishap::Lost:
      return {};
    case Mishap::Noise:
      return std::string(input.chunk());
    case Mishap::Replaced:
      text = input.chunk();
      break;
    case Mishap::Patched: {
      const std::size_t at = input.number() % text.size();
      const std::string_view patch = input.chunk().substr(0, text.size() - at);
      text.replace(at, patch.size(), patch);
    }
  }
  return asText(encode(dialect, packetOf(text)).view());
}

/// The emulator answers, so that the driver gets past its inspection. The input spoils the answers.
template <Dialect kDialect>
bool feedDriver(std::string_view bytes) {
  Emulator<kDialect> emulator;
  Line line;
  const auto driver = makeLinkDriver(emulator.profile());
  driver->start(line, kStartNs);
  Input input(bytes);
  bool moved = false;
  for (Nanos now_ns = kStartNs; !input.empty() && driver->status().refusal.empty();
       now_ns += 10 * kMillisecond) {
    const bool clears = input.number() == 1;
    const Sent sent = driver->send(clears ? JointCommand{.clear_fault = true} : motionAt(now_ns), now_ns);
    require(!(clears && sent.motion), "no motion without a permit");
    require(!sent.kind || std::isfinite(sent.joint_goal[0]), "a goal is finite");
    moved |= sent.motion;
    for (; !line.written.empty() && !input.empty(); now_ns += kMillisecond) {
      for (const ServoPacket& reply : emulator.answer(asBytes(std::exchange(line.written, {})), now_ns))
        driver->receive(asBytes(onTheLine(kDialect, reply, input)), now_ns);
    }
  }
  return moved;
}

/// The same for a leader's reader, with the emulated leader.
template <Dialect kDialect>
bool feedLeaderReader(std::string_view bytes) {
  const Profile& follower = Emulator<kDialect>::profile();
  static const auto table = [&] {
    DriveSetup played = follower;
    played.leader.port = kBundledLeader;
    return std::make_shared<const LeaderTable>(must(LeaderTable::of(played)));
  }();
  EmulatedLeader leader(follower, table, kStartNs);
  Line line;
  LeaderReader reader(follower, [](const std::string&) {}, [] {});
  reader.opened(line, "the line", kStartNs);
  ServoDeframer deframer(kDialect);
  Input input(bytes);
  for (Nanos now_ns = kStartNs; !input.empty(); now_ns += 5 * kMillisecond) {
    if (input.number() == 0) reader.ask(now_ns, 0);
    const std::string written = std::exchange(line.written, {});
    for (const ServoPacket& request : packetsIn(deframer, asBytes(written))) {
      // A sync write has an address and a length of two bytes each, and then the servo's ID.
      const bool to_spring = kDialect == Dialect::Dynamixel && request.code == kSyncWrite &&
                             request.parameters.view()[4] == servosOf(follower).back().id;
      require(request.code == kRead || request.code == kSyncRead || to_spring, "a leader is only read");
    }
    leader.receive(asBytes(written), now_ns);
    const Nanos answered_ns = now_ns + 4 * kMillisecond;
    for (const ServoPacket& reply : packetsIn(deframer, leader.advanceTo(answered_ns)))
      reader.receive(asBytes(onTheLine(kDialect, reply, input)), answered_ns);
    const LeaderSample& sample = reader.sample();
    require(!sample.stamp_ns || (sample.stamp_ns <= now_ns && std::isfinite(sample.position[0])),
            "a sample has a position, and is not from the future");
  }
  return reader.sample().stamp_ns.has_value();
}

std::vector<ServoPacket> requests(Dialect dialect) {
  const ControlTable& table = controlTable(dialect);
  const std::array<std::uint8_t, 4> values{1, 2, 3, 0};
  ServoPacket goals = syncWritePacket(dialect, table.goal.block());
  goals.parameters.push(1);
  goals.parameters.pushLittleEndian(2000, table.goal.size);
  return {{1, kPing},
          readPacket(dialect, 2, table.everything[0]),
          writePacket(dialect, 1, table.torque.address, Bytes(values).first(1)),
          writePacket(dialect, 2, table.mode.address, Bytes(values).first(1)),
          goals,
          syncReadPacket(dialect, table.feedback, Bytes(values).first(3))};
}

template <Dialect kDialect>
Seeds streamSeeds() {
  std::string stream = asText(encode(kDialect, packetOf("\x01\x55\xFF\xFF\xFD\xFD")).view());
  for (const ServoPacket& packet : requests(kDialect)) stream += asText(encode(kDialect, packet).view());
  return {stream};
}

template <Dialect kDialect>
Seeds requestSeeds() {
  std::string steps;
  for (const ServoPacket& packet : requests(kDialect)) steps += bytesOf({2}) + chunkOf(textOf(packet));
  return {steps};
}

Seeds mishapSeeds() {
  const std::string calm(400, '\0');  // Long enough for the inspection and its probe.
  return {calm, calm + bytesOf({4, 4, 6, 4, 255, 255, 255, 127, 1, 1}) + calm};
}

}  // namespace

Targets servoTargets() {
  using enum Dialect;
  return {oneOf("servo_packets", {{readPackets<Feetech>, streamSeeds<Feetech>},
                                  {readPackets<Dynamixel>, streamSeeds<Dynamixel>}}),
          oneOf("servo_emulator", {{feedEmulator<Feetech>, requestSeeds<Feetech>},
                                   {feedEmulator<Dynamixel>, requestSeeds<Dynamixel>}}),
          oneOf("servo_driver", {{feedDriver<Feetech>, mishapSeeds}, {feedDriver<Dynamixel>, mishapSeeds}}),
          oneOf("leader_reader",
                {{feedLeaderReader<Feetech>, mishapSeeds}, {feedLeaderReader<Dynamixel>, mishapSeeds}})};
}

}  // namespace reins::fuzz
