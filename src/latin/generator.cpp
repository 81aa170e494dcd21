#include "latin/generator.h"

#include <algorithm>
#include <numeric>

#include "core/random.h"
#include "core/text.h"
#include "latin/givens.h"

namespace gridsmith::internal::latin {
namespace {

/// Up to this side, extreme puzzles of givens alone are far too rare to meet by chance.
constexpr int kLargestClimb = 12;
/// Above this side, a family's clues reduced to the end are seldom fair.
constexpr int kLargestFairReduction = 6;
/// Above this side, search alone would reduce a family's clues to where no search ends. So
/// techniques go first: the clues that they leave guide a search well, and few of them are spare.
constexpr int kLargestReductionBySearch = 14;
/// By how much a draft's share of a family's clues grows where it would need too many givens.
constexpr double kShareStep = 0.1;

Symmetry symmetry_named(std::string_view name) {
  if (name == "none") return {};
  if (name == "half-turn") return {.flip_rows = true, .flip_cols = true};
  if (name == "quarter-turn") return {.flip_rows = true, .transpose = true};
  if (name == "mirror") return {.flip_cols = true};
  fail("unknown symmetry '", name,
       "': the symmetries are half-turn, quarter-turn, mirror and none");
}

Orbits orbits_of(Size size, Symmetry symmetry) {
  Orbits orbits;
  std::vector<bool> taken(size.area());
  for (int first = 0; first < size.area(); ++first) {
    if (taken[first]) continue;
    std::vector<int>& orbit = orbits.emplace_back();
    for (int cell = first; !taken[cell]; cell = size.index(symmetry.apply(size.cell(cell), size))) {
      taken[cell] = true;
      orbit.push_back(cell);
    }
  }
  return orbits;
}

/// What all drafts of one request share.
struct Setup {
  Request request;
  const Variant& variant;
  Grid blank;
  Orbits orbits;
  Interval givens;
};

/// One attempt at a puzzle.
class Attempt {
 public:
  Attempt(const Setup& setup, const Grid& blank, Random& random, Budget& budget)
      : request_(setup.request),
        side_(request_.size.rows),
        family_(static_cast<const OfferedFamily*>(blank.family.get())),
        givens_(setup.givens),
        aim_(aim_of(request_)),
        random_(random),
        budget_(budget),
        pool_(setup.variant, blank, setup.orbits),
        reducer_(pool_, budget) {}

  std::optional<Drafted> make() {
    std::optional<Solution> solution = random_solution(pool_.logic(), random_, budget_);
    if (!solution) return std::nullopt;
    pool_.set_solution(*std::move(solution));
    const Goal goal = goal_at(draw_level());
    const int wanted = asks(kGivensOption) ? random_.between(givens_.least, givens_.most) : 0;
    std::optional<ClueList> clues = fewest_clues(goal, wanted);
    if (clues && !request_.minimal) clues = with_extra_clues(*std::move(clues), goal, wanted);
    if (!clues || !givens_.holds(count_givens(*clues))) return std::nullopt;
    PuzzlePtr puzzle = pool_.puzzle(*clues);
    if (asks(kObviousStartOption) && !has_obvious_start(*puzzle)) return std::nullopt;
    const bool is_symmetric = pool_.given_count() < request_.size.area();
    if (request_.minimal && is_symmetric && has_spare_clue(*puzzle)) return std::nullopt;
    const bool patterned = is_symmetric || asks(kGivensOption) || asks(kObviousStartOption);
    return Drafted{std::move(puzzle), pool_.solution(), patterned};
  }

 private:
  bool asks(const Option& option) const { return request_.options.contains(option.name); }

  /// Whether reducing to the end would overshoot the aim, or cost too much.
  bool stops_at(Level level) const {
    const bool is_capped = aim_.key_steps && aim_.key_steps->most < Interval::kEndless;
    if (side_ > 9) return level >= Level::kExpert || (level > Level::kEasy && is_capped);
    // Where givens are shunned, few clues are left to guide the searches.
    if (level == Level::kExtreme)
      return side_ == 9 && family_ != nullptr && family_->shuns_givens();
    return family_ != nullptr && side_ > kLargestFairReduction && level == Level::kExpert &&
           (aim_.fairness || is_capped);
  }

  Goal goal_at(Level level) {
    return {
        .level = level,
        .exact = request_.level || (!request_.minimal && (aim_.key_steps || asks(kGivensOption))),
        .minimal = request_.minimal,
        .max_score = request_.max_score,
        .stop_at_level = stops_at(level),
        .miss =
            [this, level](const ClueList& clues) {
              if (!aim_.bears_on(level)) return Miss();
              return aim_.miss(pool_.puzzle(clues)->logic(), pool_.solution(), level, budget_);
            },
        .flaws = [this](const ClueList& clues) { return stray_givens(clues); },
        // Fully reduced, there are too few 4x4 puzzles of givens alone to fill a book.
        .spare_draws = family_ == nullptr && side_ == 4 && !request_.minimal ? 2 : 0,
        .arrange = [this](ClueList& clues) { arrange(clues); },
        .draw_spare = [this](const ClueList& clues) { return draw_spare(clues); }};
  }

  Level draw_level() {
    if (request_.level) return *request_.level;
    return request_.minimal ? Level::kExtreme : kLevels[random_.below(kLevels.size() - 1)];
  }

  std::optional<ClueList> fewest_clues(const Goal& goal, int wanted_givens) {
    if (family_ == nullptr && request_.level == Level::kExtreme && side_ <= kLargestClimb) {
      return climb_to_extreme(pool_, reducer_, random_);
    }
    std::optional<ClueList> enough = enough_clues(goal, wanted_givens);
    if (!enough) return std::nullopt;
    const bool is_large = family_ != nullptr && side_ > kLargestReductionBySearch;
    if (is_large && goal.minimal && goal.level >= Level::kExpert) {
      enough = reducer_.reduce(*enough, Level::kHard);
      if (goal.level == Level::kExpert) return minimal_if_it_meets(goal, *enough);
    }
    return reduce_to(goal, reducer_, *enough);
  }

  /// About half do, which is far quicker than steering.
  std::optional<ClueList> minimal_if_it_meets(const Goal& goal, const ClueList& enough) {
    ClueList clues = reducer_.reduce(enough, Level::kExtreme);
    if (!reducer_.finishes(clues, goal.level) || !meets(goal, reducer_, clues)) return std::nullopt;
    return clues;
  }

  /// Adds what an obvious start takes, and then givens that leave the goal met.
  std::optional<ClueList> with_extra_clues(ClueList clues, const Goal& goal, int wanted_givens) {
    const bool is_obvious = asks(kObviousStartOption);
    if (is_obvious) {
      std::optional<ClueList> started = with_obvious_start(clues, pool_, random_);
      if (!started) return std::nullopt;
      clues = *std::move(started);
    }
    if (count_givens(clues) >= wanted_givens) return clues;
    for (const int given : random_.permutation(pool_.given_count())) {
      if (std::ranges::count(clues, given) > 0) continue;
      clues.push_back(given);
      if (!meets(goal, reducer_, clues) || (is_obvious && !has_obvious_start(*pool_.puzzle(clues))))
        clues.pop_back();
      if (count_givens(clues) >= wanted_givens) break;
    }
    return clues;
  }

  /// Clues that the easy techniques finish, in the order in which they should go.
  std::optional<ClueList> enough_clues(const Goal& goal, int wanted_givens) {
    if (family_ == nullptr) return random_.permutation(pool_.given_count());
    if (!asks(kGivensOption) && !asks(kMaxGivensOption)) {
      // A fair expert puzzle keeps more clues, and they should not all be givens.
      const bool keeps_more = goal.stop_at_level && goal.level == Level::kExpert && aim_.fairness;
      const ClueList offers =
          some_offers(std::min(1.0, family_->first_share() + (keeps_more ? kShareStep : 0)));
      // A better square needs fewer givens, but at 9x9 a long search saves hardly any.
      if (family_->shuns_givens()) anneal_square(offers, (side_ < 9 ? 8 : 1) * side_ * side_);
      return with_givens(offers);
    }
    for (int step = 0; asks(kGivensOption); ++step) {
      const double share = family_->first_share() + step * kShareStep;
      if (share >= 1) break;
      ClueList clues = reducer_.reduce(with_givens(some_offers(share)), Level::kEasy);
      if (count_givens(clues) <= wanted_givens) return clues;
    }
    const ClueList offers = some_offers(1);
    const ClueList clues = reducer_.reduce(with_givens(offers), Level::kEasy);
    if (count_givens(clues) <= givens_.most) return clues;
    ClueList capped(clues.begin(), clues.begin() + givens_.most);
    capped.insert(capped.end(), offers.begin(), offers.end());
    return anneal_square(capped, 200 * side_ * side_) ? std::optional(capped) : std::nullopt;
  }

  ClueList some_offers(double share) {
    ClueList offers(pool_.offer_count());
    std::iota(offers.begin(), offers.end(), pool_.given_count());
    random_.shuffle(offers);
    offers.resize(static_cast<size_t>(share * pool_.offer_count()));
    return offers;
  }

  /// Puts givens before `offers`, each in a cell still open, until the easy techniques finish.
  ClueList with_givens(const ClueList& offers) {
    ClueList clues;
    clues.reserve(offers.size() + 2 * side_);
    Domains start = pool_.logic().start();
    reducer_.with_clues(offers, start, [&](Domains& domains) {
      const auto is_open = [&](int cell) { return has_several(domains[cell]); };
      reducer_.propagator().settle_solvable(domains);
      while (!is_solved(domains)) {
        const int clue = random_.below(pool_.given_count());
        if (std::ranges::none_of(pool_.cells_of(clue), is_open)) continue;
        clues.push_back(clue);
        pool_.give(std::array{clue}, domains);
        reducer_.propagator().settle_solvable(domains);
      }
    });
    clues.insert(clues.end(), offers.begin(), offers.end());
    return clues;
  }

  /// Few large squares follow from a family's clues alone, so one is looked for by small changes.
  /// Those keep only the rows and columns whole.
  bool anneal_square(const ClueList& clues, int moves) {
    if (pool_.logic().houses().has_regions()) return false;
    const auto energy = [&] { return spare_values(reducer_.settled(clues, Level::kEasy)); };
    int current = energy();
    for (int move = 0; move < moves && current > 0; ++move) {
      const Solution before = pool_.solution();
      pool_.set_solution(nearby_square(before, side_, random_));
      const int next = energy();
      if (keeps_move(next - current, side_, random_)) {
        current = next;
      } else {
        pool_.set_solution(before);
      }
    }
    return current == 0;
  }

  int count_givens(const ClueList& clues) const {
    const auto is_given = [&](int clue) { return pool_.is_given(clue); };
    if (pool_.given_count() == side_ * side_) return std::ranges::count_if(clues, is_given);
    size_t count = 0;
    for (const int clue : clues) count += is_given(clue) ? pool_.cells_of(clue).size() : 0;
    return static_cast<int>(count);
  }

  /// Too few count only in a minimal puzzle, as any other can be given more.
  int stray_givens(const ClueList& clues) const {
    const int count = count_givens(clues);
    return std::max({0, count - givens_.most, request_.minimal ? givens_.least - count : 0});
  }

  /// Givens go first, so that the family's clues carry the puzzle.
  void arrange(ClueList& clues) {
    random_.shuffle(clues);
    if (request_.minimal || family_ == nullptr) return;
    std::stable_partition(clues.begin(), clues.end(),
                          [&](int clue) { return pool_.is_given(clue); });
  }

  std::optional<int> draw_spare(const ClueList& clues) {
    const bool is_shunned = family_ != nullptr && family_->shuns_givens();
    const bool may_give = count_givens(clues) < (is_shunned ? givens_.least : givens_.most);
    // Over the many reworkings that key steps take, givens would crowd out the family's clues.
    const double share = request_.minimal ? 0.5 : aim_.key_steps ? 0.03 : 0.2;
    const bool given = family_ == nullptr || (may_give && random_.chance(share));
    const int clue = given ? random_.below(pool_.given_count())
                           : pool_.given_count() + random_.below(pool_.offer_count());
    return std::ranges::find(clues, clue) == clues.end() ? std::optional(clue) : std::nullopt;
  }

  /// Reduction drops whole orbits, which can leave a single given that is not needed.
  bool has_spare_clue(const Puzzle& puzzle) {
    for (int clue = 0; clue < puzzle.clue_count(); ++clue) {
      if (solve(*puzzle.without_clue(clue), budget_).size() == 1) return true;
    }
    return false;
  }

  const Request& request_;
  int side_;
  const OfferedFamily* family_;
  Interval givens_;
  Aim aim_;
  Random& random_;
  Budget& budget_;
  Pool pool_;
  Reducer reducer_;
};

}  // namespace

void tidy_options(Request& request) {
  const Interval givens = givens_allowed(request);
  for (auto& [name, value] : request.options) {
    if (name == kMaxGivensOption.name) value = cat(givens.most);
    if (name == kGivensOption.name) value = givens.text();
  }
  if (request.options.contains(kObviousStartOption.name)) {
    if (request.level > Level::kEasy) {
      fail("a puzzle with an obvious start is easy, not ", level_name(*request.level));
    }
    request.level = Level::kEasy;
  }
  if (request.kind->option(kSymmetryOption.name) == nullptr) return;
  const char* usual = request.minimal ? "none" : "half-turn";
  std::string& symmetry = request.options.emplace(kSymmetryOption.name, usual).first->second;
  symmetry = lower_case(symmetry);
  if (symmetry == "half" || symmetry == "quarter") symmetry += "-turn";
}

int side_between(const Request& request, int least, int most) {
  const int side = request.size.rows;
  if (side == request.size.cols && side >= least && side <= most) return side;
  fail(request.kind->title, " is generated in squares from ", least, " to ", most, ", not ",
       size_name(request.size));
}

int side_among(const Request& request, std::initializer_list<int> sides) {
  const int side = request.size.rows;
  if (side == request.size.cols && std::ranges::count(sides, side) > 0) return side;
  std::vector<std::string> names;
  for (const int other : sides) names.push_back(cat(other));
  fail(request.kind->title, " is generated in squares of ", listed(names), ", not ",
       size_name(request.size));
}

Drafter make_drafter(const Request& request, const Variant& variant, Grid blank) {
  const auto symmetry = request.options.find(kSymmetryOption.name);
  Orbits orbits = orbits_of(
      request.size, symmetry_named(symmetry == request.options.end() ? "none" : symmetry->second));
  const Interval givens = givens_possible(request, blank);
  check_symmetry_allows(givens, orbits);
  const auto setup = std::make_shared<const Setup>(
      Setup{request, variant, std::move(blank), std::move(orbits), givens});
  return [setup](Random& random, Budget& budget) {
    const auto random_houses = setup->variant.random_houses;
    if (random_houses == nullptr) return Attempt(*setup, setup->blank, random, budget).make();
    return Attempt(*setup, {random_houses(setup->request.size.rows, random)}, random, budget)
        .make();
  };
}

}  // namespace gridsmith::internal::latin
