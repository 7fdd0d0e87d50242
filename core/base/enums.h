#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace reins {

/// The names of an enum's values, in order, as files and the command line spell them. An enum gives them
/// by a `constexpr auto namesOf(Enum)` beside it.
template <class... Names>
constexpr auto nameList(Names... names) {
  return std::array<std::string_view, sizeof...(Names)>{names...};
}

template <class Enum>
inline constexpr auto kNamesOf = namesOf(Enum{});

template <class Enum>
inline constexpr std::size_t kCountOf = kNamesOf<Enum>.size();

template <class Enum>
constexpr std::size_t indexOf(Enum value) {
  return static_cast<std::size_t>(value);
}

template <class Enum>
constexpr std::string_view nameOf(Enum value) {
  return kNamesOf<Enum>[indexOf(value)];
}

template <class Enum>
constexpr std::array<Enum, kCountOf<Enum>> allValues() {
  std::array<Enum, kCountOf<Enum>> values{};
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<Enum>(i);
  return values;
}

constexpr char lowerAscii(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

constexpr bool equalIgnoringCase(std::string_view a, std::string_view b) {
  if (a.size() != b.size()) return false;
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (lowerAscii(a[i]) != lowerAscii(b[i])) return false;
  }
  return true;
}

/// Letter case does not matter.
template <class Enum>
constexpr std::optional<Enum> fromName(std::string_view name) {
  for (std::size_t i = 0; i < kCountOf<Enum>; ++i) {
    if (equalIgnoringCase(kNamesOf<Enum>[i], name)) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

/// A set of up to 64 values of an enum.
template <class Enum>
class EnumSet {
 public:
  using Value = Enum;

  constexpr EnumSet() = default;
  constexpr EnumSet(std::initializer_list<Enum> values) {
    for (const Enum value : values) set(value);
  }

  constexpr bool has(Enum value) const { return (bits_ & bit(value)) != 0; }
  constexpr bool hasAny(EnumSet other) const { return (bits_ & other.bits_) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr void set(Enum value, bool present = true) {
    bits_ = present ? bits_ | bit(value) : bits_ & ~bit(value);
  }

  constexpr EnumSet operator|(EnumSet other) const { return fromBits(bits_ | other.bits_); }
  constexpr EnumSet operator&(EnumSet other) const { return fromBits(bits_ & other.bits_); }
  constexpr EnumSet without(EnumSet other) const { return fromBits(bits_ & ~other.bits_); }
  bool operator==(const EnumSet&) const = default;

 private:
  static constexpr std::uint64_t bit(Enum value) { return std::uint64_t{1} << indexOf(value); }
  static constexpr EnumSet fromBits(std::uint64_t bits) {
    EnumSet result;
    result.bits_ = bits;
    return result;
  }

  std::uint64_t bits_ = 0;
};

}  // namespace reins
