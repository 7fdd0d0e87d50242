#pragma once

#include "app/command_line.h"
#include "core/serve/demonstration.h"
#include "core/serve/toss.h"

namespace reins {

/// The options that choose a robot and its toss.
struct TossArguments {
  std::string robot = "serve";
  std::string demonstration{kDefaultDemonstration};
  ServeRules rules;
  double spread_m = kUsualSpreadM;

  void addTo(Command& command);
  Result<ServeRobot> loadRobot() const;
  Result<Toss> loadToss(const ServeRobot& serve_robot) const;
};

/// A file that a serve command writes replaces an earlier one unasked, but never a session.
Result<> checkNoSession(const std::string& path);

}  // namespace reins
