#include "app/command_line.h"

#include <cstdio>
#include <map>
#include <optional>

#include <CLI/CLI.hpp>

#include "app/revision.h"

namespace reins {
namespace {

constexpr int kExitFailed = 1;
constexpr int kExitBadInput = 2;

/// The console's options are not handed on, and a command that ran without them might use another robot.
Result<> checkNoOptionComesFirst(const CLI::App& app) {
  if (app.get_subcommands().empty() || app.parse_order().empty()) return {};
  const std::string option = app.parse_order().front()->get_name();
  return badInput(option + " before a command is the console's. Put the options of `reins " +
                  app.get_subcommands().front()->get_name() + "` after its name");
}

}  // namespace

struct Command::Shared {
  std::vector<std::shared_ptr<void>> arguments;
  std::map<const CLI::App*, std::function<Result<>()>> actions;
};

int Command::execute(int argc, char** argv, const std::function<void(Command&)>& describe) {
  CLI::App app("Drive a robot arm from the keyboard, and keep an honest record.", "reins");
  app.set_version_flag("--version", std::string("reins ") + programVersion() + " (" + sourceRevision() + ")");
  app.require_subcommand(0, 1);
  Shared shared;
  Command root(app, shared);
  describe(root);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kExitBadInput;
  }

  const CLI::App* chosen = &app;
  while (!chosen->get_subcommands().empty()) chosen = chosen->get_subcommands().front();
  const auto action = shared.actions.find(chosen);
  if (action == shared.actions.end()) {
    std::fputs(chosen->help().c_str(), stderr);
    return kExitBadInput;
  }
  Result<> result = checkNoOptionComesFirst(app).and_then(action->second);
  if (result && (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)) {
    result = failed("the result could not be written to standard output");
  }
  if (result) return 0;
  printMessage(result.error().message);
  return result.error().kind == ErrorKind::BadInput ? kExitBadInput : kExitFailed;
}

Command Command::subcommand(const std::string& name, const std::string& help) {
  return {*app_->add_subcommand(name, help), *shared_};
}

template <class Value>
void Command::option(const std::string& name, Value& value, const std::string& help, Need need) {
  CLI::Option* added = app_->add_option(name, value, help)->required(need == Need::Required);
  // A repeated option takes one value each time, so that it cannot swallow a positional argument.
  if (name.starts_with('-')) added->allow_extra_args(false);
}

template void Command::option(const std::string&, std::string&, const std::string&, Need);
template void Command::option(const std::string&, std::vector<std::string>&, const std::string&, Need);
template void Command::option(const std::string&, int&, const std::string&, Need);
template void Command::option(const std::string&, std::int64_t&, const std::string&, Need);
template void Command::option(const std::string&, double&, const std::string&, Need);
template void Command::option(const std::string&, std::optional<int>&, const std::string&, Need);
template void Command::option(const std::string&, std::optional<std::int64_t>&, const std::string&, Need);
template void Command::option(const std::string&, std::optional<double>&, const std::string&, Need);

void Command::flag(const std::string& name, bool& value, const std::string& help) {
  app_->add_flag(name, value, help);
}

void Command::onRun(std::function<Result<>()> action) { shared_->actions[app_] = std::move(action); }

void Command::keep(std::shared_ptr<void> owned) { shared_->arguments.push_back(std::move(owned)); }

Result<> checkBaudOption(int baud) {
  if (baud == 0 || (baud >= 9600 && baud <= 12'000'000)) return {};
  return badInput("--baud must be from 9600 to 12000000");
}

void printResult(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stdout); }

void printMessage(std::string_view line) { std::fprintf(stderr, "reins: %s\n", std::string(line).c_str()); }

std::string printable(std::string_view text) {
  std::string line;
  for (const char c : text) {
    if (c == '\n') {
      line += "\\n";
    } else {
      line += static_cast<unsigned char>(c) < 0x20 || c == 0x7F ? ' ' : c;
    }
  }
  return line;
}

}  // namespace reins
