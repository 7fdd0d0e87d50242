/* What an arm gives the example. A port to a real arm replaces pretend_motors.c. */
#pragma once

#include "reins_messages.h"

/* Fills in `joints`, `simulated` and `force_sensor`. */
void motors_init(ReinsIdentity* identity);

/* Runs each joint at its velocity, in rad/s or m/s, braking at its own limit. Returns false on a fault. */
bool motors_drive(const float* velocity, float dt_s);

/* The operator has asked for it. */
void motors_clear_fault(void);

void motors_sample(ReinsSample* sample);
