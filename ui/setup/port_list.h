#pragma once

#include <QComboBox>
#include <QMap>

namespace reins {

/// Each port's path, with what it says of itself.
using PortList = QMap<QString, QString>;

/// The USB serial ports that are plugged in, by a name that outlasts unplugging where they have one. Also the
/// links in rehearsalPortFolder. It may take some tens of milliseconds.
PortList listUsbPorts();

/// An emulator whose link is put here is listed as a port, and ending it is unplugging it.
QString rehearsalPortFolder();

/// Offers the USB ports and then the computer's own, and takes a typed path. Read it with chosenOrTyped.
class PortBox : public QComboBox {
 public:
  struct Entry {
    QString text;
    QString path;
  };

  /// `others` are choices that are no port. They come first.
  explicit PortBox(std::vector<Entry> others);

  void list(const QString& current_path);

 private:
  std::vector<Entry> others_;
};

}  // namespace reins
