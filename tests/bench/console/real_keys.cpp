#include "tests/bench/console/real_keys.h"

#include <X11/extensions/XTest.h>

namespace reins::test {
namespace {

void setKeys(std::initializer_list<unsigned> codes, Bool down) {
  static Display* const display = XOpenDisplay(nullptr);
  for (const unsigned code : codes) XTestFakeKeyEvent(display, code, down, CurrentTime);
  XFlush(display);
}

}  // namespace

void pressKeys(std::initializer_list<unsigned> codes) { setKeys(codes, True); }
void releaseKeys(std::initializer_list<unsigned> codes) { setKeys(codes, False); }

}  // namespace reins::test
