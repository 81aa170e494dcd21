#include "book/printer.h"

#include <algorithm>
#include <cmath>

#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include "core/numbers.h"

namespace gridsmith::internal::book {

const PrinterRules& find_printer(std::string_view name) {
  for (const PrinterRules* printer : kPrinters) {
    if (lower_case(name) == printer->name) return *printer;
  }
  fail("must be \"kdp\" or \"ingram\"");
}

Trim parse_trim(std::string_view text) {
  const std::string name = lower_case(trimmed(text));
  for (const Trim& listed : kTrims) {
    if (lower_case(listed.name) == name) return listed;
  }
  const std::vector<std::string> sides =
      absl::StrSplit(absl::StrReplaceAll(name, {{"mm", ""}, {"in", ""}, {"×", "x"}}), 'x');
  const std::optional<double> width = parse_decimal<double>(sides.front());
  const std::optional<double> height = parse_decimal<double>(sides.back());
  if (sides.size() != 2 || !width || !height) {
    fail("'", text, "' is not a trim: write A4, A5, Letter, or a size such as 6x9 or 130x200mm");
  }
  const double inch = name.ends_with("mm") ? 25.4 : 1;
  Trim trim = {"custom", *width / inch, *height / inch};
  constexpr Range<double> kInches = {4, 20};
  if (!kInches.holds(trim.width) || !kInches.holds(trim.height)) {
    fail("each side of the trim '", text, "' must be 4 to 20 inches (102 to 508 mm)");
  }
  // A custom trim gets the limit of the listed one that is most like it.
  const auto distance = [&](const Trim& other) {
    return std::abs(other.width - trim.width) + std::abs(other.height - trim.height);
  };
  const auto nearer = [&](const Trim& a, const Trim& b) { return distance(a) < distance(b); };
  const Trim& nearest = *std::min_element(kTrims.begin(), kTrims.end(), nearer);
  trim.most_pages = nearest.most_pages;
  trim.most_cream_pages = nearest.most_cream_pages;
  return trim;
}

int most_pages(const PrinterRules& printer, const Trim& trim, Paper paper) {
  const std::array by_paper =
      printer.most_pages_of_any_trim.value_or(std::array{trim.most_pages, trim.most_cream_pages});
  return by_paper[static_cast<int>(paper)] - printer.blank_last_pages;
}

double least_inside_margin(const PrinterRules& printer, int pages) {
  for (const InsideMargin& margin : printer.inside_margins) {
    if (pages <= margin.most_pages) return margin.least;
  }
  return printer.inside_margins.back().least;
}

}  // namespace gridsmith::internal::book
