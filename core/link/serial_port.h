#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/link/link_driver.h"

class QSerialPort;

namespace reins {

/// A serial port for one thread, which needs a Qt event loop.
class SerialPort : public ByteSink {
 public:
  SerialPort();
  ~SerialPort() override;

  /// The error names the cause and the remedy.
  Result<> open(const std::string& path, int baud);

  /// What was written leaves first.
  void close();
  bool isOpen() const;

  /// Hands all that has arrived to `on_bytes`, without waiting.
  void poll();

  bool write(Bytes bytes) override;
  bool congested() const override;
  bool isVirtual() const override { return is_virtual_; }

  std::function<void(Bytes)> on_bytes;
  std::function<void()> on_lost;  // The port has closed itself.

 private:
  void deliver();

  std::unique_ptr<QSerialPort> port_;
  bool is_virtual_ = false;
  bool closing_ = false;
};

bool isPseudoTerminal(const std::string& path);

/// Refuses a path that is missing, is no terminal device, or may not be opened. It does not open it.
Result<> checkPortPath(const std::string& path);

}  // namespace reins
