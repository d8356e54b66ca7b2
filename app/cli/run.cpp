#include <fmt/core.h>

#include <algorithm>
#include <boost/program_options.hpp>

#include "app/cli/command.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "engine/core/version.h"
#include "storage/system/progress.h"
#include "storage/system/warning.h"

namespace ludus::cli {

#define LUDUS_JOB(heading)
#define LUDUS_COMMAND(name) Command name##_command();
#include "app/cli/commands.def"
#undef LUDUS_COMMAND

namespace {

namespace po = boost::program_options;

std::vector<Command> all_commands() {
#define LUDUS_COMMAND(name) name##_command(),
  return {
#include "app/cli/commands.def"
  };
#undef LUDUS_COMMAND
#undef LUDUS_JOB
}

std::string flag_text(const Flag& flag) {
  return "--" + flag.name + (flag.value_name.empty() ? "" : " " + flag.value_name);
}

std::string usage_of(const Command& command) {
  std::string usage = "Usage: ludus " + command.name;
  for (const std::string& operand : command.operands) usage += " " + operand;
  constexpr std::size_t width = 100;
  std::size_t line_start = 0;
  for (const Flag& flag : command.flags) {
    std::string part = flag.required ? " " + flag_text(flag) : " [" + flag_text(flag) + "]";
    if (flag.repeats) part += "...";
    if (usage.size() + part.size() - line_start > width) {
      line_start = usage.size() + 1;
      usage += "\n        ";
    }
    usage += part;
  }
  return usage + "\n";
}

void print_help(const Command& command, std::ostream& out) {
  out << usage_of(command) << '\n' << command.summary << ".\n";
  if (!command.flags.empty()) out << '\n';
  for (const Flag& flag : command.flags)
    out << fmt::format("  {:<23}  {}\n", flag_text(flag), flag.help);
}

void print_overview(std::ostream& out) {
  const auto list = [&](const Command& command) {
    out << fmt::format("  {:<11}  {}\n", command.name, command.summary);
  };
  out << "Ludus runs classroom trials of mathematical games.\n\nUsage: ludus COMMAND ...\n";
#define LUDUS_JOB(heading) out << '\n' << (heading) << '\n';
#define LUDUS_COMMAND(name) list(name##_command());
#include "app/cli/commands.def"
#undef LUDUS_COMMAND
#undef LUDUS_JOB
  out << "\n`ludus COMMAND --help` says more. Teachers may prefer `ludus-teacher`.\n";
}

std::vector<po::option> parse(const Command& command, const std::vector<std::string>& arguments) {
  po::options_description known;
  known.add_options()("help,h", "");
  std::vector<std::string> names;
  for (const Flag& flag : command.flags) {
    names.push_back("--" + flag.name);
    if (flag.value_name.empty()) {
      known.add_options()(flag.name.c_str(), "");
    } else {
      known.add_options()(flag.name.c_str(), po::value<std::string>(), "");
    }
  }
  // A script that relied on a guessed abbreviation would break when a new flag shared it.
  const int style = po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
  try {
    return po::command_line_parser(arguments).options(known).style(style).run().options;
  } catch (const po::unknown_option& error) {
    const std::string flag = split(error.get_option_name(), '=').front();
    throw UsageError(fmt::format("there is no flag '{}'. {}", flag, suggestion(flag, names)));
  } catch (const po::error& error) {
    throw UsageError(std::string(error.what()) + ".");
  }
}

std::string operand_name(const std::string& operand) {
  return operand.starts_with('[') ? operand.substr(1, operand.size() - 2)
                                  : operand.substr(0, operand.find('.'));
}

void run_command(const Command& command, const std::vector<std::string>& arguments, Call call) {
  for (const po::option& option : parse(command, arguments)) {
    const std::string value = option.value.empty() ? "" : option.value.front();
    const int last = static_cast<int>(command.operands.size()) - 1;
    if (last >= 0 && option.position_key >= last && command.operands.back().ends_with("...")) {
      call.values.emplace(operand_name(command.operands.back()), value);
      continue;
    }
    if (option.position_key > last) {
      throw UsageError(
          fmt::format("'{}' is one argument too many. Put quotes round spaces.", value));
    }
    const std::string name = option.position_key < 0
                                 ? option.string_key
                                 : operand_name(command.operands[option.position_key]);
    const auto flag = std::ranges::find(command.flags, name, &Flag::name);
    const bool repeats = flag != command.flags.end() && flag->repeats;
    if (call.has(name) && !repeats) throw UsageError("--" + name + " is given twice.");
    call.values.emplace(name, value);
  }
  if (call.has("help")) return print_help(command, call.out);
  for (const std::string& operand : command.operands) {
    if (!operand.starts_with('[') && call.text(operand_name(operand)).empty())
      throw UsageError(operand_name(operand) + " is missing.");
  }
  for (const Flag& flag : command.flags) {
    if (flag.required && call.text(flag.name).empty())
      throw UsageError(flag_text(flag) + " is missing.");
  }
  command.run(call);
}

}  // namespace

int run(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& messages) {
  const std::vector<Command> commands = all_commands();
  if (arguments.empty()) {
    print_overview(messages);
    return 2;
  }
  const std::string& name = arguments.front();
  if (name == "--help" || name == "-h" || name == "help") {
    print_overview(out);
    return 0;
  }
  if (name == "--version") {
    out << "ludus " << software_version() << '\n';
    return 0;
  }
  std::vector<std::string> names;
  for (const Command& command : commands) {
    names.push_back(command.name);
    if (command.name != name) continue;
    const WarningListener listener(
        [&](const std::string& warning) { messages << "Warning: " << warning << '\n'; });
    try {
      run_command(command, {arguments.begin() + 1, arguments.end()}, {{}, out, messages});
      if (!out.flush()) throw std::runtime_error("the results could not be written.");
      return 0;
    } catch (const UsageError& error) {
      messages << "ludus " << name << ": " << error.what() << '\n' << usage_of(command);
      return 2;
    } catch (const Cancelled&) {
      // A command of several stages keeps those that were complete.
      messages << "ludus " << name << ": stopped before the end. Nothing is half written.\n";
      return 1;
    } catch (const std::exception& error) {
      messages << "ludus " << name << ": " << error.what() << '\n';
      return 1;
    }
  }
  messages << fmt::format("ludus: there is no command '{}'. {}\n", name, suggestion(name, names));
  return 2;
}

}  // namespace ludus::cli
