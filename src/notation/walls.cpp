#include "notation/walls.h"

#include <absl/strings/ascii.h>

#include "notation/lines.h"
#include "notation/links.h"

namespace gridsmith::internal {
namespace {

/// Pairs of cells in the order of an ID: along each row, then down each column.
std::vector<std::pair<int, int>> id_edges(int side) {
  std::vector<std::pair<int, int>> edges;
  for (const auto& [along, across] : {std::pair(1, side), std::pair(side, 1)}) {
    for (int line = 0; line < side; ++line) {
      for (int place = 0; place + 1 < side; ++place) {
        const int cell = line * across + place * along;
        edges.emplace_back(cell, cell + along);
      }
    }
  }
  return edges;
}

std::string with_repeats_counted(std::string_view letters) {
  std::string text;
  while (!letters.empty()) {
    const size_t count = std::min(letters.find_first_not_of(letters[0]), letters.size());
    text += count > 2 ? cat(letters[0], count) : std::string(count, letters[0]);
    letters.remove_prefix(count);
  }
  return text;
}

}  // namespace

std::vector<int> regions(Size size, const std::function<bool(int, int)>& joined) {
  std::vector<int> region(size.area(), -1);
  std::vector<int> waiting;
  int count = 0;
  for (int first = 0; first < size.area(); ++first) {
    if (region[first] >= 0) continue;
    region[first] = count++;
    waiting.push_back(first);
    while (!waiting.empty()) {
      const int cell = waiting.back();
      waiting.pop_back();
      const auto [row, col] = size.cell(cell);
      for (const Cell near : {Cell{row - 1, col}, {row, col - 1}, {row, col + 1}, {row + 1, col}}) {
        const int next = size.index(near);
        if (!size.contains(near) || region[next] >= 0) continue;
        if (!joined(std::min(cell, next), std::max(cell, next))) continue;
        region[next] = region[first];
        waiting.push_back(next);
      }
    }
  }
  return region;
}

std::vector<int> read_id_walls(std::string_view text, int side, WallCode code) {
  // One more wall follows the last edge, to end its run.
  const int needed = 2 * side * (side - 1) + 1;
  std::vector<bool> open;
  while (!text.empty()) {
    const int run = text[0] == '_' ? 0 : text[0] - 'a' + 1;
    if (text[0] != '_' && !absl::ascii_islower(text[0]))
      fail("the ID has ", excerpt(text.substr(0, 1)), " among its walls");
    text.remove_prefix(1);
    const bool repeated = code.repeats && has_any(text.substr(0, 1), kDecimalDigits);
    for (int count = repeated ? std::max(take_number(text), 1) : 1; count > 0; --count) {
      open.insert(open.end(), run, true);
      if (run != code.endless_run) open.push_back(false);
      if (std::ssize(open) > needed) fail("the ID has more walls than a grid of side ", side);
    }
  }
  if (std::ssize(open) < needed) fail("the ID has too few walls for a grid of side ", side);
  return regions({side, side}, [&](int earlier, int later) -> bool {
    const int row = earlier / side;
    const int col = earlier % side;
    return open[later == earlier + 1 ? row * (side - 1) + col : (side + col) * (side - 1) + row];
  });
}

std::string write_id_walls(std::span<const int> parts, int side, WallCode code) {
  std::string letters;
  int run = 0;
  const auto end_run = [&] {
    letters += run == 0 ? '_' : static_cast<char>('a' + run - 1);
    run = 0;
  };
  for (const auto& [earlier, later] : id_edges(side)) {
    if (parts[earlier] != parts[later] || ++run == code.endless_run) end_run();
  }
  end_run();
  return code.repeats ? with_repeats_counted(letters) : letters;
}

}  // namespace gridsmith::internal
