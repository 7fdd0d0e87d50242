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

/// Refuses an output before the work is done, so that neither the work nor a file is lost to a mistyped path.
Result<> checkOutput(const std::string& path, bool overwrite);

}  // namespace reins
