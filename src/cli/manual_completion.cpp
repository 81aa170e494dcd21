#include <algorithm>

#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "cli/manual.h"
#include "core/level.h"
#include "core/text.h"
#include "kinds/registry.h"
#include "records/writer.h"

namespace gridsmith::internal::cli {
namespace {

constexpr std::string_view kCompletionOpening = R"(# Bash completion for gridsmith.
_gridsmith() {
  # What can follow "COMMAND" and "COMMAND --OPTION", and the options of "COMMAND -".
  local -A after=(
)";

constexpr std::string_view kCompletionClosing = R"(  )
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
    if (is_new && !parse_int(word) && accepts(option, word)) values.push_back(word);
  }
  if (!values.empty()) return values;
  const std::string type = option.get_positional() ? option.get_name() : option.get_type_name();
  if (option.check_lname("format")) return format_names();
  if (type == "KIND") {
    for (const Kind* kind : all_kinds()) values.emplace_back(kind->name);
  } else if (type == "LEVEL") {
    for (const Level level : kLevels) values.emplace_back(level_name(level));
    values.emplace_back("any");
  }
  return values;
}

std::string completion_row(const std::string& key, const std::vector<std::string>& words) {
  return cat("    ['", key, "']='", absl::StrJoin(words, " "), "'\n");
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
      if (option->get_expected_max() > 0) rows += completion_row(cat(name, " ", flag), values);
    }
  }
  for (const CLI::App* inner : listed_commands(command)) {
    operands.push_back(inner->get_name());
    rows += completion_rows(*inner);
  }
  return completion_row(name, operands) + completion_row(name + " -", flags) + rows;
}

}  // namespace

std::string bash_completion(const CLI::App& app) {
  return cat(kCompletionOpening, completion_rows(app), kCompletionClosing);
}

}  // namespace gridsmith::internal::cli
