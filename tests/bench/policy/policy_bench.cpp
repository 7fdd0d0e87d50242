// What Reins adds to a policy's request: from the tick to the checked chunk, less a bare exchange of as many
// bytes with the same child. Then how fast trials run. The child is this program, which answers at once.

#include <filesystem>
#include <iostream>
#include <random>
#include <thread>

#include <fmt/format.h>

#include "core/control/complete_profile.h"
#include "core/policy/child_process.h"
#include "core/policy/policy_link.h"
#include "core/profile/profile_file.h"
#include "tests/bench/spread.h"
#include "tests/support/environment.h"
#include "tests/support/program.h"

using namespace reins;

namespace {

constexpr ImageSize kSize{640, 480};
constexpr std::size_t kPictureBytes = std::size_t{3} * kSize.width * kSize.height;
constexpr int kRequests = 300;

int answerAtOnce(std::size_t pictures) {
  const std::string names =
      R"(["shoulder_pan.pos","shoulder_lift.pos","elbow_flex.pos","wrist_flex.pos","wrist_roll.pos","gripper.pos"])";
  std::cout << R"({"protocol":1,"name":"bench","rate_hz":30,"units":"degrees","action":)" << names
            << R"(,"inputs":{"observation.state":)" << names
            << (pictures > 0 ? R"(,"observation.images.wrist":[],"observation.images.front":[])" : "")
            << "}}\n"
            << std::flush;
  std::string steps;
  for (int k = 0; k < 50; ++k)
    steps += fmt::format("{}[{},-8.612345678,11.43123456,87.12345678,2.789012345,30.5]", k > 0 ? "," : "",
                         0.21 * k);
  std::string bytes(pictures * kPictureBytes, 0);
  for (std::string line; std::getline(std::cin, line);) {
    std::ignore = std::fread(bytes.data(), 1, bytes.size(), stdin);
    std::cout << line.substr(0, line.find(',')) << R"(,"actions":[)" << steps << "]}\n" << std::flush;
  }
  return 0;
}

/// Gradients with a sensor's noise, which is what makes a JPEG slow to decode.
std::shared_ptr<const CameraFrame> noisyFrame() {
  std::mt19937 random(1);
  std::vector<std::uint8_t> rgb(kPictureBytes);
  for (std::size_t i = 0; i < rgb.size(); ++i)
    rgb[i] = static_cast<std::uint8_t>(i % 1920 / 16 + i / 1920 / 5 * (i % 3) / 2 + random() % 16);
  const Pixels pixels{PixelLayout::Rgb, kSize, 3 * kSize.width, rgb};
  return std::make_shared<CameraFrame>(
      CameraFrame{{}, JpegEncoder::open(kSize).value()->encode(pixels).value()});
}

template <class Exchange>
test::Spread timed(Exchange exchange) {
  std::vector<double> ms;
  for (int id = 1; id <= kRequests; ++id) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
    const Nanos start_ns = monotonicNowNs();
    exchange(id);
    ms.push_back(toMilliseconds(monotonicNowNs() - start_ns));
  }
  return test::Spread(ms);
}

void measureRequests(const std::string& self, std::size_t pictures) {
  const std::string command = fmt::format("'{}' {}", self, pictures);
  auto frame = noisyFrame();
  PolicyLink link(command, loadProfile("so101-pick").and_then(completeProfile).value(),
                  "Put the cube in the bowl", [&](const std::string&, Nanos) { return frame; });
  link.awaitIdle(10 * kSecond);
  Tick tick;
  tick.observation.state.position.fill(0.123456789);
  const test::Spread whole = timed([&](int id) {
    link.show(tick, id, false);
    if (!link.awaitIdle(kSecond) || link.answer().steps.empty())
      throw std::runtime_error(link.status().problem);
  });

  const auto child = ChildProcess::start(command, [](const std::string&) {}).value();
  const auto await_line = [&] {
    while (!child->takeLine()) {
      if (!child->exchange(-1, -1)) throw std::runtime_error("the child has ended");
    }
  };
  await_line();
  const std::string request =
      R"({"id":1,)" + std::string(250, ' ') + "}\n" + std::string(pictures * kPictureBytes, 1);
  const test::Spread bare = timed([&](int /*id*/) {
    child->outgoing() = request;
    await_line();
  });
  std::printf("%zu pictures (JPEGs of %zu kB), 50 steps\n", pictures, frame->jpeg.size() / 1000);
  whole.print("  through Reins", "ms");
  bare.print("  the bare pipes", "ms");
  std::printf("  added: %.2f ms, or %.1f times the pipes\n", whole.at(0.5) - bare.at(0.5),
              whole.at(0.5) / bare.at(0.5));
}

void measureTrials(const std::string& robot, const std::string& policy) {
  const test::ScratchFolder folder;
  const Nanos start_ns = monotonicNowNs();
  const test::Finished run =
      test::runReins({"evaluate", "--robot", robot, "--no-cameras", "--policy", policy, "--trials", "8",
                      "--time-limit", "15", "--session", folder.path("s.reins")});
  const double took_s = toSeconds(monotonicNowNs() - start_ns);
  const std::string key = "\"simulated_s\": ";
  if (run.status != 0) throw std::runtime_error(run.err);
  std::printf("trials of %s: %.1f times real time\n", robot.c_str(),
              std::stod(run.out.substr(run.out.find(key) + key.size())) / took_s);
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc > 1) return answerAtOnce(std::stoul(argv[1]));
  const std::string self = std::filesystem::read_symlink("/proc/self/exe");
  measureRequests(self, 0);
  measureRequests(self, 2);
  measureTrials("drawer", "python3 '" + test::sourceFolder() + "/resources/policies/example_policy.py'");
  measureTrials("so101-pick", "'" + self + "' 0");
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
