#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include "cli/manual.h"
#include "core/text.h"

namespace gridsmith::internal::cli {
namespace {

constexpr std::string_view kManOpening = R"(.SH NAME
gridsmith \- generate, grade, store and print logic puzzles
.SH SYNOPSIS
.B gridsmith
.I COMMAND
.RI [ OPTION ...]
)";

constexpr std::string_view kManClosing = R"(.SH EXIT STATUS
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
    synopsis += option->get_required() ? cat(" ", name) : cat(" [", name, "]");
  }
  return cat(".SS ", roff(cat(full_name(command), " ", synopsis)), "\n");
}

std::string man_options(const CLI::App& command) {
  std::string text;
  for (const std::string& group : command.get_groups()) {
    if (group != command.get_help_ptr()->get_group()) text += cat(".PP\n", roff(group), ":\n");
    for (const CLI::Option* option : command.get_options()) {
      if (option->get_group() != group) continue;
      if (option == command.get_help_ptr() && command.get_parent() != nullptr) continue;
      const std::string names = option->get_name(option->get_positional(), true);
      const std::string value = option->get_expected_max() > 0 ? option->get_type_name() : "";
      text += cat(".TP\n\\fB", roff(absl::StrReplaceAll(names, {{",", ", "}})), "\\fR \\fI",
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
      text += cat(".br\n", roff(line), "\n.br\n");
    } else {
      text += line.empty() ? ".PP\n" : cat(roff(line), "\n");
    }
  }
  return command.get_footer().empty() ? "" : text;
}

std::string man_description(const CLI::App& command) {
  return cat(roff(command.get_description()), "\n", man_options(command), man_footer(command));
}

std::string man_commands(const CLI::App& parent) {
  std::string text;
  for (const CLI::App* command : listed_commands(parent)) {
    text += cat(man_synopsis(*command), man_description(*command), man_commands(*command));
  }
  return text;
}

}  // namespace

std::string man_page(const CLI::App& app) {
  return cat(".TH GRIDSMITH 1 \"\" \"", app.version(), "\"\n.nh\n.ad l\n", kManOpening,
             ".SH DESCRIPTION\n", man_description(app), ".SH COMMANDS\n", man_commands(app),
             kManClosing);
}

}  // namespace gridsmith::internal::cli
