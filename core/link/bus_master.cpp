#include "core/link/bus_master.h"

namespace reins {
namespace {

// FTDI adapters hold input back for up to 16 ms unless told otherwise.
constexpr Nanos kAdapterPatienceNs = 18 * kMillisecond;

// No other read has one of these lengths.
constexpr std::array<std::uint16_t, 6> kMarkerSizes{4, 5, 6, 7, 8, 9};

}  // namespace

BusMaster::BusMaster(Dialect dialect, std::vector<std::uint8_t> ids, int baud)
    : dialect_(dialect), baud_(baud), ids_(std::move(ids)), servos_(ids_.size()), deframer_(dialect) {}

void BusMaster::start(ByteSink& sink) {
  sink_ = &sink;
  deframer_.abandon();
  read_.reset();
  in_step_ = false;
  ++markers_;
  std::fill(servos_.begin(), servos_.end(), Known{});
}

bool BusMaster::write(const ServoPacket& packet, Nanos now_ns) {
  if (sink_->congested()) return false;
  const ServoFrame frame = encode(dialect_, packet);
  sending_until_ns_ = std::max(sending_until_ns_, now_ns) + wireTimeNs(frame.size(), baud_);
  return sink_->write(frame.view());
}

void BusMaster::begin(Read read, Nanos now_ns) {
  if (in_step_) return ask(read, now_ns);
  after_marker_ = read;
  ask({.block = {0, kMarkerSizes[markers_ % kMarkerSizes.size()]},
       .next = read.next,
       .end = read.next + 1,
       .marker = true},
      now_ns);
}

void BusMaster::ask(Read read, Nanos now_ns) {
  const std::size_t count = read.end - read.next;
  request_ = count == 1 ? readPacket(dialect_, ids_[read.next], read.block)
                        : syncReadPacket(dialect_, read.block, ids_);
  write(request_, now_ns);
  read.asked_ns = now_ns;
  read.quiet_ns = std::max(sending_until_ns_, now_ns) +
                  wireTimeNs(count * (replyOverhead(dialect_) + read.block.size), baud_);
  for (std::size_t i = read.next; i < read.end; ++i) {
    read.quiet_ns += kReplyDelayUnitNs * image(i).get(controlTable(dialect_).reply_delay);
  }
  read_ = read;
}

std::optional<BusMaster::Answer> BusMaster::receive(Bytes bytes, Nanos now_ns) {
  bool ended = false;
  for (const std::uint8_t byte : bytes) {
    deframer_.push(byte);
    while (const auto packet = deframer_.next()) ended |= take(*packet, now_ns);
  }
  if (!ended) return std::nullopt;
  // Only now, so that nothing which had already arrived can pass for the answer to the next request.
  const Read read = *read_;
  read_.reset();
  deframer_.abandon();
  sending_until_ns_ = std::min(sending_until_ns_, now_ns);
  if (!read.marker) return Answer{read.asked_ns, !read.gaps};
  in_step_ = true;
  ask(after_marker_, now_ns);
  return std::nullopt;
}

/// Returns whether the packet ends the read.
bool BusMaster::take(const ServoPacket& packet, Nanos now_ns) {
  const auto reply = asReply(dialect_, packet);
  if (!reply || !read_ || packet == request_) return false;  // Some adapters echo what is sent.
  std::size_t servo = read_->next;
  while (servo < read_->end && ids_[servo] != reply->id) ++servo;
  if (servo == read_->end) return false;
  if (reply->data.size() != read_->block.size) {
    if (!read_->marker) ++misfits_;
    return false;
  }
  servos_[servo].image.store(read_->block.address, reply->data);
  servos_[servo].error = reply->error;
  servos_[servo].heard_ns = now_ns;
  read_->gaps |= servo != read_->next;
  read_->next = servo + 1;
  return read_->next == read_->end;
}

std::optional<BusMaster::Answer> BusMaster::expire(Nanos now_ns) {
  if (!read_ || now_ns < read_->quiet_ns + kAdapterPatienceNs) return std::nullopt;
  const Answer answer{read_->asked_ns, false};
  if (in_step_) ++markers_;
  in_step_ = false;
  read_.reset();
  deframer_.abandon();
  return answer;
}

}  // namespace reins
