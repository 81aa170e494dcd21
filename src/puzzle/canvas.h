#pragma once

#include <array>
#include <span>
#include <string_view>

#include "core/domains.h"

namespace gridsmith::internal {

/// In cells, from the drawing's top left corner, y downwards.
struct Point {
  double x = 0;
  double y = 0;
};

inline std::array<Point, 4> cell_square(Point corner) {
  const auto [x, y] = corner;
  return {{{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}}};
}

/// Line weights by role. The page decides how many points each is.
enum class Stroke { kThin, kMedium, kBold };

/// Inks by role. The page decides their greys or colours.
enum class Ink {
  kBlack,
  kPaper,
  kFaint,   ///< Grid lines that should recede.
  kBlock,   ///< Cells that take no answer. Black type stays legible on it.
  kPaint,   ///< Painted cells. Black lines stay visible on it.
  kUsed,    ///< Behind what a step looks at.
  kTarget,  ///< Behind what a step changes.
  kGiven,   ///< Behind a given in a solution, to tell it from the answers.
};

/// Type by role. Clues and answers differ in weight, so they can be told apart in black and white.
enum class Type { kClue, kAnswer, kCandidate };

/// All that a kind needs to draw itself.
class Canvas {
 public:
  virtual ~Canvas() = default;

  virtual void line(std::span<const Point> points, Stroke stroke, Ink ink) = 0;
  /// A closed line.
  virtual void outline(std::span<const Point> points, Stroke stroke, Ink ink) = 0;
  virtual void fill(std::span<const Point> points, Ink ink) = 0;
  /// Filled with `inside` and edged in black.
  virtual void circle(Point centre, double radius, Stroke stroke, Ink inside) = 0;
  /// Digits centred on `centre`, in a font of `size` cells.
  virtual void text(std::string_view text, Point centre, double size, Type type) = 0;
};

/// What to show on top of the clues. With nothing set, it is the empty puzzle.
struct View {
  /// Each variable's open values, or null. For a solution, all are single.
  const Domains* domains = nullptr;
  /// The variables whose value is written in; the others show their candidates.
  std::vector<bool> entered;
  std::vector<int> used;
  std::vector<int> targets;
  /// For an answer key, which may leave out clues that would keep it from being small.
  bool is_key = false;
};

}  // namespace gridsmith::internal
