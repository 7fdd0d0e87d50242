#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>

#include "core/base/result.h"

namespace reins {

/// How a caller follows a long job. Both are called often, on the job's thread, and either may be empty.
struct JobControl {
  std::function<void(double share_done)> progress;
  std::function<bool()> cancelled;
};

/// Counts the rows of one stage of a job, which takes it from one share to another.
class Progress {
 public:
  Progress(const JobControl& control, std::int64_t rows, double from = 0, double to = 1)
      : control_(control), rows_(std::max<std::int64_t>(rows, 1)), from_(from), to_(to) {}

  /// An error once the job is cancelled.
  Result<> advance() {
    if (done_++ % kRowsPerReport != 0) return {};
    if (control_.cancelled && control_.cancelled()) return failed("cancelled");
    const double share = static_cast<double>(std::min(done_, rows_)) / static_cast<double>(rows_);
    if (control_.progress) control_.progress(from_ + (to_ - from_) * share);
    return {};
  }

 private:
  static constexpr std::int64_t kRowsPerReport = 256;

  const JobControl& control_;
  std::int64_t rows_;
  double from_;
  double to_;
  std::int64_t done_ = 0;
};

}  // namespace reins
