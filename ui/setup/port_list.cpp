#include "ui/setup/port_list.h"

#include <QDir>
#include <QSerialPortInfo>

#include "core/text/files.h"
#include "ui/theme/painting.h"

namespace reins {
namespace {

QFileInfoList devicesIn(const QString& folder) {
  QFileInfoList links = QDir(folder).entryInfoList(QDir::System | QDir::Files);
  links.removeIf([](const QFileInfo& link) { return !link.canonicalFilePath().startsWith("/dev/"); });
  return links;
}

}  // namespace

QString rehearsalPortFolder() { return qString(userStateFolder()) + "/ports"; }

PortList listUsbPorts() {
  PortList ports;
  for (const QSerialPortInfo& info : QSerialPortInfo::availablePorts()) {
    if (!info.hasVendorIdentifier()) continue;
    QString path = info.systemLocation();
    // Two adapters of a kind without serial numbers would share that name.
    for (const QFileInfo& link :
         info.serialNumber().isEmpty() ? QFileInfoList() : devicesIn("/dev/serial/by-id")) {
      if (link.canonicalFilePath() == info.systemLocation()) path = link.filePath();
    }
    ports[path] = info.description();
  }
  for (const QFileInfo& link : devicesIn(rehearsalPortFolder())) {
    // An emulator with a scene puts that channel beside its port.
    if (link.suffix() != "scene") ports[link.filePath()] = link.canonicalFilePath();
  }
  return ports;
}

PortBox::PortBox(std::vector<Entry> others) : others_(std::move(others)) {
  setEditable(true);
  setInsertPolicy(NoInsert);
  setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
}

void PortBox::list(const QString& current_path) {
  clear();
  for (const Entry& other : others_) addItem(other.text, other.path);
  const PortList usb = listUsbPorts();
  for (const QString& port : usb.keys()) addItem(port, port);
  for (const QSerialPortInfo& info : QSerialPortInfo::availablePorts()) {
    if (!info.hasVendorIdentifier()) addItem(info.systemLocation(), info.systemLocation());
  }
  if (findData(current_path) < 0) addItem(current_path, current_path);
  for (int i = 0; i < count(); ++i) setItemData(i, usb.value(itemText(i)), Qt::ToolTipRole);
  setCurrentIndex(findData(current_path));
}

}  // namespace reins
