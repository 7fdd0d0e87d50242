#include "core/peripherals/pedal_device.h"

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <fstream>

#include <dirent.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <libevdev/libevdev.h>
#include <unistd.h>

#include "core/text/files.h"

namespace reins {
namespace {

// Typed characters follow each other much faster than this.
constexpr Nanos kQuietNs = 500 * kMillisecond;

constexpr std::array kModifiers{KEY_LEFTSHIFT, KEY_RIGHTSHIFT, KEY_LEFTCTRL, KEY_RIGHTCTRL,
                                KEY_LEFTALT,   KEY_RIGHTALT,   KEY_LEFTMETA, KEY_RIGHTMETA};

/// Such as event5.
std::string nodeOf(const std::string& path) {
  std::error_code no_link;
  const std::filesystem::path target = std::filesystem::read_symlink(path, no_link);
  return (no_link ? std::filesystem::path(path) : target).filename();
}

std::string permissionRemedy(const std::string& path) {
  const auto id = [node = nodeOf(path)](const char* part) {
    std::string line;
    std::getline(std::ifstream(fmt::format("/sys/class/input/{}/device/id/{}", node, part)), line);
    return line.empty() ? "XXXX" : line;
  };
  return fmt::format(
      "you may not read it. If it is a pedal, put this line in /etc/udev/rules.d/70-reins-pedal.rules, and "
      "plug it in again: SUBSYSTEM==\"input\", KERNEL==\"event*\", ATTRS{{idVendor}}==\"{}\", "
      "ATTRS{{idProduct}}==\"{}\", TAG+=\"uaccess\"",
      id("vendor"), id("product"));
}

std::vector<std::string> namesUnder(const std::string& folder) {
  std::vector<std::string> names;
  const std::unique_ptr<DIR, int (*)(DIR*)> listing(opendir(folder.c_str()), closedir);
  while (const dirent* entry = listing ? readdir(listing.get()) : nullptr) names.emplace_back(entry->d_name);
  std::ranges::sort(names);
  return names;
}

}  // namespace

std::vector<std::string> pedalChoices() {
  std::vector<std::string> paths;
  std::set<std::string> nodes;
  // Two pedals of one model have one name by id. The second is then found by its socket.
  for (const std::string folder : {"/dev/input/by-id/", "/dev/input/by-path/"}) {
    for (const std::string& name : namesUnder(folder)) {
      const bool could_be = name.find("-event") != std::string::npos && !name.ends_with("-mouse") &&
                            !name.starts_with("platform-");
      if (could_be && nodes.insert(nodeOf(folder + name)).second) paths.push_back(folder + name);
    }
  }
  return paths;
}

Result<std::unique_ptr<PedalDevice>> PedalDevice::open(const std::string& path) {
  const int fd = ::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY);
  if (fd < 0 && errno == ENOENT) return failed("it is not plugged in");
  if (fd < 0) return failed(errno == EACCES ? permissionRemedy(path) : systemMessage(errno));
  libevdev* device = nullptr;
  if (libevdev_new_from_fd(fd, &device) != 0) {
    close(fd);
    return failed("it is no input device");
  }
  return std::unique_ptr<PedalDevice>(new PedalDevice(fd, device));
}

PedalDevice::PedalDevice(int fd, libevdev* device) : fd_(fd), device_(device) { readKeysDown(); }

PedalDevice::~PedalDevice() {
  libevdev_free(device_);
  close(fd_);  // This gives it back to the desktop.
}

std::string PedalDevice::name() const { return libevdev_get_name(device_); }

Result<> PedalDevice::drain(const std::set<int>& bound, const std::function<void()>& changed) {
  input_event event{};
  for (int status = 0;
       (status = libevdev_next_event(device_, LIBEVDEV_READ_FLAG_NORMAL, &event)) != -EAGAIN;) {
    if (status < 0) return failed("it has gone: " + systemMessage(-status));
    if (status == LIBEVDEV_READ_STATUS_SYNC) {
      distrust("some of its events were lost");
      changed();
      while (libevdev_next_event(device_, LIBEVDEV_READ_FLAG_SYNC, &event) == LIBEVDEV_READ_STATUS_SYNC) {
      }
      readKeysDown();
    } else if (event.type == EV_KEY && event.value != 2) {  // A repeat means nothing.
      // Esc must never be swallowed.
      is_keyboard_ = event.code == KEY_ESC;
      if (is_keyboard_)
        return failed("it sent Esc, so it is a keyboard, and was given back. Choose the pedal");
      takeKey(event, bound);
      changed();
    }
  }
  // If it were taken with a key down, the desktop would never see the release, and repeat that key for ever.
  if (taken_ || !down_.empty()) return {};
  const int refusal = libevdev_grab(device_, LIBEVDEV_GRAB);
  if (refusal != 0)
    return failed(refusal == -EBUSY ? "another program has taken it" : systemMessage(-refusal));
  taken_ = true;
  return {};
}

void PedalDevice::takeKey(const input_event& event, const std::set<int>& bound) {
  const Nanos now_ns = monotonicNowNs();
  if (event.value == 0) {
    down_.erase(event.code);
    if (event.code == latest_key_code_) released_ns_ = now_ns;
    return;
  }
  down_.insert(event.code);
  const bool is_stray = !bound.contains(event.code);
  // A pedal that is set to Ctrl+B is known by its B.
  if (is_stray && std::ranges::count(kModifiers, event.code) > 0) return;
  // Some pedals type an address when they are held for long. One stray key is only an unused pedal.
  const bool typing =
      now_ns < distrusted_until_ns_ || (is_stray && stray_press_ns_ && now_ns - *stray_press_ns_ < kQuietNs);
  if (typing) distrust("it is typing text. Set it to hold one key");
  if (is_stray) stray_press_ns_ = now_ns;
  latest_key_code_ = event.code;
  pressed_ns_ = now_ns;
  ++presses_;
}

void PedalDevice::distrust(const char* why) {
  distrusted_until_ns_ = monotonicNowNs() + kQuietNs;
  distrusted_for_ = why;
}

void PedalDevice::readKeysDown() {
  down_.clear();
  for (int code = 0; code < KEY_CNT; ++code) {
    if (libevdev_get_event_value(device_, EV_KEY, code) != 0) down_.insert(code);
  }
}

std::string PedalDevice::doubt() const {
  if (!taken_) return "let go of it, so that it can be taken from the desktop";
  return monotonicNowNs() < distrusted_until_ns_ ? distrusted_for_ : "";
}

void PedalDevice::describe(AttachedPedal& attached) const {
  attached.presses = presses_;
  attached.key_code = latest_key_code_;
  attached.down = isDown(latest_key_code_);
  attached.held_ns = std::max<Nanos>(0, (attached.down ? monotonicNowNs() : released_ns_) - pressed_ns_);
}

}  // namespace reins
