// The man page and the completion, written from the tables that parse the arguments.

#include <fstream>

#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include "cli/cli.h"

namespace gridsmith::cli {
namespace {

/// The subcommands that the help lists.
std::vector<const CLI::App*> listed_commands(const CLI::App& parent) {
  return parent.get_subcommands(
      [](const CLI::App* command) { return !command->get_group().empty(); });
}

/// "gridsmith corpus export".
std::string full_name(const CLI::App& command) {
  const CLI::App* parent = command.get_parent();
  return parent != nullptr ? absl::StrCat(full_name(*parent), " ", command.get_name())
                           : command.get_name();
}

constexpr const char* kManOpening = R"(.SH NAME
gridsmith \- generate, grade, store and print logic puzzles
.SH SYNOPSIS
.B gridsmith
.I COMMAND
.RI [ OPTION ...]
)";

constexpr const char* kManClosing = R"(.SH EXIT STATUS
.TP
.B 0
Done.
.TP
.B 1
The answer is no: a puzzle without exactly one solution, a failed check, or fewer puzzles than
were asked for.
.TP
.B 2
Bad usage, unreadable input or a failed write.
.SH SEE ALSO
The full manual and sample recipes are installed in
.IR share/doc/gridsmith .
)";

/// Text that roff prints as it is, even at the start of a line.
std::string roff(const std::string& text) {
  return "\\&" + absl::StrReplaceAll(text, {{"\\", "\\e"}, {"-", "\\-"}, {"'", "\\(aq"}});
}

std::string man_synopsis(const CLI::App& command) {
  std::string synopsis = listed_commands(command).empty() ? "[OPTION...]" : "COMMAND";
  for (const CLI::Option* option : command.get_options()) {
    if (!option->get_positional()) continue;
    const std::string name = option->get_name() + (option->get_allow_extra_args() ? "..." : "");
    synopsis += option->get_required() ? absl::StrCat(" ", name) : absl::StrCat(" [", name, "]");
  }
  return absl::StrCat(".SS ", roff(absl::StrCat(full_name(command), " ", synopsis)), "\n");
}

std::string man_options(const CLI::App& command) {
  std::string text;
  for (const std::string& group : command.get_groups()) {
    if (group != command.get_help_ptr()->get_group())
      text += absl::StrCat(".PP\n", roff(group), ":\n");
    for (const CLI::Option* option : command.get_options()) {
      if (option->get_group() != group) continue;
      if (option == command.get_help_ptr() && command.get_parent() != nullptr) continue;
      const std::string names = option->get_name(option->get_positional(), true);
      const std::string value = option->get_expected_max() > 0 ? option->get_type_name() : "";
      text +=
          absl::StrCat(".TP\n\\fB", roff(absl::StrReplaceAll(names, {{",", ", "}})), "\\fR \\fI",
                       roff(value), "\\fR\n", roff(option->get_description()), "\n");
    }
  }
  return text;
}

/// In a footer, the indented lines are examples, which must keep their line breaks.
std::string man_footer(const CLI::App& command) {
  std::string text = ".PP\n";
  const std::vector<std::string> lines = absl::StrSplit(command.get_footer(), '\n');
  for (const std::string& line : lines) {
    if (line.starts_with(' ')) {
      text += absl::StrCat(".br\n", roff(line), "\n.br\n");
    } else {
      text += line.empty() ? ".PP\n" : absl::StrCat(roff(line), "\n");
    }
  }
  return command.get_footer().empty() ? "" : text;
}

std::string man_description(const CLI::App& command) {
  return absl::StrCat(roff(command.get_description()), "\n", man_options(command),
                      man_footer(command));
}

std::string man_commands(const CLI::App& parent) {
  std::string text;
  for (const CLI::App* command : listed_commands(parent)) {
    text += absl::StrCat(man_synopsis(*command), man_description(*command), man_commands(*command));
  }
  return text;
}

std::string man_page(const CLI::App& app) {
  return absl::StrCat(".TH GRIDSMITH 1 \"\" \"", app.version(), "\"\n.nh\n.ad l\n", kManOpening,
                      ".SH DESCRIPTION\n", man_description(app), ".SH COMMANDS\n",
                      man_commands(app), kManClosing);
}

constexpr const char* kCompletionOpening = R"(# Bash completion for gridsmith.
_gridsmith() {
  # What can follow "COMMAND" and "COMMAND --OPTION", and the options of "COMMAND -".
  local -A after=(
)";

constexpr const char* kCompletionClosing = R"(  )
  local command=gridsmith word words
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ ${after[$command $word -]-} ]] && command+=" $word"
  done
  if [[ $2 == -* ]]; then
    words=${after[$command -]}
  else
    words=${after[$command $3]-${after[$command]}}
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}
complete -o default -F _gridsmith gridsmith
)";

/// Whether the option has a check, and that lets the word through.
bool accepts(const CLI::Option& option, const std::string& word) try {
  // CLI11 hands out a check only from an option that can be changed.
  return (*const_cast<CLI::Option&>(option).get_validator(0))(word).empty();
} catch (const CLI::Error&) {
  return false;
}

/// An option with a fixed choice names it in its help.
std::vector<std::string> option_values(const CLI::Option& option) {
  std::vector<std::string> values;
  for (const absl::string_view piece :
       absl::StrSplit(option.get_description(), absl::ByAnyChar(" ,;:()"), absl::SkipEmpty())) {
    const std::string word(piece);
    const bool is_new = std::count(values.begin(), values.end(), word) == 0;
    if (is_new && !decimal<int>(word) && accepts(option, word)) values.push_back(word);
  }
  if (!values.empty()) return values;
  const std::string type = option.get_positional() ? option.get_name() : option.get_type_name();
  if (option.check_lname("format")) return formats();
  if (type == "KIND") return kinds();
  if (type == "LEVEL") {
    for (const Level level :
         {Level::kEasy, Level::kMedium, Level::kHard, Level::kExpert, Level::kExtreme})
      values.emplace_back(level_name(level));
    values.emplace_back("any");
  }
  return values;
}

std::string completion_row(const std::string& key, const std::vector<std::string>& words) {
  return absl::StrCat("    ['", key, "']='", absl::StrJoin(words, " "), "'\n");
}

std::string completion_rows(const CLI::App& command) {
  const std::string name = full_name(command);
  std::string rows;
  std::vector<std::string> flags;
  std::vector<std::string> operands;
  for (const CLI::Option* option : command.get_options()) {
    const std::vector<std::string> values = option_values(*option);
    if (option->get_positional()) {
      operands.insert(operands.end(), values.begin(), values.end());
      continue;
    }
    for (const absl::string_view flag : absl::StrSplit(option->get_name(false, true), ',')) {
      flags.emplace_back(flag);
      if (option->get_expected_max() > 0)
        rows += completion_row(absl::StrCat(name, " ", flag), values);
    }
  }
  for (const CLI::App* inner : listed_commands(command)) {
    operands.push_back(inner->get_name());
    rows += completion_rows(*inner);
  }
  return completion_row(name, operands) + completion_row(name + " -", flags) + rows;
}

std::string bash_completion(const CLI::App& app) {
  return absl::StrCat(kCompletionOpening, completion_rows(app), kCompletionClosing);
}

}  // namespace
/// Only the build runs this command, so the help leaves it out.
void add_manual(CLI::App& app) {
  CLI::App& command = *app.add_subcommand("manual", "Write the man page and completion")->group("");
  const auto add = [&](const char* name, const char* help, std::string (*write)(const CLI::App&)) {
    const auto save = [&app, write](const std::string& path) {
      if (!(std::ofstream(path) << write(app) << std::flush)) throw Error("cannot write " + path);
    };
    command.add_option_function<std::string>(name, save, help)->type_name("FILE");
  };
  add("--man", "The man page", man_page);
  add("--bash", "The completion for bash", bash_completion);
}

}  // namespace gridsmith::cli
