#pragma once

#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "puzzle/canvas.h"

// From here up, lengths are in points, and y runs downwards.
namespace gridsmith::internal::print {

inline constexpr double kInch = 72;

struct Box {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  double right() const { return x + width; }
  double bottom() const { return y + height; }
  Point corner() const { return {x, y}; }
  Point centre() const { return {x + width / 2, y + height / 2}; }
  /// Shrunk on every side; a negative `length` grows it.
  Box inset(double length) const {
    return {x + length, y + length, width - 2 * length, height - 2 * length};
  }
  bool contains(const Box& other) const {
    return other.x >= x && other.y >= y && other.right() <= right() && other.bottom() <= bottom();
  }
};

/// Always opaque. Each part runs from 0 to 1.
struct Colour {
  double red = 0;
  double green = 0;
  double blue = 0;

  bool operator==(const Colour&) const = default;
};

/// `ink` is the share of black, as printers give it.
constexpr Colour grey(double ink) { return {1 - ink, 1 - ink, 1 - ink}; }
inline constexpr Colour kBlack = grey(1);
inline constexpr Colour kWhite = grey(0);
/// For type that should stand back.
inline constexpr Colour kQuiet = grey(0.68);

struct Pen {
  /// The default is the thinnest line that prints reliably.
  double width = 0.75;
  Colour colour = kBlack;
};

struct Shape {
  std::vector<Point> points;
  bool closed = false;
  std::optional<Colour> fill;
  std::optional<Pen> pen;
};

struct Disc {
  Point centre;
  double radius = 0;
  Colour fill;
  std::optional<Pen> pen;
};

struct Glyphs;

/// One line of set type, from a Typesetter.
struct TextLine {
  std::shared_ptr<const Glyphs> glyphs;
  double size = 0;
  Colour colour;
  double width = 0;
  /// Relative to `origin`, before any turn.
  Box ink;
  /// The start of the baseline.
  Point origin;
  /// Turned to read from top to bottom, as on a spine.
  bool turned = false;
};

/// From read_artwork.
struct Artwork;

/// Fills its box: what overhangs is cropped evenly, and `behind` shows through any transparency.
struct Image {
  std::shared_ptr<const Artwork> art;
  Point corner;
  double width = 0;
  double height = 0;
  Colour behind = kWhite;
};

using Mark = std::variant<Shape, Disc, TextLine, Image>;

/// The box that holds all of a mark's ink.
Box ink_box(const Mark& mark);

enum class Align { kLeft, kCentre, kRight };

/// Where something that has a number lies. It is not drawn.
struct Tag {
  int number = 0;
  Box box;
};

/// A page or a part of one, as a list of marks. Pages are built and checked in this form before
/// any file is written.
struct Picture {
  double width = 0;
  double height = 0;
  std::vector<Mark> marks;
  std::vector<Tag> tags;

  /// Adds `part` with the left end, middle or right end of its top edge at `anchor`.
  void place(Picture part, Point anchor, Align align = Align::kLeft);
  /// Adds `part` under what is there, and grows to hold it.
  void append(Picture part, double gap = 0, Align align = Align::kLeft);
  /// `anchor` is on the baseline.
  void write(TextLine line, Point anchor, Align align = Align::kLeft);
  void rule(Point from, Point to, Pen pen = {});
  void rectangle(const Box& box, std::optional<Colour> fill, std::optional<Pen> pen = {});
};

/// `picture` in the middle of a blank border.
Picture padded(Picture picture, double border);

}  // namespace gridsmith::internal::print
