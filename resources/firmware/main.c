/* A controller of the Reins protocol. It knows neither the board nor the motors. */
#include "board.h"
#include "motors.h"
#include "reins_controller.h"

enum { WATCHDOG_MS = 100, STATE_PERIOD_NS = 10000000, MOTOR_PERIOD_NS = 1000000 };

static ReinsController controller;

/* Bytes that wait for the line, so that sending never holds up the watchdog. */
static uint8_t outgoing[2 * REINS_MAX_FRAME];
static size_t outgoing_size;
static size_t outgoing_sent;

static void queue(const ReinsFrame* frame) {
  if (frame->size > sizeof outgoing - outgoing_size) return;
  for (size_t i = 0; i < frame->size; ++i) outgoing[outgoing_size++] = frame->bytes[i];
}

static void send_queued(void) {
  while (outgoing_sent < outgoing_size && board_write(outgoing[outgoing_sent])) ++outgoing_sent;
  if (outgoing_sent == outgoing_size) outgoing_sent = outgoing_size = 0;
}

/* The clock's ID must differ after every boot. With no source of randomness, the instant of the host's first
 * byte serves. */
static void start(void) {
  ReinsIdentity identity = {
      .fingerprint = {ROBOT_FINGERPRINT}, .watchdog_ms = WATCHDOG_MS, .robot = ROBOT_NAME};
  motors_init(&identity);
  uint8_t byte = 0;
  while (!board_read(&byte)) board_sleep();
  identity.clock_id = (uint32_t)board_now_ns();
  reins_controller_init(&controller, &identity);
}

static void run_motors(uint64_t now_ns, uint64_t dt_ns) {
  if (controller.clear_fault_asked) motors_clear_fault();
  controller.clear_fault_asked = false;
  reins_controller_poll(&controller, now_ns);
  controller.fault = !motors_drive(controller.velocity, (float)dt_ns * 1e-9F);
}

static void send_state(void) {
  ReinsSample sample;
  ReinsFrame frame;
  motors_sample(&sample);
  reins_controller_state(&controller, &sample, board_now_ns(), &frame);
  queue(&frame);
}

int main(void) {
  board_init();
  start();
  uint64_t motors_ns = board_now_ns();
  uint64_t next_state_ns = motors_ns;
  for (;;) {
    ReinsFrame reply;
    uint8_t byte = 0;
    const bool received = board_read(&byte);
    const uint64_t now_ns = board_now_ns();
    if (received && reins_controller_receive(&controller, byte, now_ns, &reply)) queue(&reply);
    if (now_ns - motors_ns >= MOTOR_PERIOD_NS) {
      run_motors(now_ns, now_ns - motors_ns);
      motors_ns = now_ns;
    }
    /* A state never waits in the queue, where it would grow old. */
    if (now_ns >= next_state_ns && outgoing_size == 0) {
      next_state_ns += ((now_ns - next_state_ns) / STATE_PERIOD_NS + 1) * STATE_PERIOD_NS;
      send_state();
    }
    send_queued();
    if (!received) board_sleep();
  }
}
