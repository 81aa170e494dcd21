#include "cli/manual.h"

#include "cli/commands.h"
#include "core/output.h"
#include "core/text.h"

namespace gridsmith::internal::cli {

std::vector<const CLI::App*> listed_commands(const CLI::App& parent) {
  return parent.get_subcommands(
      [](const CLI::App* command) { return !command->get_group().empty(); });
}

std::string full_name(const CLI::App& command) {
  const CLI::App* parent = command.get_parent();
  return parent != nullptr ? cat(full_name(*parent), " ", command.get_name()) : command.get_name();
}

/// Only the build runs this command, so the help leaves it out.
void add_manual(CLI::App& app) {
  CLI::App& command = *app.add_subcommand("manual", "Write the man page and completion")->group("");
  const auto add = [&](const char* name, const char* help, std::string (*write)(const CLI::App&)) {
    const auto save = [&app, write](const std::string& path) {
      Output output(path);
      output.write(write(app));
      output.commit();
    };
    command.add_option_function<std::string>(name, save, help)->type_name("FILE");
  };
  add("--man", "The man page", man_page);
  add("--bash", "The completion for bash", bash_completion);
}

}  // namespace gridsmith::internal::cli
