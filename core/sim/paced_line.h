#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "core/wire/bytes.h"

namespace reins {

/// One direction of a serial line. Bytes come out when the last of them would have crossed a real wire.
class PacedLine {
 public:
  explicit PacedLine(int baud) : baud_(baud) {}

  void put(Bytes bytes, Nanos now_ns) {
    // Like a UART's buffer, it overflows when it is fed faster than it drains.
    if (bytes.empty() || backlogNs(now_ns) > kSecond) return;
    free_ns_ = now_ns + backlogNs(now_ns) + wireTimeNs(bytes.size(), baud_);
    chunks_.push_back({free_ns_, {bytes.begin(), bytes.end()}});
  }

  /// Removes what has arrived by now.
  std::vector<std::uint8_t> take(Nanos now_ns) {
    std::vector<std::uint8_t> bytes;
    for (; !chunks_.empty() && chunks_.front().due_ns <= now_ns; chunks_.pop_front()) {
      bytes.insert(bytes.end(), chunks_.front().bytes.begin(), chunks_.front().bytes.end());
    }
    return bytes;
  }

  /// For how long the line is still busy.
  Nanos backlogNs(Nanos now_ns) const { return free_ns_ > now_ns ? free_ns_ - now_ns : 0; }
  std::optional<Nanos> nextArrivalNs() const {
    return chunks_.empty() ? std::nullopt : std::optional(chunks_.front().due_ns);
  }

 private:
  struct Chunk {
    Nanos due_ns;
    std::vector<std::uint8_t> bytes;
  };

  int baud_;
  Nanos free_ns_ = 0;
  std::deque<Chunk> chunks_;
};

}  // namespace reins
