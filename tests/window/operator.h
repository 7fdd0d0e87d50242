#pragma once

#include "core/session/session.h"
#include "tests/support/environment.h"
#include "tests/window/desktop.h"

namespace reins::test {

// X11 key codes, so that no layout comes between the test and the key.
inline constexpr int kSpace = 65, kW = 25, kS = 39, kB = 56, kR = 27, kEnter = 36, kEscape = 9;

/// A row of the CSV export, by column name.
using CsvRow = QMap<QString, QString>;

/// Someone at a real console. They act through the X server alone, and see what the session records.
/// A stall of the machine rightly closes the gate, and they then do what the strip says: let go, and try
/// again.
class Operator {
 public:
  /// Starts `reins`, with a profile of this text unless it is empty. With no title, X11 shows no window of
  /// it.
  explicit Operator(Desktop& desktop, const std::string& profile = {}, const QString& window_title = "Reins");
  ~Operator();

  QProcess& console() { return console_; }
  const QString& window() const { return window_; }
  std::string sessionPath() const { return folder_.path("session.reins"); }
  const ScratchFolder& folder() const { return folder_; }

  void hold(const std::vector<int>& keys);
  void release(const std::vector<int>& keys);
  void releaseAll() { release({kW, kS, kB, kSpace}); }
  void tap(int key);

  /// From the window's top left corner, or from its right edge if `x` is negative.
  void click(int x, int y);
  void activate();

  /// The latest recorded tick. Every change of reason is recorded.
  Tick latest() const;
  std::vector<Tick> ticksSince(const Tick& tick) const;
  std::vector<Attempt> attempts() const;
  QStringList notes() const;
  bool sees(Reason reason, int timeout_ms = 20'000) const;
  bool saw(Reason reason, const Tick& since) const;

  /// Lets go until the gate is armed, and holds enable with a key until the arm is seen to move.
  bool drive(int key = kW);

  /// Holds enable and a key for a while, with the gate armed first.
  bool nudge(int key, int ms);

  /// Ends the console with SIGTERM. True if it ended cleanly.
  bool quit();

  /// Through `reins export`.
  std::vector<CsvRow> exportedRows() const;

  /// The console's child processes.
  std::vector<int> children() const;

 private:
  void sendKeys(const QString& action, const std::vector<int>& keys);

  Desktop& desktop_;
  ScratchFolder folder_;
  QProcess console_;
  QString window_;
};

}  // namespace reins::test
