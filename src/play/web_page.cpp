#include "play/web_page.h"

#include <map>

#include <absl/strings/match.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include "core/text.h"
#include "play/walk.h"

namespace gridsmith::internal::play {

/// The files of page/ by their paths under src/. The build writes it.
const std::map<std::string_view, std::string_view>& page_files();

namespace {

std::string page_file(std::string_view name) {
  return std::string(page_files().at(cat("play/page/", name)));
}

/// The modules as one: each after those that it imports, and without the lines that do so.
std::string joined_modules() {
  std::string script;
  for (const char* name : {"dom.js", "board.js", "game.js", "cursor.js", "input.js", "walk.js",
                           "help.js", "player.js", "alone.js"}) {
    for (const absl::string_view line : absl::StrSplit(page_file(name), '\n')) {
      if (!absl::StartsWith(line, "import ")) absl::StrAppend(&script, line, "\n");
    }
  }
  return script;
}

}  // namespace

std::string game_json(const Record& record, Budget& budget) {
  return cat(R"({"board":)", board_json(record, budget), R"(,"hints":)",
             hints_json(*record.puzzle, *record.solution(), budget), "}");
}

std::string web_page(std::string_view game) {
  // Without a "<", no title can end the script that holds it.
  return absl::StrReplaceAll(
      page_file("alone.html"),
      {{"/* STYLE */", page_file("base.css") + page_file("player.css")},
       {R"("GAME")", absl::StrReplaceAll(absl_view(game), {{"<", "\\u003c"}})},
       {"/* SCRIPT */", joined_modules()}});
}

}  // namespace gridsmith::internal::play
