#include "reins_controller.h"

#include <float.h>

static void halt(ReinsController* controller) {
  for (size_t i = 0; i < REINS_MAX_JOINTS; ++i) controller->velocity[i] = 0;
  controller->horizon.count = 0;
  controller->needs_zero = true;
}

static void greet(ReinsController* controller, const ReinsHello* hello, uint64_t now_ns) {
  halt(controller);
  if (hello->version != REINS_VERSION) {
    controller->greeted = false;
    return;
  }
  /* A late or doubled hello must not make old commands new again. */
  const bool known = controller->greeted && hello->session == controller->session;
  if (known && !reins_is_newer(hello->sequence, controller->sequence)) return;
  controller->greeted = true;
  controller->session = hello->session;
  controller->sequence = hello->sequence;
  controller->echo_ns = hello->sent_ns;
  controller->fed_ns = now_ns;
}

static bool is_sound_motion(const ReinsController* controller, const ReinsCommand* command) {
  if (command->kind != REINS_VELOCITY || command->joints != controller->identity.joints) return false;
  for (size_t i = 0; i < command->joints; ++i) {
    if (!(command->velocity[i] >= -FLT_MAX && command->velocity[i] <= FLT_MAX)) return false;
  }
  return true;
}

static uint8_t admit(ReinsController* controller, uint32_t sequence, uint64_t sent_ns, uint64_t now_ns) {
  if (!controller->greeted) return REINS_NOT_GREETED;
  if (!reins_is_newer(sequence, controller->sequence)) return REINS_NOT_NEWER;
  controller->sequence = sequence;
  controller->echo_ns = sent_ns;
  controller->fed_ns = now_ns;
  return REINS_ACCEPTED;
}

static uint8_t follow(ReinsController* controller, const ReinsSetPoints* message, uint64_t now_ns) {
  const uint8_t status = admit(controller, message->sequence, message->sent_ns, now_ns);
  if (status != REINS_ACCEPTED) return status;
  if (controller->fault) return REINS_FAULTED;
  if (controller->needs_zero) return REINS_NEEDS_ZERO;
  if ((controller->identity.features & REINS_TAKES_SET_POINTS) == 0 ||
      message->joints > controller->identity.joints ||
      !reins_horizon_take(&controller->horizon, message, now_ns)) {
    halt(controller);
    return REINS_INVALID;
  }
  for (size_t i = 0; i < REINS_MAX_JOINTS; ++i) controller->velocity[i] = 0;
  return REINS_ACCEPTED;
}

static uint8_t obey(ReinsController* controller, const ReinsCommand* command, uint64_t now_ns) {
  const uint8_t status = admit(controller, command->sequence, command->sent_ns, now_ns);
  if (status != REINS_ACCEPTED) return status;

  if (command->kind == REINS_ZERO || command->kind == REINS_ZERO_AND_CLEAR_FAULT) {
    halt(controller);
    controller->needs_zero = false;
    controller->tripped = false;
    if (command->kind == REINS_ZERO_AND_CLEAR_FAULT) controller->clear_fault_asked = true;
    return REINS_ACCEPTED;
  }
  if (!is_sound_motion(controller, command)) {
    halt(controller);
    return REINS_INVALID;
  }
  if (controller->fault) return REINS_FAULTED;
  if (controller->needs_zero) return REINS_NEEDS_ZERO;
  controller->horizon.count = 0;
  for (size_t i = 0; i < command->joints; ++i) controller->velocity[i] = command->velocity[i];
  return REINS_ACCEPTED;
}

void reins_controller_init(ReinsController* controller, const ReinsIdentity* identity) {
  *controller = (ReinsController){.identity = *identity, .needs_zero = true};
}

bool reins_controller_receive(ReinsController* controller, uint8_t byte, uint64_t now_ns, ReinsFrame* reply) {
  if (!reins_deframe(&controller->deframer, byte)) return false;
  /* First, or a command that comes too late would feed the watchdog that it should have tripped. */
  reins_controller_poll(controller, now_ns);

  ReinsHello hello;
  if (reins_decode_hello(&controller->deframer.body, &hello)) {
    greet(controller, &hello, now_ns);
    reins_encode_welcome((ReinsWelcome){REINS_VERSION, hello.session, controller->identity}, reply);
    return true;
  }
  ReinsCommand command;
  if (reins_decode_command(&controller->deframer.body, &command)) {
    reins_encode_ack((ReinsAck){command.sequence, obey(controller, &command, now_ns)}, reply);
    return true;
  }
  ReinsSetPoints set_points;
  if (reins_decode_set_points(&controller->deframer.body, &set_points)) {
    reins_encode_ack((ReinsAck){set_points.sequence, follow(controller, &set_points, now_ns)}, reply);
    return true;
  }
  return false;
}

void reins_controller_poll(ReinsController* controller, uint64_t now_ns) {
  const uint64_t watchdog_ns = (uint64_t)controller->identity.watchdog_ms * 1000000U;
  const bool starved =
      now_ns - controller->fed_ns > watchdog_ns || !reins_horizon_advance(&controller->horizon, now_ns);
  if (controller->greeted && !controller->tripped && starved) {
    controller->tripped = true;
    controller->trip_unreported = true;
  }
  if (controller->tripped || controller->fault) halt(controller);
}

void reins_controller_state(ReinsController* controller, const ReinsSample* sample, uint64_t now_ns,
                            ReinsFrame* frame) {
  reins_controller_poll(controller, now_ns);
  ReinsState state = {.number = ++controller->state_number,
                      .clock_id = controller->identity.clock_id,
                      .controller_ns = now_ns,
                      .echo_ns = controller->greeted ? controller->echo_ns : 0,
                      .joints = controller->identity.joints,
                      .sample = *sample};
  if (controller->greeted) state.flags |= REINS_HAS_ECHO;
  /* A trip is reported at least once, even if a zero has cleared it since. */
  if (controller->tripped || controller->trip_unreported) state.flags |= REINS_WATCHDOG_TRIPPED;
  if (controller->fault) state.flags |= REINS_FAULT;
  if (sample->ball_phase != REINS_NO_BALL) state.flags |= REINS_HAS_BALL;
  controller->trip_unreported = false;
  reins_encode_state(state, frame);
}
