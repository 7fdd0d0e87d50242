#pragma once

#include <bit>
#include <string>
#include <type_traits>

namespace reins {

static_assert(std::endian::native == std::endian::little, "Parquet, MCAP and our CDR are little-endian");

template <class Number>
  requires std::is_arithmetic_v<Number>
void appendLittleEndian(std::string& out, Number number) {
  out.append(reinterpret_cast<const char*>(&number), sizeof number);
}

}  // namespace reins
