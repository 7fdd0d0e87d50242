#pragma once

#include "core/telemetry/console_backend.h"

class QWidget;

namespace reins {

/// The ticks that set the latches. A stop may last one tick, and its cause must stay on the screen.
struct StopCauses {
  std::optional<Tick> abort;
  std::optional<Tick> rearm;

  void observe(const Tick& tick) {
    if (!tick.abort_latched) abort.reset();
    if (!tick.rearm_latched) rearm.reset();
    if (tick.abort_latched && !abort) abort = tick;
    // The force goes on rising while the arm brakes.
    if (abort && abort->reason == Reason::ContactLimit &&
        tick.observation.force_n > abort->observation.force_n)
      abort->observation.force_n = tick.observation.force_n;
    if (tick.rearm_latched && !rearm) rearm = tick;
  }
};

/// One instant, live or replayed. Views cannot tell which.
struct Moment {
  Nanos now_ns = 0;
  Snapshot snapshot;
  Status status;
  PoliciesStatus policies;
  StopCauses causes;

  const Tick& tick() const { return snapshot.tick; }

  /// A stamp's age at the last tick, or at the present time if ticks have stopped coming.
  std::optional<Nanos> ageOf(std::optional<Nanos> stamp_ns) const {
    if (!stamp_ns) return std::nullopt;
    return std::max<Nanos>(0, (isCurrent() ? tick().now_ns : now_ns) - *stamp_ns);
  }
  bool isCurrent() const { return now_ns - tick().now_ns < 200 * kMillisecond; }
  bool isFresh() const { return isCurrent() && tick().observation.fresh; }
};

/// A widget that shows a Moment. The window finds each such widget in it, and calls those that are visible:
/// 30 times a second while anything moves, and less often at rest. The call must take well under 10 ms.
class View {
 public:
  virtual ~View() = default;
  virtual void present(const Moment& moment) = 0;
};

/// Shows the Moment to each visible View below `parent`. A View passes it on to its own children.
void presentWithin(QWidget& parent, const Moment& moment);

/// A panel of a gaugeColumn that grows, or appears, where the column is tall.
class FitsColumn {
 public:
  virtual ~FitsColumn() = default;
  virtual void fitColumn(int height_px) = 0;
};

/// The column at the right of a page. One panel takes the spare height, and on a low screen it scrolls.
QWidget* gaugeColumn(const std::vector<QWidget*>& panels, int stretching);

}  // namespace reins
