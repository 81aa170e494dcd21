#include "studio/studio.h"

#include <iostream>
#include <thread>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/cli.h"

namespace gridsmith::cli {
namespace {

void open_browser(std::string address) {
  std::string opener = "xdg-open";
  const std::array<char*, 3> words = {opener.data(), address.data(), nullptr};
  // In a session of its own, a browser outlives the Ctrl-C that ends the studio.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  // Nor may it keep the studio's port.
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
  pid_t child = 0;
  int status = 0;
  if (posix_spawnp(&child, words[0], &files, &attributes, words.data(), environ) != 0 ||
      waitpid(child, &status, 0) < 0 || status != 0) {
    report("found no browser to start: open that address in one");
  }
  posix_spawn_file_actions_destroy(&files);
  posix_spawnattr_destroy(&attributes);
}

}  // namespace

void add_studio(CLI::App& app) {
  struct Arguments {
    std::string folder = ".";
    std::optional<int> port;
    bool no_browser = false;
  };
  const auto arguments = std::make_shared<Arguments>();
  CLI::App& command =
      *app.add_subcommand("studio", "Choose, play and lay out puzzles in a browser");
  command
      .add_option("FOLDER", arguments->folder,
                  "Where its recipes, corpora and times are (default: this one)")
      ->type_name("");
  add_number(
      command, "--port", "N", arguments->port, Between<int>{0, 65535},
      absl::StrCat("0 for any free one (default: ", studio::kUsualPort, ", if that is free)"));
  command.add_flag("--no-browser", arguments->no_browser, "Only print the address");
  command.footer(R"(It serves this machine alone, and touches no file outside FOLDER.
Examples:
  gridsmith studio
  gridsmith studio books --port 0 --no-browser)");
  on_run(command, [arguments]() -> Counts {
    studio::serve(arguments->folder, arguments->port, [&](std::string_view address) {
      std::cout << address << std::endl;
      report("the studio is open at that address; Ctrl-C closes it");
      if (!arguments->no_browser) std::thread(open_browser, std::string(address)).detach();
    });
  });
}

}  // namespace gridsmith::cli
