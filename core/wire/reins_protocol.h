#pragma once

// What the host and the simulator add to the C side of the Reins protocol.

#include <array>
#include <string>
#include <string_view>

#include "core/wire/bytes.h"
#include "core/wire/reins_messages.h"

namespace reins {

using WireFingerprint = std::array<std::uint8_t, REINS_FINGERPRINT_SIZE>;

WireFingerprint wireFingerprint(std::string_view urdf_text);

/// A state and an acknowledgement: what the busier direction carries in one period.
std::size_t reinsBytesPerPeriod(std::size_t joints);

/// What a ball adds to a state.
inline constexpr std::size_t kReinsBallBytes = 37;

/// A full message of set-points.
std::size_t reinsSetPointBytes(std::size_t joints);

inline Bytes bytesOf(const ReinsFrame& frame) { return {frame.bytes, frame.size}; }

}  // namespace reins
