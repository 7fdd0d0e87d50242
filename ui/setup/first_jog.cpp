#include "ui/setup/first_jog.h"

#include <utility>

namespace reins {

bool FirstJog::begin() {
  if (std::exchange(begun_, true)) return false;
  step_ = Unfold;
  practising_ = commands_ != nullptr;
  moved_ = false;
  if (practising_) commands_->setPractice(true);
  return true;
}

void FirstJog::reach(int step) {
  step_ = step;
  if (step > Reset) endPractice();
}

void FirstJog::observe(const Tick& tick) {
  moved_ = moved_ || tick.reason == Reason::Ok;
  if (moved_ && tick.notices.has(Notice::NextAttempt)) endPractice();
}

void FirstJog::end() {
  begun_ = false;
  endPractice();
}

void FirstJog::endPractice() {
  if (std::exchange(practising_, false)) commands_->setPractice(false);
}

}  // namespace reins
