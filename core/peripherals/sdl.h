#pragma once

// SDL, loaded when it is first needed. Linking it would load the libraries of every desktop and sound
// server at the start of each command.

#define SDL_DISABLE_IMMINTRIN_H
#include <SDL.h>

#include "core/base/result.h"

namespace reins {

// clang-format off
#define REINS_SDL_FUNCTIONS(X) \
  X(SDL_SetHint) X(SDL_InitSubSystem) X(SDL_QuitSubSystem) X(SDL_GetError) X(SDL_PeepEvents) \
  X(SDL_LockJoysticks) X(SDL_UnlockJoysticks) X(SDL_NumJoysticks) X(SDL_JoystickGetDeviceInstanceID) \
  X(SDL_JoystickGetGUID) X(SDL_JoystickCurrentPowerLevel) X(SDL_IsGameController) \
  X(SDL_GameControllerOpen) X(SDL_GameControllerClose) X(SDL_GameControllerUpdate) \
  X(SDL_GameControllerGetAttached) X(SDL_GameControllerGetJoystick) X(SDL_GameControllerName) \
  X(SDL_GameControllerGetVendor) X(SDL_GameControllerGetProduct) X(SDL_GameControllerGetSerial) \
  X(SDL_GameControllerGetAxis) X(SDL_GameControllerGetButton) X(SDL_GameControllerSetSensorEnabled) \
  X(SDL_OpenAudioDevice) X(SDL_CloseAudioDevice) X(SDL_PauseAudioDevice) X(SDL_QueueAudio) \
  X(SDL_TLSCleanup)
// clang-format on

struct Sdl {
// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares a member.
#define REINS_SDL_MEMBER(name) decltype(&::name) name = nullptr;
  REINS_SDL_FUNCTIONS(REINS_SDL_MEMBER)
#undef REINS_SDL_MEMBER
};

/// Only while an SdlSubsystem has started.
const Sdl& sdl();

/// Keeps a part of SDL running. From any thread.
class SdlSubsystem {
 public:
  explicit SdlSubsystem(Uint32 flags);
  ~SdlSubsystem();
  SdlSubsystem(const SdlSubsystem&) = delete;
  SdlSubsystem& operator=(const SdlSubsystem&) = delete;

  const Result<>& started() const { return started_; }

 private:
  Uint32 flags_;
  Result<> started_;
};

}  // namespace reins
