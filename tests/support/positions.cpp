#include "support/positions.h"

#include <cmath>
#include <sstream>

#include <gmock/gmock.h>

namespace gridsmith::internal::testing {
namespace {

Domains edited(Domains domains, std::string_view edits) {
  const int side = static_cast<int>(std::lround(std::sqrt(domains.size())));
  const auto set_of = [&](const std::string& digits) {
    Mask set = 0;
    for (const char digit : digits) set |= digit == '*' ? first_bits(side) : bit(digit - '1');
    return set;
  };
  std::istringstream words{std::string(edits)};
  for (std::string edit; words >> edit;) {
    const size_t comma = edit.find(',');
    const size_t sign = edit.find_first_of("+-=");
    const Mask digits = set_of(edit.substr(sign + 1));
    for (const int row : Bits(set_of(edit.substr(0, comma)))) {
      for (const int col : Bits(set_of(edit.substr(comma + 1, sign - comma - 1)))) {
        Mask& open = domains[row * side + col];
        if (edit[sign] == '=') open = 0;
        open = edit[sign] == '-' ? open & ~digits : open | digits;
      }
    }
  }
  return domains;
}

}  // namespace

void expect_deduction(const Logic& logic, const Deduction& deduction) {
  SCOPED_TRACE(deduction.technique);
  const Domains before = edited(logic.start(), deduction.edits);
  Board board(/*explaining=*/true);
  board.reset(before);
  for (int technique = 0; technique < std::ssize(logic.ladder()); ++technique) {
    if (logic.ladder()[technique].name == deduction.technique) logic.scan(technique, 0, board);
  }
  Domains after = before;
  for (const Change& change : board.changes()) after[change.variable] &= ~change.removed;
  EXPECT_EQ(after, edited(before, deduction.effect));
  std::vector<std::string> reasons;
  for (int move = 0; move < std::ssize(board.moves()); ++move) {
    reasons.push_back(board.reason(move).text);
  }
  EXPECT_THAT(reasons, ::testing::Contains(std::string(deduction.reason)));
}

}  // namespace gridsmith::internal::testing
