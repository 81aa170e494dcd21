#include "kinds/futoshiki/generator.h"

#include <numeric>

#include "core/numbers.h"
#include "core/text.h"
#include "engine/anneal.h"
#include "kinds/futoshiki/clue_pool.h"
#include "latin/carving.h"
#include "latin/random_square.h"

namespace gridsmith::internal::futoshiki {
namespace {

constexpr int kSmallestSide = 4;
/// The share of all signs that a draft starts from. Reduced, it has as many as published puzzles.
constexpr double sign_share(int side) { return side <= 5 ? 0.45 : side <= 9 ? 0.58 : 0.5; }

/// One attempt: a square, clues that the easy rung finishes, and then as few as the level allows.
class Draft {
 public:
  Draft(const Request& request, std::optional<int> max_givens, Random& random, Budget& budget)
      : side_(request.size.rows),
        max_givens_(max_givens),
        random_(random),
        carving_(latin::carving_for(request, random)),
        pool_(side_, latin::random_square(side_, random)),
        reducer_(pool_, budget) {
    carving_.arrange = [this](ClueList& clues) { arrange(clues); };
    carving_.draw_spare = [this](const ClueList& clues) { return draw_spare(clues); };
  }

  std::optional<Drafted> make() {
    const auto enough = max_givens_ ? clues_within_cap() : completed(some_signs(sign_share(side_)));
    if (!enough) return std::nullopt;
    const auto clues = carve(reducer_, *enough, carving_);
    if (!clues) return std::nullopt;
    return Drafted{pool_.puzzle(*clues), pool_.solution()};
  }

 private:
  ClueList some_signs(double share) {
    ClueList signs(pool_.sign_count());
    std::iota(signs.begin(), signs.end(), pool_.first_sign());
    random_.shuffle(signs);
    signs.resize(static_cast<size_t>(share * pool_.sign_count()));
    return signs;
  }

  /// Puts givens before `signs`, each in a cell still open, until the easy rung finishes.
  ClueList completed(const ClueList& signs) {
    ClueList clues;
    clues.reserve(signs.size() + 2 * side_);
    Domains start = pool_.logic().start();
    reducer_.with_clues(signs, start, [&](Domains& domains) {
      reducer_.propagator().settle(domains, Level::kEasy);
      while (!is_solved(domains)) {
        int cell = random_.below(pool_.first_sign());
        while (!has_several(domains[cell])) cell = random_.below(pool_.first_sign());
        clues.push_back(cell);
        pool_.give(cell, domains);
        reducer_.propagator().settle(domains, Level::kEasy);
      }
    });
    clues.insert(clues.end(), signs.begin(), signs.end());
    return clues;
  }

  /// All the signs, and no more givens than the cap.
  std::optional<ClueList> clues_within_cap() {
    const ClueList signs = some_signs(1);
    const ClueList clues = reducer_.reduce(completed(signs), Level::kEasy);
    if (count_givens(clues) <= *max_givens_) return clues;
    ClueList capped(clues.begin(), clues.begin() + *max_givens_);
    capped.insert(capped.end(), signs.begin(), signs.end());
    if (!anneal_square(capped)) return std::nullopt;
    return capped;
  }

  /// Few large squares follow from their signs, so one is looked for by small changes.
  bool anneal_square(const ClueList& clues) {
    const auto energy = [&] { return spare_values(reducer_.settled(clues, Level::kEasy)); };
    int current = energy();
    for (int move = 0; move < 200 * side_ * side_ && current > 0; ++move) {
      const Solution before = pool_.solution();
      pool_.replace_square(latin::nearby_square(before, side_, random_));
      const int next = energy();
      if (keeps_move(next - current, side_, random_)) {
        current = next;
      } else {
        pool_.replace_square(before);
      }
    }
    return current == 0;
  }

  int count_givens(const ClueList& clues) const {
    return static_cast<int>(
        std::count_if(clues.begin(), clues.end(), [&](int clue) { return pool_.is_given(clue); }));
  }

  void arrange(ClueList& clues) {
    random_.shuffle(clues);
    if (carving_.minimal) return;
    std::stable_partition(clues.begin(), clues.end(),
                          [&](int clue) { return pool_.is_given(clue); });
  }

  std::optional<int> draw_spare(const ClueList& clues) {
    const bool may_give = !max_givens_ || count_givens(clues) < *max_givens_;
    const bool given = may_give && random_.chance(carving_.minimal ? 0.5 : 0.2);
    const int clue = given ? random_.below(pool_.first_sign())
                           : pool_.first_sign() + random_.below(pool_.sign_count());
    if (std::find(clues.begin(), clues.end(), clue) != clues.end()) return std::nullopt;
    return clue;
  }

  int side_;
  std::optional<int> max_givens_;
  Random& random_;
  Carving carving_;
  SquareClues pool_;
  Reducer reducer_;
};

std::optional<int> max_givens_of(const Request& request) {
  std::optional<int> most;
  if (const auto cap = request.options.find("max-givens"); cap != request.options.end()) {
    most =
        Range<int>{.low = 0, .words = "a whole number from 0 up"}.parse("max-givens", cap->second);
  }
  const auto signs_only = request.options.find("signs-only");
  return signs_only != request.options.end() && signs_only->second == "true" ? 0 : most;
}

}  // namespace

void tidy_options(Request& request) {
  if (const auto most = max_givens_of(request)) request.options = {{"max-givens", cat(*most)}};
}

Drafter make_drafter(const Request& request) {
  const Size size = request.size;
  if (size.rows != size.cols || size.rows < kSmallestSide || size.rows > latin::kMaxSide) {
    fail("Futoshiki is generated in squares from ", kSmallestSide, " to ", latin::kMaxSide,
         ", not ", size_name(size));
  }
  return [request, max_givens = max_givens_of(request)](Random& random, Budget& budget) {
    return Draft(request, max_givens, random, budget).make();
  };
}

}  // namespace gridsmith::internal::futoshiki
