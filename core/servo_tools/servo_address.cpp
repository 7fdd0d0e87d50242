#include "core/servo_tools/servo_address.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/link/servo_arm.h"

namespace reins {
namespace {

/// Where a servo answers. It follows the servo through each change, so that it can always be locked again.
struct Address {
  std::uint8_t id;
  int baud;
};

Result<> moveServo(BusLine& line, Dialect dialect, Address& now, Address wanted) {
  const ControlTable& table = controlTable(dialect);
  BusClient client(line, dialect, now.baud);
  REINS_TRY(client.setEepromLock(now.id, false));
  if (now.id != wanted.id) {
    REINS_TRY(client.writeUnchecked(now.id, table.id, wanted.id));
    if (client.read(wanted.id, table.id) != wanted.id)
      return failed(
          fmt::format("servo {} did not take the ID {}. Check its power, and try again", now.id, wanted.id));
    now.id = wanted.id;
  }

  if (now.baud == wanted.baud) return {};
  const std::span<const int> rates = baudRates(dialect);
  const auto code = static_cast<std::uint8_t>(std::ranges::find(rates, wanted.baud) - rates.begin());
  REINS_TRY(client.writeUnchecked(now.id, table.baud, code));
  // The old rate too, for a servo that changes over only when it is next switched on.
  for (const int baud : {wanted.baud, now.baud}) {
    REINS_TRY(line.setBaud(baud));
    if (BusClient(line, dialect, baud).read(now.id, table.baud) != code) continue;
    now.baud = baud;
    return {};
  }
  return failed(
      fmt::format("servo {} does not confirm {} baud. Look for it with `reins scan`", now.id, wanted.baud));
}

/// A pseudo-terminal is answered at any rate, so there only the register tells the servo's own.
Result<FoundServo> atStoredBaud(BusLine& line, FoundServo servo) {
  const Dialect dialect = dialectOf(servo.protocol);
  REINS_ASSIGN(const int code,
               BusClient(line, dialect, servo.baud).read(servo.id, controlTable(dialect).baud));
  if (code < std::ssize(baudRates(dialect))) servo.baud = baudRates(dialect)[code];
  return servo;
}

}  // namespace

Result<> checkAddress(Protocol protocol, int id, int baud) {
  const Dialect dialect = dialectOf(protocol);
  if (id < 0 || id > highestId(dialect))
    return badInput(
        fmt::format("a {} servo's ID is from 0 to {}, not {}", nameOf(protocol), highestId(dialect), id));
  const std::span<const int> rates = baudRates(dialect);
  if (std::ranges::find(rates, baud) != rates.end()) return {};
  return badInput(fmt::format("a {} servo cannot be set to {} baud, only to: {}", nameOf(protocol), baud,
                              fmt::join(rates, ", ")));
}

Result<FoundServo> findLoneServo(BusLine& line, const ScanRequest& request) {
  REINS_ASSIGN(const std::vector<FoundServo> found, scanBus(line, request));
  if (found.size() == 1) return line.isVirtual() ? atStoredBaud(line, found.front()) : found.front();
  if (found.empty()) {
    return failed(
        "no servo answers. Check the servo's own power supply and the cable. Connect only one: new servos "
        "all have ID 1, and drown each other out");
  }
  std::vector<int> ids(found.size());
  std::ranges::transform(found, ids.begin(), &FoundServo::id);
  return failed(fmt::format("{} servos answer (ID {}), so none was changed. Connect only the one to be set",
                            ids.size(), fmt::join(ids, ", ")));
}

Result<> setAddress(BusLine& line, const FoundServo& servo, int id, int baud) {
  REINS_TRY(checkAddress(servo.protocol, id, baud));
  const Dialect dialect = dialectOf(servo.protocol);
  Address now{static_cast<std::uint8_t>(servo.id), servo.baud};
  REINS_TRY(line.setBaud(baud));  // A servo at a rate that the adapter cannot make would be out of reach.
  REINS_TRY(line.setBaud(now.baud));
  REINS_TRY(BusClient(line, dialect, now.baud).write(now.id, controlTable(dialect).torque, 0));
  const Result<> moved = moveServo(line, dialect, now, {static_cast<std::uint8_t>(id), baud});
  const Result<> locked = BusClient(line, dialect, now.baud).setEepromLock(now.id, true);
  return moved ? locked : moved;
}

}  // namespace reins
