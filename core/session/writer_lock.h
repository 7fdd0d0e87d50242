#pragma once

#include <memory>
#include <string>

#include "core/base/result.h"

namespace reins {

/// Says that a session is being written, for as long as the writer lives.
///
/// It locks a file beside the session, since closing any descriptor of the session itself would drop the
/// locks that SQLite holds in the same process.
class WriterLock {
 public:
  static Result<std::unique_ptr<WriterLock>> take(const std::string& session_path);
  static bool isHeld(const std::string& session_path);

  ~WriterLock();
  WriterLock(const WriterLock&) = delete;
  WriterLock& operator=(const WriterLock&) = delete;

 private:
  WriterLock(std::string path, int descriptor) : path_(std::move(path)), descriptor_(descriptor) {}

  std::string path_;
  int descriptor_;
};

}  // namespace reins
