/* Messages of the Reins protocol, for both ends. See docs/protocol.md. */
#pragma once

#include "reins_frame.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { REINS_VERSION = 1, REINS_MAX_JOINTS = 16, REINS_MAX_NAME = 31, REINS_FINGERPRINT_SIZE = 8 };

/* Types. A receiver ignores one that it does not know. */
enum {
  REINS_HELLO = 0x01,
  REINS_COMMAND = 0x02,
  REINS_SET_POINTS = 0x03,
  REINS_WELCOME = 0x81,
  REINS_ACK = 0x82,
  REINS_STATE = 0x83
};

typedef struct {
  uint8_t version;
  uint32_t session;  /* New each time the host opens the port. */
  uint32_t sequence; /* The last that the host has used. */
  uint64_t sent_ns;
} ReinsHello;

enum { REINS_TAKES_SET_POINTS = 1 };

/* Who the controller is. */
typedef struct {
  uint32_t clock_id; /* Must differ after every boot. */
  uint8_t joints;
  uint8_t fingerprint[REINS_FINGERPRINT_SIZE]; /* The first bytes of the URDF's SHA-256. */
  uint16_t watchdog_ms;
  uint8_t simulated;
  char robot[REINS_MAX_NAME + 1];
  char force_sensor[REINS_MAX_NAME + 1];
  uint8_t features;
} ReinsIdentity;

typedef struct {
  uint8_t version; /* Of another version's welcome, only this is read. */
  uint32_t session;
  ReinsIdentity identity;
} ReinsWelcome;

enum { REINS_ZERO = 0, REINS_VELOCITY = 1, REINS_ZERO_AND_CLEAR_FAULT = 2 };

typedef struct {
  uint32_t sequence;
  uint64_t sent_ns;
  uint8_t kind;
  uint8_t joints;                   /* 0 for the two kinds of zero. */
  float velocity[REINS_MAX_JOINTS]; /* rad/s or m/s */
} ReinsCommand;

enum { REINS_MAX_SET_POINTS = 4, REINS_MAX_SET_POINT_JOINTS = 8 };

typedef struct {
  uint32_t time_us; /* On the plan's clock. */
  float position[REINS_MAX_SET_POINT_JOINTS];
  float velocity[REINS_MAX_SET_POINT_JOINTS];
} ReinsSetPoint;

/* A command that gives the coming stretch of a plan. */
typedef struct {
  uint32_t sequence;
  uint64_t sent_ns;
  uint32_t now_us; /* The plan's clock at sent_ns. */
  uint8_t joints;  /* The plan moves the first so many. */
  uint8_t count;
  ReinsSetPoint points[REINS_MAX_SET_POINTS];
} ReinsSetPoints;

enum {
  REINS_ACCEPTED = 0,
  REINS_NOT_GREETED,
  REINS_NOT_NEWER,
  REINS_NEEDS_ZERO,
  REINS_FAULTED,
  REINS_INVALID
};

typedef struct {
  uint32_t sequence;
  uint8_t status;
} ReinsAck;

enum { REINS_NO_FORCE = 0, REINS_FORCE_SENSOR, REINS_FORCE_SIMULATED, REINS_FORCE_ESTIMATED };
enum { REINS_CONTACT_UNKNOWN = 0, REINS_CONTACT_RELEASED, REINS_CONTACT_HELD };

enum { REINS_NO_BALL = 0, REINS_BALL_IN_CUP, REINS_BALL_TOSSED, REINS_BALL_STRUCK, REINS_BALL_STRUCK_TWICE };

/* What the controller measured at one instant. What it cannot measure is NaN, never 0. */
typedef struct {
  uint8_t force_source;
  uint8_t contact;
  float wrench[6]; /* Contact on the tool, in the tool's axes: N, then N m. */
  float object_position;
  float object_velocity;
  float position[REINS_MAX_JOINTS];
  float velocity[REINS_MAX_JOINTS];
  float effort[REINS_MAX_JOINTS];
  uint8_t ball_phase;
  float ball[9]; /* Position, velocity and spin, in world. */
} ReinsSample;

enum { REINS_HAS_ECHO = 1, REINS_WATCHDOG_TRIPPED = 2, REINS_FAULT = 4, REINS_HAS_BALL = 8 };

typedef struct {
  uint32_t number;
  uint32_t clock_id;
  uint64_t controller_ns;
  uint64_t echo_ns; /* sent_ns of the last request that was received before sampling. */
  uint8_t flags;
  uint8_t joints;
  ReinsSample sample;
} ReinsState;

void reins_encode_hello(ReinsHello message, ReinsFrame* frame);
void reins_encode_welcome(ReinsWelcome message, ReinsFrame* frame);
void reins_encode_command(ReinsCommand message, ReinsFrame* frame);
void reins_encode_set_points(ReinsSetPoints message, ReinsFrame* frame);
void reins_encode_ack(ReinsAck message, ReinsFrame* frame);
void reins_encode_state(ReinsState message, ReinsFrame* frame);

/* Each returns false for another type, and for a body that is too short or counts too many joints.
 * Bytes after the known fields are ignored, which leaves room for additions. */
bool reins_decode_hello(const ReinsBody* body, ReinsHello* message);
bool reins_decode_welcome(const ReinsBody* body, ReinsWelcome* message);
bool reins_decode_command(const ReinsBody* body, ReinsCommand* message);
bool reins_decode_set_points(const ReinsBody* body, ReinsSetPoints* message);
bool reins_decode_ack(const ReinsBody* body, ReinsAck* message);
bool reins_decode_state(const ReinsBody* body, ReinsState* message);

/* Whether a comes after b, in counters that wrap. */
bool reins_is_newer(uint32_t a, uint32_t b);

#ifdef __cplusplus
}
#endif
