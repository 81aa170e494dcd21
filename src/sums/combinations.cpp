#include "sums/combinations.h"

namespace gridsmith::internal::sums {
namespace {

constexpr int table_index(int length, int sum) { return length * (kMaxSum + 1) + sum; }

void add_set(Combinations& entry, Mask set) {
  entry.sets.push_back(set);
  for (unsigned rest = set; rest != 0; rest = (rest - 1) & set) entry.allowed[set & ~rest] |= rest;
}

std::vector<Combinations> make_table() {
  std::vector<Combinations> table(table_index(kDigits, kMaxSum) + 1);
  for (Mask set = 1; set <= kAllDigits; ++set) {
    add_set(table[table_index(count_bits(set), digit_sum(set))], set);
    add_set(table[table_index(count_bits(set), kNoSum)], set);
  }
  return table;
}

}  // namespace

const Combinations& combinations(int length, int sum) {
  static const std::vector<Combinations> table = make_table();
  return table[table_index(length, sum)];
}

}  // namespace gridsmith::internal::sums
