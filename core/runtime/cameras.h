#pragma once

#include "core/camera/camera.h"
#include "core/camera/painted_source.h"
#include "core/profile/profile.h"
#include "core/session/recorder.h"

namespace reins {

/// Makes the painter of a simulated camera. It is called where the camera runs, and may be slow.
using PainterFactory = std::function<Result<Painter>(const Profile& profile, const CameraSettings& camera)>;

/// The cameras of a profile, joined to the recorder and the gate. For the backend's owner, except as noted.
class Cameras {
 public:
  struct Setup {
    Recorder& recorder;
    ReadClock now;
    bool virtual_time = false;  // The owner then steps them, and there are no threads.
    PainterFactory make_painter;
    std::function<void(const Event&)> on_event;  // From any thread.
  };

  explicit Cameras(Setup setup) : setup_(std::move(setup)) {}
  ~Cameras() { close(); }
  Cameras(const Cameras&) = delete;
  Cameras& operator=(const Cameras&) = delete;

  /// Opens what is new and closes what has gone, without waiting for either.
  void follow(const Profile& profile);

  /// Waits for the first frame of a camera, or returns its problem. A simulated one needs a running core.
  Result<> awaitFirstFrame(const std::string& name, const std::function<void(Nanos until_ns)>& wait);

  /// Waits for their threads.
  void close();

  std::vector<CameraStatus> statuses() const;

  Nanos dueNs() const;
  void stepDue();

  // For the core thread. They neither wait nor allocate.
  bool requiredOneIsLost(Nanos now_ns) const;
  void observe(const Tick& tick);

 private:
  /// Shared with the camera's thread, which may outlast its place in the list.
  using LiveUntil = std::shared_ptr<std::atomic<Nanos>>;

  struct Slot {
    CameraSettings settings;
    std::string scene;  // What a simulated one depends on.
    LiveUntil live_until_ns;
    std::unique_ptr<Camera> camera;
  };

  Slot start(const Profile& profile, const CameraSettings& settings, std::string scene);
  Result<std::unique_ptr<FrameSource>> openSimulated(const Profile& profile, const CameraSettings& settings);
  Result<std::optional<RobotState>> simulatedState() const;
  void publishDeadline();

  Setup setup_;
  std::vector<Slot> slots_;
  std::vector<std::unique_ptr<Camera>> ending_;

  std::mutex required_mutex_;
  std::vector<LiveUntil> required_;
  std::atomic<Nanos> deadline_ns_ =
      std::numeric_limits<Nanos>::max();  // Until when every required one is live.

  mutable std::mutex state_mutex_;
  std::optional<RobotState> state_;
  std::optional<Plant> plant_;
};

}  // namespace reins
