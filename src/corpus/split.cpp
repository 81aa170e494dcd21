#include "corpus/split.h"

#include <cmath>
#include <vector>

#include <absl/strings/str_format.h>
#include <absl/strings/str_split.h>

#include "core/numbers.h"

namespace gridsmith::internal {

Split::Split(std::string_view shares) {
  std::vector<double> sums;
  double total = 0;
  bool valid = true;
  for (const absl::string_view word : absl::StrSplit(absl_view(shares), absl::ByAnyChar(",/:"))) {
    const double share = parse_decimal<double>({word.data(), word.size()}).value_or(-1);
    valid = valid && share >= 0;
    sums.push_back(total += share);
  }
  if (!valid || sums.size() != kSplitParts.size() || !std::isnormal(total)) {
    fail("'", shares, "' is not a split: give the shares of train, validation and test, such as ",
         "80,10,10");
  }
  for (size_t part = 0; part < ends_.size(); ++part) {
    const int64_t end = std::llround(sums[part] / total * 0x1p32);
    // "g" sorts after every id.
    ends_[part] = end > UINT32_MAX ? "g" : absl::StrFormat("%08x", end);
  }
}

std::string Split::part_of_row() const {
  constexpr std::string_view kKey =
      "iif(solutions = 1, id, ifnull(json_extract(extra, '$.parent.id'), id))";
  return cat("CASE WHEN ", kKey, " < '", ends_[0], "' THEN '", kSplitParts[0], "' WHEN ", kKey,
             " < '", ends_[1], "' THEN '", kSplitParts[1], "' ELSE '", kSplitParts[2], "' END");
}

}  // namespace gridsmith::internal
