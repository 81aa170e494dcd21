#include "print/column.h"

#include <utility>

namespace gridsmith::internal::print {

Column::Column(Point room, std::function<void(Picture)> deliver)
    : room_(room), deliver_(std::move(deliver)), filled_{room.x} {}

void Column::add(Picture part, double gap, Align align) {
  reserve(gap + part.height);
  filled_.append(std::move(part), filled_.marks.empty() ? 0 : gap, align);
}

void Column::add(std::vector<Picture> lines, double gap) {
  for (Picture& line : lines) add(std::move(line), std::exchange(gap, 0));
}

void Column::reserve(double height) {
  if (height > spare_height()) finish();
}

void Column::finish() {
  if (!filled_.marks.empty()) deliver_(std::exchange(filled_, Picture{room_.x}));
}

}  // namespace gridsmith::internal::print
