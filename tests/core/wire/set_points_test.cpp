#include "core/wire/reins_controller.h"
#include "core/wire/reins_protocol.h"
#include "tests/support/checks.h"

using namespace reins;

namespace {

constexpr std::uint64_t kMs = 1'000'000;

/// At rest for 0.1 s, and then a cubic.
double positionAt(double t_s) { return 1 + 40 * std::pow(std::max(0.0, t_s - 0.1), 3); }
double velocityAt(double t_s) { return 120 * std::pow(std::max(0.0, t_s - 0.1), 2); }

ReinsSetPoints pointsAt(std::uint32_t plan_ms) {
  ReinsSetPoints message{.now_us = 1000 * plan_ms, .joints = 1, .count = REINS_MAX_SET_POINTS};
  for (std::uint32_t k = 0; k < message.count; ++k) {
    const std::uint32_t time_ms = 20 * (plan_ms / 20 + 1 + k);
    message.points[k] = {1000 * time_ms,
                         {static_cast<float>(positionAt(time_ms / 1e3))},
                         {static_cast<float>(velocityAt(time_ms / 1e3))}};
  }
  return message;
}

/// A two-joint controller that has been greeted, and has had its zero.
struct Board {
  ReinsController controller{};
  std::uint32_t sequence = 0;

  explicit Board(std::uint8_t features = REINS_TAKES_SET_POINTS) {
    const ReinsIdentity identity{.joints = 2, .watchdog_ms = 100, .features = features};
    reins_controller_init(&controller, &identity);
    ReinsFrame frame;
    reins_encode_hello({REINS_VERSION, 1, 0, 0}, &frame);
    exchange(frame, 0);
    zero(0);
  }

  int exchange(const ReinsFrame& request, std::uint64_t now_ms) {
    ReinsFrame reply{};
    for (const std::uint8_t byte : bytesOf(request))
      reins_controller_receive(&controller, byte, now_ms * kMs, &reply);
    ReinsDeframer deframer{};
    for (const std::uint8_t byte : bytesOf(reply)) reins_deframe(&deframer, byte);
    ReinsAck ack{};
    return reins_decode_ack(&deframer.body, &ack) ? ack.status : -1;
  }

  void zero(std::uint64_t now_ms) {
    ReinsFrame frame;
    reins_encode_command({.sequence = ++sequence}, &frame);
    exchange(frame, now_ms);
  }

  int send(ReinsSetPoints message, std::uint64_t now_ms) {
    message.sequence = ++sequence;
    ReinsFrame frame;
    reins_encode_set_points(message, &frame);
    return exchange(frame, now_ms);
  }

  std::optional<ReinsTarget> target(std::uint64_t now_ms, std::size_t joint = 0) {
    reins_controller_poll(&controller, now_ms * kMs);
    ReinsTarget found;
    return reins_horizon_target(&controller.horizon, joint, now_ms * kMs, &found) ? std::optional(found)
                                                                                  : std::nullopt;
  }

  void runUntil(std::uint32_t plan_ms) {
    for (std::uint32_t ms = 0; ms <= plan_ms; ms += 10) send(pointsAt(ms), ms);
  }
};

}  // namespace

class SetPointsTest : public QObject {
  Q_OBJECT

 private slots:
  void lateAndLostCommandsDoNotShowInTheMotion() {
    Board board;
    for (std::uint32_t ms = 0; ms < 400; ++ms) {
      const bool lost = ms > 150 && ms < 200;
      const std::uint32_t late_ms = ms > 250 && ms < 300 ? 7 : 0;
      if ((ms - late_ms) % 10 == 0 && !lost)
        QCOMPARE(board.send(pointsAt(ms - late_ms), 50 + ms), REINS_ACCEPTED);
      const auto target = board.target(50 + ms);
      QVERIFY(target && !board.target(50 + ms, 1));
      CHECK_NEAR(target->position, positionAt(ms / 1e3), 1e-4);
      CHECK_NEAR(target->velocity, velocityAt(ms / 1e3), 1e-3);
      CHECK_NEAR(target->acceleration, 240 * std::max(0.0, ms / 1e3 - 0.1), 0.05);
    }
  }

  void theEndOfTheHorizonTripsTheWatchdog() {
    Board board;
    board.runUntil(200);
    QVERIFY(board.target(279));
    QVERIFY(!board.target(280));
    QVERIFY(board.controller.tripped);
    QCOMPARE(board.send(pointsAt(280), 281), REINS_NEEDS_ZERO);
  }

  void aZeroEmptiesTheQueueAndNoPlanBeginsInMotion() {
    Board board;
    board.runUntil(200);
    board.zero(205);
    QVERIFY(!board.target(205));
    QCOMPARE(board.send(pointsAt(210), 210), REINS_INVALID);
    QVERIFY(!board.target(210));
  }

  void unsoundSetPointsStopTheArm() {
    const std::vector<void (*)(ReinsSetPoints&)> spoilers{
        [](ReinsSetPoints& m) { m.points[2].position[0] = NAN; },
        [](ReinsSetPoints& m) { m.points[2].position[0] = 3e38F; },
        [](ReinsSetPoints& m) { m.points[2].velocity[0] = -1.1e6F; },
        [](ReinsSetPoints& m) { m.points[3].time_us = m.points[2].time_us; },
        [](ReinsSetPoints& m) { m.count = 0; },
        [](ReinsSetPoints& m) { m.joints = 2; },
        [](ReinsSetPoints& m) { m = pointsAt(0); }};
    for (const auto spoil : spoilers) {
      Board board;
      board.runUntil(300);
      ReinsSetPoints message = pointsAt(310);
      spoil(message);
      QCOMPARE(board.send(message, 310), REINS_INVALID);
      QVERIFY(!board.target(310));
    }
    QCOMPARE(Board(0).send(pointsAt(0), 0), REINS_INVALID);
  }

  void theSizesAreThoseOfTheManual() {
    QCOMPARE(reinsSetPointBytes(8), std::size_t{43 + 32 * 8});
    ReinsFrame plain;
    ReinsFrame with_ball;
    reins_encode_state({.joints = 8}, &plain);
    reins_encode_state({.flags = REINS_HAS_BALL, .joints = 8}, &with_ball);
    QCOMPARE(with_ball.size - plain.size, kReinsBallBytes);
  }
};

QTEST_GUILESS_MAIN(SetPointsTest)
#include "set_points_test.moc"
