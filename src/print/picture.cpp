#include "print/picture.h"

#include <algorithm>

namespace gridsmith::internal::print {
namespace {

/// How much of a thing's width lies to the left of its anchor.
double share_before(Align align) { return static_cast<int>(align) / 2.0; }

double half_width(const std::optional<Pen>& pen) { return pen ? pen->width / 2 : 0; }

Box ink_of(const Shape& shape) {
  Point low = shape.points.front();
  Point high = low;
  for (const Point point : shape.points) {
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
  }
  return Box{low.x, low.y, high.x - low.x, high.y - low.y}.inset(-half_width(shape.pen));
}

Box ink_of(const Disc& disc) {
  return Box{disc.centre.x, disc.centre.y}.inset(-disc.radius - half_width(disc.pen));
}

Box ink_of(const TextLine& line) {
  const Box& ink = line.ink;
  const auto [x, y] = line.origin;
  return line.turned ? Box{x - ink.bottom(), y + ink.x, ink.height, ink.width}
                     : Box{x + ink.x, y + ink.y, ink.width, ink.height};
}

Box ink_of(const Image& image) {
  return {image.corner.x, image.corner.y, image.width, image.height};
}

std::span<Point> points_of(Image& image) { return {&image.corner, 1}; }
std::span<Point> points_of(Shape& shape) { return shape.points; }
std::span<Point> points_of(Disc& disc) { return {&disc.centre, 1}; }
std::span<Point> points_of(TextLine& line) { return {&line.origin, 1}; }

}  // namespace

Box ink_box(const Mark& mark) {
  return std::visit([](const auto& one) { return ink_of(one); }, mark);
}

void Picture::place(Picture part, Point anchor, Align align) {
  const double left = anchor.x - share_before(align) * part.width;
  for (Mark& mark : part.marks) {
    for (Point& point : std::visit([](auto& one) { return points_of(one); }, mark)) {
      point = {point.x + left, point.y + anchor.y};
    }
    marks.push_back(std::move(mark));
  }
  for (const auto& [number, box] : part.tags) {
    tags.push_back({number, {box.x + left, box.y + anchor.y, box.width, box.height}});
  }
}

void Picture::append(Picture part, double gap, Align align) {
  const double top = height + gap;
  height = top + part.height;
  place(std::move(part), {share_before(align) * width, top}, align);
}

void Picture::write(TextLine line, Point anchor, Align align) {
  const double before = share_before(align) * line.width;
  line.origin =
      line.turned ? Point{anchor.x, anchor.y - before} : Point{anchor.x - before, anchor.y};
  marks.emplace_back(std::move(line));
}

void Picture::rule(Point from, Point to, Pen pen) {
  marks.emplace_back(Shape{.points = {from, to}, .pen = pen});
}

void Picture::rectangle(const Box& box, std::optional<Colour> fill, std::optional<Pen> pen) {
  const std::vector<Point> corners = {
      box.corner(), {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}};
  marks.emplace_back(Shape{corners, true, fill, pen});
}

Picture padded(Picture picture, double border) {
  Picture whole{picture.width + 2 * border, picture.height + 2 * border};
  whole.place(std::move(picture), {border, border});
  return whole;
}

}  // namespace gridsmith::internal::print
