#pragma once

#include "core/telemetry/intent.h"
#include "ui/input/keyboard.h"

namespace reins {

/// Which keys count as held. It has no clock and knows no widget.
/// A key counts only from a fresh press while there is focus. Any other that is down is barred until
/// released.
class KeyState {
 public:
  explicit KeyState(const KeyBindings& bindings = {}) : bindings_(bindings) {}

  /// Returns the key's control, unless the press is a repeat or does not count.
  std::optional<Control> press(ScanCode code);
  void release(ScanCode code);
  void bar(ScanCode code);

  void gainFocus(const ScanCodes& already_down);
  void loseFocus();

  /// Releases every key that is not really down, since its release event may never come.
  void keepOnly(const ScanCodes& really_down);

  bool focus() const { return focus_; }
  bool counts(ScanCode code) const { return code < kScanCodeCount && down_[code]; }
  bool anyDown() const { return down_.any() || barred_.any(); }
  KeySet keys() const;
  EnumSet<Control> held() const { return controlsOf(down_); }
  EnumSet<Control> barred() const { return controlsOf(barred_); }
  const KeyBindings& bindings() const { return bindings_; }

 private:
  EnumSet<Control> controlsOf(const ScanCodes& codes) const;

  KeyBindings bindings_;
  ScanCodes down_;
  ScanCodes barred_;
  bool focus_ = false;
};

}  // namespace reins
