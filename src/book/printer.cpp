#include "book/printer.h"

#include <algorithm>
#include <cmath>

#include <absl/strings/numbers.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include "core/text.h"

namespace gridsmith::internal::book {

Trim parse_trim(std::string_view text) {
  const std::string name = lower_case(trimmed(text));
  for (const Trim& listed : kPrinter.trims) {
    if (lower_case(listed.name) == name) return listed;
  }
  const std::vector<std::string> sides =
      absl::StrSplit(absl::StrReplaceAll(name, {{"mm", ""}, {"in", ""}, {"×", "x"}}), 'x');
  Trim trim = {"custom"};
  if (sides.size() != 2 || !absl::SimpleAtod(sides[0], &trim.width) ||
      !absl::SimpleAtod(sides[1], &trim.height)) {
    fail("'", text, "' is not a trim: write A4, A5, Letter, or a size such as 6x9 or 130x200mm");
  }
  if (name.ends_with("mm")) trim = {trim.name, trim.width / 25.4, trim.height / 25.4};
  const auto is_sane = [](double side) { return side >= 4 && side <= 20; };
  if (!is_sane(trim.width) || !is_sane(trim.height)) {
    fail("each side of the trim '", text, "' must be 4 to 20 inches (102 to 508 mm)");
  }
  // A custom trim gets the limit of the listed one that is most like it.
  const auto distance = [&](const Trim& other) {
    return std::abs(other.width - trim.width) + std::abs(other.height - trim.height);
  };
  const auto nearer = [&](const Trim& a, const Trim& b) { return distance(a) < distance(b); };
  trim.most_pages =
      std::min_element(kPrinter.trims.begin(), kPrinter.trims.end(), nearer)->most_pages;
  return trim;
}

int most_pages(const Trim& trim, Paper paper) {
  return trim.most_pages - (paper == Paper::kCream ? kPrinter.fewer_pages_on_cream : 0);
}

double least_inside_margin(int pages) {
  for (const InsideMargin& margin : kPrinter.inside_margins) {
    if (pages <= margin.most_pages) return margin.least;
  }
  return kPrinter.inside_margins.back().least;
}

}  // namespace gridsmith::internal::book
