#include "latin/houses.h"

#include <memory>
#include <mutex>

#include "core/text.h"

namespace gridsmith::internal::latin {

const Houses& Houses::of(int side, Size box) {
  struct Slot {
    std::once_flag made;
    std::unique_ptr<const Houses> houses;
  };
  static std::array<std::array<Slot, kMaxSide + 1>, kMaxSide + 1> slots;
  Slot& slot = slots.at(side).at(box.rows);
  std::call_once(slot.made, [&] { slot.houses = std::make_unique<Houses>(Houses(side, box)); });
  return *slot.houses;
}

Houses::Houses(int side, Size box)
    : side_(side),
      box_(box),
      per_cell_(box.rows > 0 ? 3 : 2),
      cells_(count() * side),
      peer_sets_(area()) {
  std::vector<int> filled(count());
  for (int cell = 0; cell < area(); ++cell) {
    const auto [r, c] = size().cell(cell);
    of_cell_.insert(of_cell_.end(), {r, side + c});
    if (box.rows > 0) of_cell_.push_back(2 * side + r / box.rows * box.rows + c / box.cols);
    for (const int house : of_cell(cell)) cells_[house * side + filled[house]++] = cell;
  }
  for (int cell = 0; cell < area(); ++cell) {
    for (const int house : of_cell(cell)) {
      for (const int other : cells(house)) {
        if (other != cell) peer_sets_[cell].add(other);
      }
    }
    peer_sets_[cell].for_each([&](int other) { peers_.push_back(other); });
  }
  peer_count_ = static_cast<int>(peers_.size()) / area();
}

std::string Houses::name(int house) const {
  constexpr std::array kSorts = {"row ", "column ", "box "};
  return cat(kSorts.at(house / side_), house % side_ + 1);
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
  const bool one = cells.size() == 1;
  return cat(houses.names_of_cells(cells), one ? " is not " : " are not ", value + 1,
             one ? ": it sees " : ": they see ", houses.names_of_cells(seen));
}

}  // namespace gridsmith::internal::latin
