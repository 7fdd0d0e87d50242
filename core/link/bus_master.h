#pragma once

#include "core/link/link_driver.h"
#include "core/wire/servo_registers.h"

namespace reins {

/// Takes turns on a half-duplex servo bus: one read at a time, and nothing sent while servos are answering.
///
/// Replies carry no sequence number. So after a read that went unanswered, none is trusted until a marker,
/// which is a read of a length that no recent request had, has come back: the line keeps its order, and all
/// that was late is then past.
class BusMaster {
 public:
  /// A read that has ended. Each servo that answered has its registers in image().
  struct Answer {
    Nanos asked_ns = 0;
    bool whole = false;  // Every servo answered.
  };

  BusMaster(Dialect dialect, std::vector<std::uint8_t> ids, int baud);

  void start(ByteSink& sink);

  /// Whether a read may be started, and whether a write would meet no reply on the wire.
  bool idle() const { return !read_; }
  bool wireFree(Nanos now_ns) const { return !read_ || now_ns >= read_->quiet_ns; }

  bool write(const ServoPacket& packet, Nanos now_ns);
  void readAll(Block block, Nanos now_ns) { begin({block, 0, ids_.size()}, now_ns); }
  void readOne(std::size_t servo, Block block, Nanos now_ns) { begin({block, servo, servo + 1}, now_ns); }

  /// Both return the read that has just ended, if one has.
  std::optional<Answer> receive(Bytes bytes, Nanos now_ns);
  std::optional<Answer> expire(Nanos now_ns);

  const RegisterImage& image(std::size_t servo) const { return servos_[servo].image; }
  std::uint8_t errorByte(std::size_t servo) const { return servos_[servo].error; }
  std::optional<Nanos> heardNs(std::size_t servo) const { return servos_[servo].heard_ns; }
  std::int64_t corrupt() const { return deframer_.corrupt() + misfits_; }

 private:
  struct Read {
    Block block;
    std::size_t next = 0;  // The servos that have yet to answer.
    std::size_t end = 0;
    bool marker = false;
    bool gaps = false;
    Nanos asked_ns = 0;
    Nanos quiet_ns = 0;
  };

  struct Known {
    RegisterImage image;
    std::uint8_t error = 0;
    std::optional<Nanos> heard_ns;
  };

  void begin(Read read, Nanos now_ns);
  void ask(Read read, Nanos now_ns);
  bool take(const ServoPacket& packet, Nanos now_ns);

  Dialect dialect_;
  int baud_;
  std::vector<std::uint8_t> ids_;
  std::vector<Known> servos_;
  ByteSink* sink_ = nullptr;
  ServoDeframer deframer_;
  std::optional<Read> read_;
  Read after_marker_;
  ServoPacket request_;
  Nanos sending_until_ns_ = 0;
  bool in_step_ = false;
  unsigned markers_ = 0;
  std::int64_t misfits_ = 0;
};

}  // namespace reins
