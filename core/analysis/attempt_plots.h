#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/analysis/html.h"
#include "core/profile/profile.h"
#include "core/session/records.h"

namespace reins {

/// The report's plots of one attempt, from its ticks in order.
class AttemptPlots {
 public:
  explicit AttemptPlots(const Attempt& attempt) : attempt_(attempt) {}

  void add(const Tick& tick);

  /// The profile gives the force's limit and the goal's band.
  std::string html(const Profile& profile) const;

 private:
  const Attempt& attempt_;
  std::array<ChartLine, 6> sent_;  // Along and about the tool's axes.
  std::array<ChartLine, 6> observed_;
  ChartLine force_;
  ChartLine object_;
  std::vector<LanePart> lane_;
};

}  // namespace reins
