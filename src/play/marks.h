#pragma once

#include <string>
#include <vector>

#include "puzzle/canvas.h"

namespace gridsmith::internal::play {

/// A drawing as JSON, which page/board.js turns into SVG. Each mark starts with its classes for the
/// style sheet: [classes, path], or [classes, text, x, y, size].
class Marks final : public Canvas {
 public:
  /// Places count from `origin`.
  explicit Marks(Point origin = {}) : origin_(origin) {}

  void line(std::span<const Point> points, Stroke stroke, Ink ink) override;
  void outline(std::span<const Point> points, Stroke stroke, Ink ink) override;
  void fill(std::span<const Point> points, Ink ink) override;
  void circle(Point centre, double radius, Stroke stroke, Ink inside) override;
  void text(std::string_view text, Point centre, double size, Type type) override;

  /// Fills and faint lines, which a player's entries cover.
  std::string ground() const;
  /// The rest, which covers them.
  std::string figure() const;
  std::string all() const;

 private:
  struct Mark {
    std::string classes;
    std::string path;
    /// For a text, in place of the path: the rest of its list.
    std::string type;
  };

  static std::string listed(const std::vector<Mark>& marks);
  static void add_path(std::vector<Mark>& layer, std::string classes, const std::string& path);
  void add_line(const std::string& path, Stroke stroke, Ink ink);
  std::string path_through(std::span<const Point> points) const;

  Point origin_;
  std::vector<Mark> ground_;
  std::vector<Mark> figure_;
};

/// "1.5,2", to the nearest thousandth of a cell.
std::string coordinates(Point point);

}  // namespace gridsmith::internal::play
