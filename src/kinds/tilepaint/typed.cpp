#include "kinds/tilepaint/typed.h"

#include <algorithm>

#include <absl/strings/str_split.h>

namespace gridsmith::internal::tilepaint {
namespace {

bool hides_sum(const std::string& word) {
  return word == "?" || word == "." || word == "-" || word == "_";
}

}  // namespace

std::vector<std::string> words_of(std::string_view text) {
  return absl::StrSplit(absl_view(text), absl::ByAnyChar(" \t|,;\""), absl::SkipEmpty());
}

bool is_sum_word(const std::string& word) { return hides_sum(word) || parse_int(word); }

bool is_sum_line(const Line& line) {
  const std::vector<std::string> words = words_of(line.text);
  return !words.empty() && std::all_of(words.begin(), words.end(), is_sum_word);
}

LineSum read_sum_word(const Line& line, const std::string& word) {
  if (hides_sum(word)) return std::nullopt;
  const LineSum sum = parse_int(word);
  if (!sum) fail_at(line, "'", word, "' is not a sum: write a number, or ? for a hidden one");
  return sum;
}

void check_typed_size(const Line& line, Size size) {
  if (size.rows > kMaxSide || size.cols > kMaxSide) {
    fail_at(line, "this Tile Paint is ", size_name(size), ", and the limit is ", kMaxSide,
            " cells a side");
  }
}

}  // namespace gridsmith::internal::tilepaint
