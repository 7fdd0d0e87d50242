#include "reins_messages.h"

/* Each message's layout is written once, as a walk over its fields that either writes or reads them. */
typedef struct {
  ReinsBody* out;
  const ReinsBody* in;
  size_t at;
  bool sound;
} Walk;

static uint64_t little_endian(Walk* walk, uint64_t value, size_t size) {
  if (walk->at + size > (walk->out ? (size_t)REINS_MAX_BODY : walk->in->size)) {
    walk->sound = false;
    return 0;
  }
  uint64_t result = 0;
  for (size_t i = 0; i < size; ++i, ++walk->at) {
    if (walk->out) walk->out->bytes[walk->at] = (uint8_t)(value >> (8 * i));
    result |= (uint64_t)(walk->out ? walk->out : walk->in)->bytes[walk->at] << (8 * i);
  }
  return result;
}

static void u8(Walk* walk, uint8_t* field) { *field = (uint8_t)little_endian(walk, *field, 1); }
static void u16(Walk* walk, uint16_t* field) { *field = (uint16_t)little_endian(walk, *field, 2); }
static void u32(Walk* walk, uint32_t* field) { *field = (uint32_t)little_endian(walk, *field, 4); }
static void u64(Walk* walk, uint64_t* field) { *field = little_endian(walk, *field, 8); }

static void floats(Walk* walk, float* fields, size_t count) {
  for (size_t i = 0; i < count; ++i) {
    union {
      float value;
      uint32_t bits;
    } field = {fields[i]};
    u32(walk, &field.bits);
    fields[i] = field.value;
  }
}

static void count(Walk* walk, uint8_t* field, uint8_t most) {
  u8(walk, field);
  if (*field <= most) return;
  *field = 0;
  walk->sound = false;
}

static void name(Walk* walk, char* text) {
  uint8_t length = 0;
  while (length < REINS_MAX_NAME && text[length] != 0) ++length;
  count(walk, &length, REINS_MAX_NAME);
  for (size_t i = 0; i < length; ++i) u8(walk, (uint8_t*)&text[i]);
  text[length] = 0;
}

static void walk_hello(Walk* walk, ReinsHello* m) {
  u8(walk, &m->version);
  if (m->version != REINS_VERSION) return;
  u32(walk, &m->session);
  u32(walk, &m->sequence);
  u64(walk, &m->sent_ns);
}

static void walk_welcome(Walk* walk, ReinsWelcome* m) {
  u8(walk, &m->version);
  if (m->version != REINS_VERSION) return;
  u32(walk, &m->session);
  u32(walk, &m->identity.clock_id);
  u8(walk, &m->identity.joints);
  for (size_t i = 0; i < REINS_FINGERPRINT_SIZE; ++i) u8(walk, &m->identity.fingerprint[i]);
  u16(walk, &m->identity.watchdog_ms);
  u8(walk, &m->identity.simulated);
  name(walk, m->identity.robot);
  name(walk, m->identity.force_sensor);
  /* A controller with no features may leave the field out. */
  if (walk->out ? m->identity.features != 0 : walk->at < walk->in->size) u8(walk, &m->identity.features);
}

static void walk_command(Walk* walk, ReinsCommand* m) {
  u32(walk, &m->sequence);
  u64(walk, &m->sent_ns);
  u8(walk, &m->kind);
  count(walk, &m->joints, REINS_MAX_JOINTS);
  floats(walk, m->velocity, m->joints);
}

static void walk_set_points(Walk* walk, ReinsSetPoints* m) {
  u32(walk, &m->sequence);
  u64(walk, &m->sent_ns);
  u32(walk, &m->now_us);
  count(walk, &m->joints, REINS_MAX_SET_POINT_JOINTS);
  count(walk, &m->count, REINS_MAX_SET_POINTS);
  for (size_t k = 0; k < m->count; ++k) {
    u32(walk, &m->points[k].time_us);
    floats(walk, m->points[k].position, m->joints);
    floats(walk, m->points[k].velocity, m->joints);
  }
}

static void walk_ack(Walk* walk, ReinsAck* m) {
  u32(walk, &m->sequence);
  u8(walk, &m->status);
}

static void walk_state(Walk* walk, ReinsState* m) {
  u32(walk, &m->number);
  u32(walk, &m->clock_id);
  u64(walk, &m->controller_ns);
  u64(walk, &m->echo_ns);
  u8(walk, &m->flags);
  u8(walk, &m->sample.force_source);
  u8(walk, &m->sample.contact);
  count(walk, &m->joints, REINS_MAX_JOINTS);
  floats(walk, m->sample.wrench, 6);
  floats(walk, &m->sample.object_position, 1);
  floats(walk, &m->sample.object_velocity, 1);
  floats(walk, m->sample.position, m->joints);
  floats(walk, m->sample.velocity, m->joints);
  floats(walk, m->sample.effort, m->joints);
  if ((m->flags & REINS_HAS_BALL) == 0) return;
  u8(walk, &m->sample.ball_phase);
  floats(walk, m->sample.ball, 9);
}

#define CODEC(Message, noun, type)                                     \
  void reins_encode_##noun(Message message, ReinsFrame* frame) {       \
    ReinsBody body = {{type}, 0};                                      \
    Walk walk = {&body, NULL, 1, true};                                \
    walk_##noun(&walk, &message);                                      \
    body.size = walk.at;                                               \
    reins_frame_encode(&body, frame);                                  \
  }                                                                    \
  bool reins_decode_##noun(const ReinsBody* body, Message(*message)) { \
    if (body->size == 0 || body->bytes[0] != (type)) return false;     \
    Walk walk = {NULL, body, 1, true};                                 \
    *message = (Message){0};                                           \
    walk_##noun(&walk, message);                                       \
    return walk.sound;                                                 \
  }

CODEC(ReinsHello, hello, REINS_HELLO)
CODEC(ReinsWelcome, welcome, REINS_WELCOME)
CODEC(ReinsCommand, command, REINS_COMMAND)
CODEC(ReinsSetPoints, set_points, REINS_SET_POINTS)
CODEC(ReinsAck, ack, REINS_ACK)
CODEC(ReinsState, state, REINS_STATE)

bool reins_is_newer(uint32_t a, uint32_t b) { return a != b && a - b < 0x80000000U; }
