#pragma once

#include <functional>
#include <vector>

#include "print/picture.h"

namespace gridsmith::internal::print {

/// Stacks pictures down a column, and starts another whenever the next would not fit.
class Column {
 public:
  /// `deliver` gets each column once it is full.
  Column(Point room, std::function<void(Picture)> deliver);

  /// The gap above `part` is dropped at the top of a column.
  void add(Picture part, double gap = 0, Align align = Align::kLeft);
  /// Lines of text, which may be split between columns.
  void add(std::vector<Picture> lines, double gap = 0);
  /// Ends the column unless it has `height` to spare.
  void reserve(double height);
  void finish();

  double width() const { return room_.x; }
  double spare_height() const { return room_.y - filled_.height; }

 private:
  Point room_;
  std::function<void(Picture)> deliver_;
  Picture filled_;
};

}  // namespace gridsmith::internal::print
