#pragma once

#include "core/telemetry/console_backend.h"

namespace reins {

/// How far the first jog has come. The window owns it, since the hint is replaced whenever settings are
/// applied. The jog ends in a stop on purpose, so it is practice: it is recorded, and opens no attempt.
class FirstJog {
 public:
  enum Step { Unfold, Jog, Stop, Reset, Park };

  /// Without commands it only counts the steps.
  explicit FirstJog(Commands* commands = nullptr) : commands_(commands) {}

  /// Starts the practice at the first step. It does nothing, and returns false, if the jog has begun.
  bool begin();
  void reach(int step);
  int step() const { return step_; }

  /// Takes every tick. Whoever moves and then asks for the next attempt has gone on to work.
  void observe(const Tick& tick);

  /// Ends the practice, and lets the jog begin again.
  void end();

 private:
  void endPractice();

  Commands* commands_;
  int step_ = Unfold;
  bool begun_ = false;
  bool practising_ = false;
  bool moved_ = false;
};

}  // namespace reins
