#include "notation/game_id.h"

#include <algorithm>
#include <charconv>
#include <limits>

#include <absl/strings/ascii.h>

#include "core/text.h"
#include "notation/glyphs.h"
#include "notation/percent.h"

namespace gridsmith::internal {
namespace {

/// The product of the two numbers that open "3x4...", or the square of a lone one.
double named_area(std::string_view params) {
  const char* end = params.data() + params.size();
  int first = 0;
  const char* rest = std::from_chars(params.data(), end, first).ptr;
  int second = first;
  if (rest != end && *rest == 'x') std::from_chars(rest + 1, end, second);
  return static_cast<double>(first) * second;
}

/// Bridges has a character for each island, where Solo has a number for each given.
int described_cells(std::string_view description, GameId::Game game) {
  int cells = 0;
  char last = 0;
  for (const char symbol : description) {
    const bool goes_on =
        game == GameId::Game::kSolo && absl::ascii_isdigit(last) && absl::ascii_isdigit(symbol);
    if (absl::ascii_islower(symbol)) {
      cells += symbol - 'a' + 1;
    } else if (symbol != '_' && !goes_on) {
      ++cells;
    }
    last = symbol;
  }
  return cells;
}

// "3x3m2" is both a 3x3 Bridges and a mirrored 9x9 Solo, so the number of cells decides. Only a
// faulty ID is left to be told by its letters.
GameId::Game game_of(std::string_view params, std::string_view description) {
  using Game = GameId::Game;
  if (has_any(description, ",")) {
    const bool killer = has_any(params, "k") && params.find("dk") == std::string_view::npos;
    const bool jigsaw = has_any(params, "j") || has_any(description, "_");
    const bool boxed = has_any(params, "x") && params.find("dx") == std::string_view::npos;
    return killer || jigsaw || boxed ? Game::kSolo : Game::kUnequal;
  }
  if (has_any(description, "URL")) return Game::kUnequal;
  const double area = named_area(params);
  if (has_any(description, "_") || described_cells(description, Game::kSolo) == area * area) {
    return Game::kSolo;
  }
  if (described_cells(description, Game::kBridges) == area) return Game::kBridges;
  return has_any(params, "mL") || area > 31 ? Game::kBridges : Game::kSolo;
}

}  // namespace

std::optional<GameId> parse_game_id(std::string_view line) {
  line = trimmed(line);
  std::string decoded;
  // The web versions of the games put the ID after the page's address.
  constexpr std::string_view kPage = ".html#";
  if (const size_t page = line.starts_with("http") ? line.find(kPage) : std::string_view::npos;
      page != std::string_view::npos) {
    line = decoded = percent_decoded(line.substr(page + kPage.size()));
  }

  const size_t mark =
      std::find_if_not(line.begin(), line.end(), absl::ascii_isalnum) - line.begin();
  constexpr size_t kLongestParams = 24;
  if (mark + 1 >= line.size() || mark > kLongestParams || !absl::ascii_isdigit(line.front()) ||
      has_any(line, " \t")) {
    return std::nullopt;
  }
  const std::string_view params = line.substr(0, mark);
  const std::string_view description = line.substr(mark + 1);
  if (line[mark] == '#') {
    fail("this is a random seed, which only the game itself can turn into a puzzle: give the ",
         "game ID that has a colon");
  }
  if (line[mark] != ':') return std::nullopt;
  return GameId{game_of(params, description), std::string(params), std::string(description)};
}

std::optional<GameId> take_game_id(Lines& lines, GameId::Game game) {
  std::optional<GameId> id = parse_game_id(lines.peek()->text);
  if (!id || id->game != game) return std::nullopt;
  lines.take();
  return id;
}

int take_number(std::string_view& text) {
  int number = std::numeric_limits<int>::max();
  const size_t digits = std::min(text.size(), text.find_first_not_of("0123456789"));
  if (digits == 0) fail("the ID needs a number at ", text.empty() ? "its end" : excerpt(text));
  std::from_chars(text.data(), text.data() + digits, number);
  text.remove_prefix(digits);
  return number;
}

std::string empty_run_letters(int count) {
  std::string letters(count / 26, 'z');
  if (count % 26 > 0) letters += static_cast<char>('a' + count % 26 - 1);
  return letters;
}

}  // namespace gridsmith::internal
