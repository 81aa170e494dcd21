#include "records/stray_lines.h"

#include <algorithm>

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>

#include "kinds/registry.h"
#include "notation/glyphs.h"

namespace gridsmith::internal {
namespace {

bool holds(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// Whether one word has more cells, digits and signs in it than a date or a number would.
bool has_packed_cells(std::string_view line) {
  constexpr int kMostInTitle = 14;
  for (const absl::string_view word : absl::StrSplit(absl_view(line), absl::ByAnyChar(" \t"))) {
    const auto cells = std::count_if(word.begin(), word.end(), [](char symbol) {
      return absl::ascii_isdigit(symbol) || holds("._<>", {&symbol, 1});
    });
    if (cells > kMostInTitle) return true;
  }
  return false;
}

bool is_puzzle_link(std::string_view line) {
  return holds(line, "puzz.link") || holds(line, "/p?") || holds(line, "/p.html?");
}

bool is_json_piece(std::string_view line) {
  return holds(line, "\":") || line.starts_with('{') || line.starts_with("[{");
}

/// "12.03.2024" or "2024-03-12".
bool is_date(std::string_view line) {
  std::string shape(line);
  std::replace_if(shape.begin(), shape.end(), absl::ascii_isdigit, '0');
  return shape == "00.00.0000" || shape == "00/00/0000" || shape == "0000-00-00";
}

/// "7x7m2:...", which is here because it is damaged.
bool starts_like_id(std::string_view line) {
  const auto colon = std::find_if_not(line.begin(), line.end(), absl::ascii_isalnum);
  return line.end() - colon > 1 && absl::ascii_isdigit(line.front()) && colon[0] == ':' &&
         colon[1] != ' ';
}

}  // namespace

bool is_comment(std::string_view line) {
  if (line.starts_with("//") || line.starts_with("```")) return true;
  return line.starts_with('#') && (has_word(line) || !holds(line, "\\"));
}

bool stands_alone(std::string_view line) {
  return is_json_piece(line) || is_puzzle_link(line) || starts_like_id(line) ||
         has_packed_cells(line);
}

bool is_title(std::string_view line) {
  if (has_only(line, "-=~,;\t \"") || is_date(line)) return true;
  if (stands_alone(line)) return false;
  if (line.ends_with('.') || line.ends_with(')') || line.ends_with(':')) line.remove_suffix(1);
  return has_word(line) || (!line.empty() && line.size() <= 3 && has_only(line, "0123456789"));
}

std::string_view kind_mentioned(std::string_view line) {
  const std::string words = lower_case(line);
  std::string_view found;
  for (const Kind* kind : all_kinds()) {
    if (!holds(words, kind->name) && !holds(words, lower_case(kind->title))) continue;
    if (!found.empty()) return {};
    found = kind->name;
  }
  return found;
}

std::string stray_line_cause(std::string_view line) {
  const std::string shown = excerpt(line);
  if (is_puzzle_link(line)) return cat(shown, " is not a link to a kind of puzzle that is known");
  if (has_only(line, "0123456789._ \t,;")) {
    return cat(shown,
               " does not start a grid of any known kind and size: if the rows are whole, name the "
               "kind in a title or with --from");
  }
  return cat(shown, " is not a puzzle in any known form");
}

}  // namespace gridsmith::internal
