/* The controller's side of the Reins protocol: greeting, sequence numbers, stamp echo and watchdog.
 * It has no clock and no I/O. Times are nanoseconds of the controller's own steady clock.
 * No call may interrupt another. */
#pragma once

#include "reins_horizon.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
  /* For the board to read: what the motors should do now. */
  float velocity[REINS_MAX_JOINTS];
  /* For a board with REINS_TAKES_SET_POINTS, through reins_horizon_target. `velocity` is zero meanwhile. */
  ReinsHorizon horizon;
  /* The operator asked to clear the fault. The board resets this, and `fault` too if the cause is gone. */
  bool clear_fault_asked;
  /* For the board to set. It stops the arm, and is reported. */
  bool fault;

  ReinsIdentity identity;
  ReinsDeframer deframer;
  uint32_t session;
  uint32_t sequence;
  uint32_t state_number;
  uint64_t echo_ns;
  uint64_t fed_ns;
  bool greeted;
  bool needs_zero;
  bool tripped;
  bool trip_unreported;
} ReinsController;

void reins_controller_init(ReinsController* controller, const ReinsIdentity* identity);

/* Takes one received byte. Returns true if `reply` is to be sent. */
bool reins_controller_receive(ReinsController* controller, uint8_t byte, uint64_t now_ns, ReinsFrame* reply);

/* Runs the watchdog. Call it before each use of `velocity`. */
void reins_controller_poll(ReinsController* controller, uint64_t now_ns);

/* Frames a sample, once a period. The echo vouches for the sample's age, so take the sample after the last
 * call of reins_controller_receive. If the line is still busy, skip the period: never queue a state. */
void reins_controller_state(ReinsController* controller, const ReinsSample* sample, uint64_t now_ns,
                            ReinsFrame* frame);

#ifdef __cplusplus
}
#endif
