#include "ui/input/keyboard.h"

#include <QGuiApplication>

#include "ui/theme/painting.h"

// Last, since Xlib's macros collide with Qt's names.
// clang-format off
#include <X11/XKBlib.h>
// clang-format on

namespace reins {
namespace {

Display* x11Display() {
  const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
  return x11 ? x11->display() : nullptr;
}

}  // namespace

void stopFalseReleases() {
  if (Display* display = x11Display()) XkbSetDetectableAutoRepeat(display, True, nullptr);
}

std::optional<ScanCodes> keysReallyDown() {
  Display* display = x11Display();
  if (!display) return std::nullopt;
  std::array<char, kScanCodeCount / 8> bytes{};
  XQueryKeymap(display, bytes.data());
  ScanCodes down;
  for (ScanCode code = 0; code < kScanCodeCount; ++code) {
    down[code] = ((static_cast<unsigned char>(bytes[code / 8]) >> (code % 8)) & 1U) != 0;
  }
  return down;
}

QString keyLabel(ScanCode code) {
  Display* display = x11Display();
  const KeySym symbol = display ? XkbKeycodeToKeysym(display, static_cast<KeyCode>(code), 0, 0) : 0;
  if (symbol > ' ' && symbol <= '~') return QChar(static_cast<char>(symbol)).toUpper();
  return qString(keyName(code));
}

}  // namespace reins
