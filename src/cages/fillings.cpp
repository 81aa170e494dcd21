#include "cages/fillings.h"

#include "sums/combinations.h"

namespace gridsmith::internal::cages {
namespace {

/// As many as five empty cells have.
constexpr double kMostTries = 9 * 9 * 9 * 9 * 9;
/// Two sets of three digits, in every order.
constexpr int kFewFillings = 12;

/// What each of `digits` leaves of `sum`, by turning the set round.
unsigned complements(unsigned digits, int sum) {
  static constexpr auto kTurned = [] {
    std::array<Mask, 1 << kMaxSide> turned{};
    for (unsigned set = 1; set < turned.size(); ++set)
      turned[set] = turned[set / 2] / 2 | (set % 2) << (kMaxSide - 1);
    return turned;
  }();
  return sum < 2 || sum > 2 * kMaxSide ? 0 : (unsigned{kTurned[digits]} << sum) >> (kMaxSide + 1);
}

/// The digits of the sets that make the sum and hold those placed.
Digits digits_of_sets(const Cages& cages, const Cage& cage, std::span<const Mask> domains,
                      unsigned placed) {
  unsigned used = 0;
  for (const int place : Bits(placed)) used |= domains[cage.cells[place]];
  unsigned allowed = 0;
  if (count_bits(used) == count_bits(placed)) {
    for (const Mask set : sums::combinations(cage.size(), cage.target).sets) {
      if ((set & used) == used && set <= cages.houses().all_digits()) allowed |= set;
    }
  }
  Digits digits;
  for (int place = 0; place < cage.size(); ++place)
    digits[place] = has(placed, place) ? allowed : allowed & ~used;
  return digits;
}

/// A digit must leave the other cells a sum, or a product, between their least and their greatest.
/// It must also divide what the placed digits leave of a product.
Digits digits_within_bounds(const Cage& cage, std::span<const Mask> domains, unsigned placed) {
  Digits digits{};
  for (int place = 0; place < cage.size(); ++place) {
    std::array<int64_t, 2> sums = {0, 0};
    std::array<int64_t, 2> products = {1, 1};
    int64_t factor = 1;
    for (int other = 0; other < cage.size(); ++other) {
      if (other == place) continue;
      const int least = lowest_bit(domains[cage.cells[other]]) + 1;
      const int most = highest_bit(domains[cage.cells[other]]) + 1;
      sums = {sums[0] + least, sums[1] + most};
      products = {products[0] * least, products[1] * most};
      factor *= has(placed, other) ? least : 1;
    }
    for (const int value : Bits(domains[cage.cells[place]])) {
      const int digit = value + 1;
      const bool adds = cage.allows(Operation::kPlus) && cage.target - digit >= sums[0] &&
                        cage.target - digit <= sums[1];
      const bool multiplies =
          cage.allows(Operation::kTimes) && digit * products[0] <= cage.target &&
          digit * products[1] >= cage.target && cage.target % (digit * factor) == 0;
      digits[place] |= adds || multiplies ? bit(value) : 0;
    }
  }
  return digits;
}

}  // namespace

Fillings::Fillings(const latin::Houses& houses, const Cage& cage, bool is_distinct,
                   std::span<const Mask> domains)
    : cage_(cage), size_(cage.size()) {
  double tries = 1;
  int least = 0;
  int most = 0;
  for (int place = size_ - 1; place >= 0; --place) {
    const int cell = cage.cells[place];
    open_[place] = domains[cell];
    tries *= count_bits(open_[place]);
    least_after_[place] = std::exchange(least, least + lowest_bit(open_[place]) + 1);
    most_after_[place] = std::exchange(most, most + highest_bit(open_[place]) + 1);
    rivals_[place] = is_distinct ? first_bits(place) : 0;
    for (int earlier = 0; !is_distinct && earlier < place; ++earlier)
      rivals_[place] |= houses.peer_set(cell).has(cage.cells[earlier]) ? bit(earlier) : 0;
  }
  can_be_listed_ = cage.target != kNoTarget && tries <= kMostTries;
}

unsigned Fillings::partners(int digit) const {
  const auto only = [](int64_t other) {
    return other >= 1 && other <= kMaxSide ? 1U << (other - 1) : 0;
  };
  const int target = cage_.target;
  unsigned found = 0;
  if (cage_.allows(Operation::kPlus)) found |= only(target - digit);
  if (cage_.allows(Operation::kMinus)) found |= only(digit + target) | only(digit - target);
  if (cage_.allows(Operation::kTimes) && target % digit == 0) found |= only(target / digit);
  if (cage_.allows(Operation::kDivide))
    found |= only(int64_t{digit} * target) | (digit % target == 0 ? only(digit / target) : 0);
  return found;
}

int Fillings::gather_sums(int place, int left, int most, Digits& all) {
  if (place + 2 == size_) {
    chosen_[place] = 0;
    unsigned firsts = free_at(place) & complements(free_at(place + 1), left);
    if (firsts != 0 && has(rivals_[place + 1], place) && left % 2 == 0)
      firsts &= ~bit(left / 2 - 1);
    all[place] |= firsts;
    all[place + 1] |= complements(firsts, left);
    return count_bits(firsts);
  }
  int count = 0;
  for (const int value : Bits(addends_at(place, left))) {
    chosen_[place] = bit(value);
    const int more = gather_sums(place + 1, left - value - 1, most - count, all);
    all[place] |= more > 0 ? bit(value) : 0;
    if ((count += more) > most) break;
  }
  return count;
}

std::optional<Digits> Fillings::digits(int most) {
  Digits all{};
  if (cage_.operation == Operation::kPlus && size_ > 1) {
    const int count = gather_sums(0, cage_.target, most, all);
    return count <= most ? std::optional(all) : std::nullopt;
  }
  if (size_ == 2) {
    // The commonest cage, whose fillings are always few.
    for (const int value : Bits(open_[0])) {
      const unsigned others = open_[1] & partners(value + 1) & ~(rivals_[1] << value);
      all[0] |= others != 0 ? bit(value) : 0;
      all[1] |= others;
    }
    return all;
  }
  const bool is_whole = for_each([&](const Digits& filling) {
    for (int place = 0; place < size_; ++place) all[place] |= filling[place];
    return --most >= 0;
  });
  return is_whole ? std::optional(all) : std::nullopt;
}

int Fillings::sum_of(const Digits& digits) const {
  int sum = 0;
  for (int place = 0; place < size_; ++place) sum += lowest_bit(digits[place]) + 1;
  return sum;
}

std::optional<Digits> digits_of_few_fillings(const Cages& cages, const Cage& cage,
                                             std::span<const Mask> domains, unsigned placed) {
  Fillings fillings(cages, cage, domains);
  if (!fillings.can_be_listed()) return std::nullopt;
  return cage.size() - count_bits(placed) <= 2 ? fillings.digits() : fillings.digits(kFewFillings);
}

Digits rough_digits(const Cages& cages, const Cage& cage, std::span<const Mask> domains,
                    unsigned placed) {
  if (cages.is_distinct()) return digits_of_sets(cages, cage, domains, placed);
  if (cage.size() > 2) return digits_within_bounds(cage, domains, placed);
  Digits any;
  any.fill(cages.houses().all_digits());
  return any;
}

bool narrow_easily(const Cages& cages, const Cage& cage, Domains& domains) {
  unsigned placed = 0;
  for (int place = 0; place < cage.size(); ++place)
    placed |= has_several(domains[cage.cells[place]]) ? 0 : bit(place);
  std::optional<Digits> digits = digits_of_few_fillings(cages, cage, domains, placed);
  if (!digits) digits = rough_digits(cages, cage, domains, placed);
  for (int place = 0; place < cage.size(); ++place) {
    if ((domains[cage.cells[place]] &= (*digits)[place]) == 0) return false;
  }
  return true;
}

}  // namespace gridsmith::internal::cages
