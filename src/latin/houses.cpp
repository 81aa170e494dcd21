#include "latin/houses.h"

#include <algorithm>
#include <mutex>

#include "core/wording.h"

namespace gridsmith::internal::latin {

void check_side(int side, int most, std::string_view what) {
  if (side >= 1 && side <= most) return;
  fail("a side of ", side, " is outside the limits of 1 to ", most, what.empty() ? "" : " for ",
       what);
}

std::vector<Region> boxes(Size box) {
  const int side = box.area();
  std::vector<Region> regions(side);
  for (int number = 0; number < side; ++number) regions[number] = {"box", cat(number + 1)};
  for (int cell = 0; cell < side * side; ++cell) {
    const auto [row, col] = Size{side, side}.cell(cell);
    regions[row / box.rows * box.rows + col / box.cols].cells.push_back(cell);
  }
  return regions;
}

Size usual_box(int side) {
  for (int rows = kMaxSide / 2; rows >= 2; --rows) {
    if (rows * rows <= side && side % rows == 0) return {rows, side / rows};
  }
  fail("a Sudoku of side ", side, " cannot be split into boxes");
}

bool is_connected(std::span<const int> cells, int side) {
  CellSet unreached;
  for (const int cell : cells.subspan(1)) unreached.add(cell);
  std::array<uint8_t, kMaxCells> reached;
  reached[0] = cells[0];
  size_t count = 1;
  for (size_t next = 0; next < count; ++next) {
    for_each_neighbour(reached[next], side, [&](int neighbour) {
      if (!unreached.has(neighbour)) return;
      unreached.toggle(neighbour);
      reached[count++] = neighbour;
    });
  }
  return count == cells.size();
}

std::shared_ptr<const Houses> boxed_houses(Size box) {
  if (std::min(box.rows, box.cols) < 2) {
    fail("a Sudoku's boxes are at least 2x2, not ", size_name(box));
  }
  return Houses::of(box.area(), box);
}

std::shared_ptr<const Houses> Houses::of(int side, Size box) {
  check_side(side);
  struct Slot {
    std::once_flag made;
    std::optional<Houses> houses;
  };
  static std::array<std::array<Slot, kMaxSide + 1>, kMaxSide + 1> slots;
  Slot& slot = slots[side].at(box.rows);
  std::call_once(slot.made, [&] { slot.houses.emplace(side, boxes(box), box); });
  // It lasts as long as the program, so threads need not contend for a count of its owners.
  return {std::shared_ptr<void>(), &*slot.houses};
}

Houses::Houses(int side, const std::vector<Region>& regions, Size box) : side_(side), box_(box) {
  check_side(side);
  for (int line = 0; line < 2 * side; ++line) {
    names_.emplace_back(line < side ? "row" : "column", cat(line % side + 1));
    for (int place = 0; place < side; ++place) {
      cells_.push_back(line < side ? line * side + place : place * side + line - side);
    }
  }
  for (const Region& region : regions) {
    if (std::ssize(region.cells) != side)
      fail(name_of(region.phrase, region.label, region.cells.front()), " has ",
           counted(std::ssize(region.cells), "cell"), " where ", side, " are needed");
    names_.emplace_back(region.phrase, region.label);
    cells_.insert(cells_.end(), region.cells.begin(), region.cells.end());
  }
  find_peers();
  find_blocks();
}

void Houses::find_peers() {
  houses_of_.resize(area());
  peer_sets_.resize(area());
  for (int house = 0; house < count(); ++house) {
    CellSet& all = cell_sets_.emplace_back();
    for (const int cell : cells(house)) all.add(cell);
    for (const int cell : cells(house)) {
      peer_sets_[cell] |= all;
      HouseList& own = houses_of_[cell];
      if (own.count == kMaxHousesOfCell) fail(name_of_cell(cell), " is in too many regions");
      own.houses[own.count++] = house;
    }
  }
  first_peer_ = {0};
  for (int cell = 0; cell < area(); ++cell) {
    peer_sets_[cell].toggle(cell);
    peer_sets_[cell].for_each([&](int other) { peers_.push_back(other); });
    first_peer_.push_back(static_cast<int>(peers_.size()));
  }
}

void Houses::find_blocks() {
  if (count() < 3 * side_) return;
  blocks_.assign(area(), side_);
  for (int block = 0; block < side_; ++block) {
    for (const int cell : cells(line_count() + block)) blocks_[cell] = block;
  }
  if (std::ranges::count(blocks_, side_) > 0) return blocks_.clear();
  blocks_met_.resize(line_count());
  for (int line = 0; line < line_count(); ++line) {
    for (const int cell : cells(line)) blocks_met_[line] |= bit(blocks_[cell]);
  }
}

std::string Houses::name_of(std::string_view phrase, const std::string& label, int cell) const {
  return say(phrase, label.empty() ? name_of_cell(cell) : label);
}

std::string Houses::name(int house) const {
  return name_of(names_[house].first, names_[house].second, cells(house).front());
}

std::string Houses::name_of_lines(int first, int last) const {
  if (first == last) return name(first);
  return say(first < side_ ? "latin.rows" : "latin.columns", first % side_ + 1, last % side_ + 1);
}

std::string Houses::names_of_cells(std::span<const int> cells) const {
  std::vector<std::string> names;
  for (const int cell : cells) names.push_back(name_of_cell(cell));
  return listed(names);
}

std::vector<int> Houses::cells_at(int house, unsigned places) const {
  std::vector<int> found;
  for (const int place : Bits(places)) found.push_back(cells(house)[place]);
  return found;
}

std::string digit_names(unsigned values, std::string_view last) {
  std::vector<std::string> names;
  for (const int value : Bits(values)) names.push_back(cat(value + 1));
  return listed(names, last);
}

std::string denial(const Houses& houses, const CellSet& victims, int value,
                   std::span<const int> seen) {
  std::vector<int> cells;
  victims.for_each([&](int cell) { cells.push_back(cell); });
  return say("latin.denial", houses.names_of_cells(cells), value + 1, houses.names_of_cells(seen),
             cells.size());
}

}  // namespace gridsmith::internal::latin
