/* The set-points that a controller has been sent, and the motion between them. See docs/protocol.md. */
#pragma once

#include "reins_messages.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { REINS_QUEUED_POINTS = 12 };

/* Start with all zero. */
typedef struct {
  uint8_t count; /* 0 while no plan runs. */
  uint8_t joints;
  uint64_t origin_ns; /* When the plan's clock read zero, on the controller's. It may wrap. */
  ReinsSetPoint points[REINS_QUEUED_POINTS];
} ReinsHorizon;

typedef struct {
  float position;
  float velocity;
  float acceleration;
} ReinsTarget;

/* Adds the points that are new. False if the message is unsound, begins a plan that is not at rest, or is
 * from another plan than the one that runs. */
bool reins_horizon_take(ReinsHorizon* horizon, const ReinsSetPoints* message, uint64_t now_ns);

/* Forgets the points that have passed. False if the last one has. */
bool reins_horizon_advance(ReinsHorizon* horizon, uint64_t now_ns);

/* Where a joint should be, on the cubic between two points. False if no plan moves that joint. */
bool reins_horizon_target(const ReinsHorizon* horizon, size_t joint, uint64_t now_ns, ReinsTarget* target);

#ifdef __cplusplus
}
#endif
