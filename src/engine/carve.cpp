#include "engine/carve.h"

#include <limits>

#include "engine/grade.h"

namespace gridsmith::internal {
namespace {

/// Reworkings in a row that may bring a near miss no nearer. Minimality is a long way to go.
constexpr int kPatience = 10;
constexpr int kPatienceForMinimal = 400;
/// On large grids, a clue stays if showing that it can go would take more than this.
constexpr int64_t kWorkPerTrial = 5'000'000;

class Carver {
 public:
  Carver(Reducer& reducer, const Carving& carving) : reducer_(reducer), carving_(carving) {}

  std::optional<ClueList> carve(const ClueList& given) {
    ClueList clues = reduce(given);
    int distance = distance_to_goal(clues, std::numeric_limits<int>::max());
    const int patience = needs_minimising() ? kPatienceForMinimal : kPatience;
    for (int idle = 0; distance > 0; ++idle) {
      if (idle == patience) return std::nullopt;
      ClueList reworked = rework(clues);
      const int reworked_distance = distance_to_goal(reworked, distance);
      if (reworked_distance > distance) continue;
      if (reworked_distance < distance) idle = 0;
      distance = reworked_distance;
      clues = std::move(reworked);
    }
    if (carving_.max_score && !carving_.minimal) soften(clues);
    return clues;
  }

 private:
  bool needs_minimising() const { return carving_.minimal && carving_.rung != Level::kExtreme; }

  bool is_too_easy(const ClueList& clues) {
    return carving_.exact && carving_.rung != Level::kEasy &&
           reducer_.finishes(clues, below(carving_.rung));
  }

  /// 0 at the goal. Past `limit` it need not be exact.
  int distance_to_goal(const ClueList& clues, int limit) {
    const int too_easy = is_too_easy(clues) ? 1 : 0;
    return too_easy + (needs_minimising() ? reducer_.count_redundant(clues, limit - too_easy) : 0);
  }

  ClueList reduce(const ClueList& given) {
    if (!carving_.stop_at_rung || carving_.minimal || carving_.rung < Level::kExpert) {
      return reducer_.reduce(given, carving_.rung);
    }
    ClueList clues = reducer_.reduce(given, Level::kHard);
    for (int position = 0; position < std::ssize(clues);) {
      const auto trial = [&] { return reducer_.can_drop(clues, position, carving_.rung); };
      if (!reducer_.propagator().budget().within(kWorkPerTrial, trial).value_or(false)) {
        ++position;
        continue;
      }
      clues.erase(clues.begin() + position);
      if (!reducer_.finishes(clues, below(carving_.rung))) break;
    }
    return clues;
  }

  /// The new clues go last in line, so that they push old ones out.
  ClueList rework(ClueList clues) {
    carving_.arrange(clues);
    // Minimality is reached by small steps; a level is more often hit by a large one.
    for (auto draws = needs_minimising() ? 2 : clues.size(); draws > 0; --draws) {
      if (const auto spare = carving_.draw_spare(clues)) clues.push_back(*spare);
    }
    return reduce(clues);
  }

  Grade grade_of(const ClueList& clues) {
    const CluePool& pool = reducer_.pool();
    Domains start = pool.logic().start();
    return reducer_.with_clues(clues, start, [&](const Domains& given) {
      return grade_from(pool.logic(), given, pool.solution(), reducer_.propagator().budget());
    });
  }

  void soften(ClueList& clues) {
    const auto draws = static_cast<int>(4 * reducer_.pool().solution().size());
    double score = grade_of(clues).score;
    for (int draw = 0; draw < draws && score > *carving_.max_score; ++draw) {
      const auto spare = carving_.draw_spare(clues);
      if (!spare) continue;
      clues.push_back(*spare);
      if (is_too_easy(clues)) {
        clues.pop_back();
      } else {
        score = grade_of(clues).score;
      }
    }
  }

  Reducer& reducer_;
  const Carving& carving_;
};

}  // namespace

std::optional<ClueList> carve(Reducer& reducer, const ClueList& clues, const Carving& carving) {
  return Carver(reducer, carving).carve(clues);
}

}  // namespace gridsmith::internal
