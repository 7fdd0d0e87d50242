#include "tests/fuzz/commands.h"

#include <QJsonDocument>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "tests/fuzz/target.h"

namespace reins::fuzz {
namespace {

/// Collects what is printed to a stream. The descriptor stays as it is, for a sanitizer's report.
class Capture {
 public:
  explicit Capture(std::FILE*& stream)
      : stream_(stream), original_(std::exchange(stream, open_memstream(&bytes_, &size_))) {}
  ~Capture() {
    std::fclose(std::exchange(stream_, original_));
    std::free(bytes_);
  }
  Capture(const Capture&) = delete;
  Capture& operator=(const Capture&) = delete;

  std::string text() {
    std::fflush(stream_);
    return {bytes_, size_};
  }

 private:
  char* bytes_ = nullptr;
  std::size_t size_ = 0;
  std::FILE*& stream_;
  std::FILE* original_;
};

}  // namespace

std::optional<std::string> runCommand(void (*add_command)(Command&), std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), "reins");
  std::vector<char*> argv;
  argv.reserve(arguments.size());
  for (std::string& argument : arguments) argv.push_back(argument.data());
  Capture out(stdout);
  Capture err(stderr);
  if (Command::execute(static_cast<int>(argv.size()), argv.data(), add_command) == 0) return out.text();
  require(!err.text().empty(), "a refusal has a message");
  return std::nullopt;
}

void requireJson(const std::string& text) {
  require(QJsonDocument::fromJson(QByteArray::fromStdString(text)).isObject(), "the output is JSON");
}

}  // namespace reins::fuzz
