#include "play/marks.h"

#include <cmath>

#include <absl/strings/str_join.h>

#include "core/text.h"
#include "records/json_text.h"

namespace gridsmith::internal::play {
namespace {

// By Stroke, Ink and Type.
constexpr std::array kStrokeClasses = {"thin", "medium", "bold"};
constexpr std::array kInkClasses = {"black", "paper", "faint",  "block",
                                    "paint", "used",  "target", "given"};
constexpr std::array kTypeClasses = {"clue", "answer", "candidate"};

const char* class_of(Stroke stroke) { return kStrokeClasses[static_cast<int>(stroke)]; }
const char* class_of(Ink ink) { return kInkClasses[static_cast<int>(ink)]; }

double thousandths(double length) { return static_cast<double>(std::lround(length * 1000)) / 1000; }

}  // namespace

std::string coordinates(Point point) {
  return cat(thousandths(point.x), ",", thousandths(point.y));
}

void Marks::line(std::span<const Point> points, Stroke stroke, Ink ink) {
  add_line(path_through(points), stroke, ink);
}

void Marks::outline(std::span<const Point> points, Stroke stroke, Ink ink) {
  add_line(path_through(points) + "Z", stroke, ink);
}

void Marks::fill(std::span<const Point> points, Ink ink) {
  add_path(ground_, cat("fill ", class_of(ink)), path_through(points) + "Z");
}

void Marks::circle(Point centre, double radius, Stroke stroke, Ink inside) {
  const auto half = [&](double way) {
    return cat("a", coordinates({radius, radius}), " 0 1 0 ", coordinates({2 * way * radius, 0}));
  };
  add_path(
      figure_, cat("disc ", class_of(stroke), " ", class_of(inside)),
      cat(path_through(std::array{Point{centre.x - radius, centre.y}}), half(1), half(-1), "Z"));
}

void Marks::text(std::string_view text, Point centre, double size, Type type) {
  figure_.push_back({.classes = kTypeClasses[static_cast<int>(type)],
                     .type = cat(json_quoted(text), ",",
                                 coordinates({centre.x - origin_.x, centre.y - origin_.y}), ",",
                                 thousandths(size))});
}

std::string Marks::ground() const { return listed(ground_); }
std::string Marks::figure() const { return listed(figure_); }

std::string Marks::all() const {
  std::vector<Mark> both = ground_;
  both.insert(both.end(), figure_.begin(), figure_.end());
  return listed(both);
}

std::string Marks::listed(const std::vector<Mark>& marks) {
  std::vector<std::vector<std::string>> rows;
  rows.reserve(marks.size());
  for (const Mark& mark : marks)
    rows.push_back(
        {json_quoted(mark.classes), mark.type.empty() ? json_quoted(mark.path) : mark.type});
  return json_rows(rows);
}

// Fills that touch show no seam if they are one path.
void Marks::add_path(std::vector<Mark>& layer, std::string classes, const std::string& path) {
  if (layer.empty() || layer.back().classes != classes) layer.push_back({std::move(classes)});
  layer.back().path += path;
}

void Marks::add_line(const std::string& path, Stroke stroke, Ink ink) {
  add_path(ink == Ink::kFaint ? ground_ : figure_,
           cat("line ", class_of(stroke), " ", class_of(ink)), path);
}

std::string Marks::path_through(std::span<const Point> points) const {
  const auto add_point = [&](std::string* out, Point point) {
    *out += coordinates({point.x - origin_.x, point.y - origin_.y});
  };
  return cat("M", absl::StrJoin(points, " ", add_point));
}

}  // namespace gridsmith::internal::play
