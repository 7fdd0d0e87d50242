#include "tests/devices/mock_pedal.h"

#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <mutex>
#include <stdexcept>
#include <vector>

#include <fmt/format.h>
#include <linux/input.h>
#include <sys/stat.h>
#include <umockdev.h>
#include <unistd.h>

namespace reins::test {
namespace {

UMockdevTestbed* testbed = nullptr;

// umockdev gives a node's name only once, so each plugging has a number of its own, as it may under Linux.
std::mutex plug_mutex;
MockPedal* plugged_pedal = nullptr;
int plug_number = 0;

std::string nodeName() { return "event" + std::to_string(plug_number); }

/// Answers as Linux does for a file whose device has been unplugged, and says whether it did.
gboolean refuseIfUnplugged(UMockdevIoctlClient* client) {
  auto* const file = G_OBJECT(client);
  if (g_object_get_data(file, "opened") == nullptr)
    g_object_set_data_full(file, "opened", g_strdup(nodeName().c_str()), g_free);
  if (plugged_pedal != nullptr && nodeName() == static_cast<const char*>(g_object_get_data(file, "opened")))
    return FALSE;
  umockdev_ioctl_client_complete(client, -1, ENODEV);
  return TRUE;
}

gboolean answerRead(UMockdevIoctlBase* /*handler*/, UMockdevIoctlClient* client) {
  const std::lock_guard lock(plug_mutex);
  return refuseIfUnplugged(client);
}

template <class Value>
void copyInto(std::vector<guint8>& bytes, const Value& value) {
  std::memcpy(bytes.data(), &value, std::min(bytes.size(), sizeof value));
}

/// Later versions of umockdev announce each plugging, and abort once a listener has ten unread. SDL listens,
/// but reads only while there is a gamepad reader, and pedals are found without udev.
void dropUdevListeners() {
  for (const auto& entry : std::filesystem::directory_iterator(std::getenv("UMOCKDEV_DIR"))) {
    if (entry.path().filename().string().starts_with("event")) unlink(entry.path().c_str());
  }
}

}  // namespace

void enterMockdev(char** argv) {
  const char* const preloaded = std::getenv("LD_PRELOAD");
  if (preloaded == nullptr || std::strstr(preloaded, kMockdevLibrary) == nullptr) {
    setenv("LD_PRELOAD", kMockdevLibrary, 1);
    setenv("ASAN_OPTIONS", "verify_asan_link_order=0", 1);
    execv("/proc/self/exe", argv);
    std::abort();
  }
  testbed = umockdev_testbed_new();
  std::atexit([] { g_object_unref(testbed); });
}

void MockPedal::plugIn() {
  const std::lock_guard lock(plug_mutex);
  if (++plug_number == 1) {
    UMockdevIoctlBase* const handler = umockdev_ioctl_base_new();
    g_signal_connect(handler, "handle-ioctl", G_CALLBACK(&MockPedal::answer), nullptr);
    g_signal_connect(handler, "handle-read", G_CALLBACK(answerRead), nullptr);
    umockdev_testbed_attach_ioctl(testbed, kPath, handler, nullptr);
    g_object_unref(handler);
  }
  const std::string description = fmt::format(R"(P: /devices/pedal/input/{0}
N: input/{0}
S: input/by-id/usb-PCsensor_FootSwitch-event-kbd
E: DEVNAME=/dev/input/{0}
E: SUBSYSTEM=input
A: dev=13:{1}
A: device/id/vendor=3553
A: device/id/product=b001
)",
                                              nodeName(), 64 + plug_number);
  dropUdevListeners();
  if (umockdev_testbed_add_from_string(testbed, description.c_str(), nullptr) == FALSE)
    throw std::runtime_error("umockdev refused the pedal");
  fd_ = umockdev_testbed_get_dev_fd(testbed, ("/dev/input/" + nodeName()).c_str());
  plugged_pedal = this;
}

void MockPedal::unplug() {
  const std::lock_guard lock(plug_mutex);
  if (plugged_pedal != this) return;
  plugged_pedal = nullptr;
  unlink((std::getenv("UMOCKDEV_DIR") + std::string(kPath)).c_str());
  dropUdevListeners();
  umockdev_testbed_remove_device(testbed, ("/sys/devices/pedal/input/" + nodeName()).c_str());
  fd_ = -1;
  grabbed = false;
}

void MockPedal::setKey(int code, int value) {
  {
    const std::lock_guard lock(plug_mutex);
    down_[code] = value != 0;
  }
  send(EV_KEY, code, value);
}

void MockPedal::dropEvents() { send(EV_SYN, SYN_DROPPED, 0); }

void MockPedal::forbid() { chmod(ptsname(fd_), 0); }

void MockPedal::send(int type, int code, int value) const {
  const std::array<input_event, 2> report{
      input_event{{}, static_cast<__u16>(type), static_cast<__u16>(code), value},
      input_event{{}, EV_SYN, SYN_REPORT, 0}};
  if (fd_ >= 0 && write(fd_, report.data(), sizeof report) < 0)
    throw std::runtime_error("the pedal is closed");
}

/// What evdev answers for a keyboard. The rest is zero: no axes, lights or properties.
int MockPedal::answer(UMockdevIoctlBase* /*handler*/, UMockdevIoctlClient* client) {
  const std::lock_guard lock(plug_mutex);
  if (refuseIfUnplugged(client) == TRUE) return TRUE;
  MockPedal* const pedal = plugged_pedal;
  const gulong request = umockdev_ioctl_client_get_request(client);
  UMockdevIoctlData* const argument = umockdev_ioctl_client_get_arg(client);
  if (request == EVIOCGRAB) {
    const bool refused = pedal->busy;
    pedal->grabbed = !refused && argument->data[0] != 0;
    umockdev_ioctl_client_complete(client, refused ? -1 : 0, refused ? EBUSY : 0);
    return TRUE;
  }
  std::vector<guint8> bytes(_IOC_SIZE(request));
  const auto is = [request](gulong other) { return _IOC_NR(request) == _IOC_NR(other); };
  if (is(EVIOCGVERSION)) copyInto(bytes, EV_VERSION);
  if (is(EVIOCGID)) copyInto(bytes, input_id{BUS_USB, 0x3553, 0xb001, 0x0110});
  if (is(EVIOCGNAME(0))) copyInto(bytes, "PCsensor FootSwitch Keyboard");
  if (is(EVIOCGBIT(0, 0))) copyInto(bytes, 1U << EV_SYN | 1U << EV_KEY);
  if (is(EVIOCGBIT(EV_KEY, 0))) copyInto(bytes, std::bitset<128>().set());
  if (is(EVIOCGKEY(0))) copyInto(bytes, pedal->down_);
  if (UMockdevIoctlData* const target = umockdev_ioctl_data_resolve(argument, 0, bytes.size(), nullptr)) {
    umockdev_ioctl_data_update(target, 0, bytes.data(), static_cast<gint>(bytes.size()));
    umockdev_ioctl_data_unref(target);
  }
  umockdev_ioctl_client_complete(client, 0, 0);
  return TRUE;
}

}  // namespace reins::test
