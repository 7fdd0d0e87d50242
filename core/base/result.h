#pragma once

#include <string>
#include <string_view>
#include <utility>

#include <tl/expected.hpp>

namespace reins {

enum class ErrorKind {
  Failed,    // The request was sound, and could not be carried out. Exit status 1.
  BadInput,  // The user has something to correct. Exit status 2.
};

/// A message for the user: the cause, and the remedy where there is one.
struct Error {
  ErrorKind kind = ErrorKind::Failed;
  std::string message;
};

template <class T = void>
using Result = tl::expected<T, Error>;
using Failure = tl::unexpected<Error>;

inline Failure failed(std::string message) { return Failure(Error{ErrorKind::Failed, std::move(message)}); }

inline Failure badInput(std::string message) {
  return Failure(Error{ErrorKind::BadInput, std::move(message)});
}

inline Failure badInputAt(std::string_view file, std::size_t line, std::string_view cause) {
  return badInput(std::string(file) + ":" + std::to_string(line) + ": " + std::string(cause));
}

}  // namespace reins

/// Returns from the calling function if the Result holds an error.
#define REINS_TRY(result)                                                                          \
  do {                                                                                             \
    if (auto&& reins_tried = (result); !reins_tried) return ::reins::Failure(reins_tried.error()); \
  } while (false)

/// Like REINS_TRY, and moves the value into a variable or declaration: REINS_ASSIGN(auto text, read(path));
#define REINS_ASSIGN(target, result) \
  REINS_ASSIGN_THROUGH(REINS_JOIN(reins_result_, __COUNTER__), target, result)
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are declarations.
#define REINS_ASSIGN_THROUGH(holder, target, result)    \
  auto holder = (result);                               \
  if (!holder) return ::reins::Failure(holder.error()); \
  target = std::move(*holder)
// NOLINTEND(bugprone-macro-parentheses)
#define REINS_JOIN(a, b) REINS_JOIN_EXPANDED(a, b)
#define REINS_JOIN_EXPANDED(a, b) a##b
