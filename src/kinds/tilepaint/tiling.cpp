#include "kinds/tilepaint/tiling.h"

#include <algorithm>

#include <absl/container/flat_hash_map.h>

#include "core/wording.h"

namespace gridsmith::internal::tilepaint {
namespace {

auto find_part(std::vector<Part>& parts, int tile) {
  return std::find_if(parts.begin(), parts.end(), [&](Part part) { return part.tile == tile; });
}

}  // namespace

std::vector<int> renumbered(std::span<const int> groups) {
  absl::flat_hash_map<int, int> numbers;
  numbers.reserve(groups.size() / 2);
  std::vector<int> result;
  result.reserve(groups.size());
  for (const int group : groups) {
    result.push_back(numbers.try_emplace(group, static_cast<int>(numbers.size())).first->second);
  }
  return result;
}

Tiling::Tiling(Size size, std::span<const int> groups)
    : size_(size), tile_at_(renumbered(groups)), parts_(line_count()) {
  cells_.resize(*std::max_element(tile_at_.begin(), tile_at_.end()) + 1);
  lines_.resize(cells_.size());
  for (int cell = 0; cell < size.area(); ++cell) attach(cell, tile_at_[cell]);
}

std::string Tiling::line_name(int line) const {
  return is_row(line) ? say("row", line + 1) : say("column", line - size_.rows + 1);
}

std::vector<int> Tiling::split_marks() const {
  const std::vector<int> piece =
      regions(size_, [&](int a, int b) { return tile_at_[a] == tile_at_[b]; });
  std::vector<int> marks(tile_count());
  int count = 0;
  for (int cell = 0; cell < size_.area(); ++cell) {
    const int tile = tile_at_[cell];
    if (marks[tile] == 0 && piece[cell] != piece[cells_[tile].front()]) marks[tile] = ++count;
  }
  return marks;
}

void Tiling::move(int cell, int tile) {
  detach(cell);
  attach(cell, tile);
}

void Tiling::attach(int cell, int tile) {
  tile_at_[cell] = tile;
  cells_[tile].push_back(cell);
  for (const int line : lines_through(cell)) {
    const auto part = find_part(parts_[line], tile);
    if (part != parts_[line].end()) {
      ++part->length;
    } else {
      parts_[line].push_back({tile, 1});
      lines_[tile].push_back(line);
    }
  }
}

void Tiling::detach(int cell) {
  const int tile = tile_at_[cell];
  std::erase(cells_[tile], cell);
  for (const int line : lines_through(cell)) {
    const auto part = find_part(parts_[line], tile);
    if (--part->length > 0) continue;
    parts_[line].erase(part);
    std::erase(lines_[tile], line);
  }
}

}  // namespace gridsmith::internal::tilepaint
