#include "core/peripherals/sdl.h"

#include <mutex>

#include <dlfcn.h>

namespace reins {
namespace {

Sdl sdl_functions;
std::mutex subsystem_mutex;  // SDL starts and ends its parts without a lock.

void ignoreAlsaMessage(const char*, int, const char*, int, const char*, ...) {}

/// ALSA would print several lines for each sound card that is not there.
void silenceAlsa(void* library) {
  using Handler = decltype(&ignoreAlsaMessage);
  const auto set = reinterpret_cast<int (*)(Handler)>(dlsym(library, "snd_lib_error_set_handler"));
  if (set != nullptr) set(ignoreAlsaMessage);
}

Result<> loadSdl() {
  const auto missing = [] { return failed("gamepads need SDL 2.24 or later. Install libsdl2-2.0-0"); };
  void* const library = dlopen("libSDL2-2.0.so.0", RTLD_LAZY);
  if (library == nullptr) return missing();
  bool complete = true;
  const auto find = [&]<class Function>(Function& function, const char* name) {
    function = reinterpret_cast<Function>(dlsym(library, name));
    complete = complete && function != nullptr;
  };
#define REINS_SDL_FIND(name) find(sdl_functions.name, #name);
  REINS_SDL_FUNCTIONS(REINS_SDL_FIND)
#undef REINS_SDL_FIND
  if (!complete) return missing();
  sdl().SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");                // Or SDL would take SIGTERM.
  sdl().SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");  // The tick enforces focus.
  silenceAlsa(library);
  return {};
}

}  // namespace

const Sdl& sdl() { return sdl_functions; }

SdlSubsystem::SdlSubsystem(Uint32 flags) : flags_(flags) {
  static const Result<> loaded = loadSdl();
  started_ = loaded;
  const std::lock_guard lock(subsystem_mutex);
  if (loaded && sdl().SDL_InitSubSystem(flags) != 0)
    started_ = failed(std::string("SDL did not start: ") + sdl().SDL_GetError());
}

SdlSubsystem::~SdlSubsystem() {
  const std::lock_guard lock(subsystem_mutex);
  if (started_) sdl().SDL_QuitSubSystem(flags_);
  // SDL frees a thread's error buffer by itself only if it started that thread.
  if (sdl().SDL_TLSCleanup != nullptr) sdl().SDL_TLSCleanup();
}

}  // namespace reins
