#include "ui/input/key_state.h"

namespace reins {

std::optional<Control> KeyState::press(ScanCode code) {
  const auto control = bindings_.find(code);
  if (!control || !focus_ || down_[code] || barred_[code]) return std::nullopt;
  down_.set(code);
  return control;
}

void KeyState::release(ScanCode code) {
  if (code < kScanCodeCount) keepOnly(~ScanCodes().set(code));
}

void KeyState::bar(ScanCode code) {
  if (bindings_.find(code) && focus_ && !down_[code]) barred_.set(code);
}

void KeyState::gainFocus(const ScanCodes& already_down) {
  focus_ = true;
  down_.reset();
  barred_ = already_down;
}

void KeyState::loseFocus() {
  focus_ = false;
  keepOnly({});
}

void KeyState::keepOnly(const ScanCodes& really_down) {
  down_ &= really_down;
  barred_ &= really_down;
}

KeySet KeyState::keys() const {
  const EnumSet<Control> controls = held();
  KeySet result;
  for (const Key key : allValues<Key>()) result.set(key, controls.has(controlOf(key)));
  return result;
}

EnumSet<Control> KeyState::controlsOf(const ScanCodes& codes) const {
  EnumSet<Control> controls;
  for (ScanCode code = 0; code < kScanCodeCount; ++code) {
    const auto control = codes[code] ? bindings_.find(code) : std::nullopt;
    if (control) controls.set(*control);
  }
  return controls;
}

}  // namespace reins
