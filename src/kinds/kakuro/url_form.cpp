// The body of a puzz.link URL gives the inner squares row by row, and then the sums in the top row
// and the left column, but only of those blocks that a white cell follows.

#include "kinds/kakuro/forms.h"
#include "kinds/kakuro/puzzle.h"
#include "notation/puzzlink.h"

namespace gridsmith::internal::kakuro {
namespace {

/// By sum; '0' is read as no sum too.
constexpr std::string_view kSumLetters = "-123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// By length less one, stretches of white cells.
constexpr std::string_view kWhiteLetters = "klmnopqrstuvwxyz";
constexpr char kPlainBlock = '.';

int inner_area(Size size) { return (size.rows - 1) * (size.cols - 1); }

/// Where the inner square number `inner` is in the whole grid.
int outer_index(Size size, int inner) {
  return size.index({inner / (size.cols - 1) + 1, inner % (size.cols - 1) + 1});
}

/// Visits the sums of the clue lines in the order of the URL.
template <class Visit>
void for_each_edge_sum(Size size, std::vector<Square>& squares, const Visit& visit) {
  for (int col = 1; col < size.cols; ++col) {
    if (squares[size.index({1, col})].white) visit(squares[size.index({0, col})].sums[kDown]);
  }
  for (int row = 1; row < size.rows; ++row) {
    if (squares[size.index({row, 1})].white) visit(squares[size.index({row, 0})].sums[kAcross]);
  }
}

char next_letter(std::string_view body) {
  if (body.empty()) fail("the Kakuro URL ends before its grid is complete");
  return body.front();
}

int take_sum(std::string_view& body) {
  const char letter = next_letter(body);
  const size_t sum = letter == '0' ? kNoSum : kSumLetters.find(letter);
  if (sum == std::string_view::npos) fail("the Kakuro URL has '", letter, "' in place of a sum");
  body.remove_prefix(1);
  return static_cast<int>(sum);
}

std::vector<Square> take_inner_squares(std::string_view& body, Size size) {
  std::vector<Square> squares(size.area());
  for (int inner = 0; inner < inner_area(size);) {
    const char letter = next_letter(body);
    if (const size_t more = kWhiteLetters.find(letter); more != std::string_view::npos) {
      const int end = inner + static_cast<int>(more) + 1;
      if (end > inner_area(size)) fail("the Kakuro URL has more white cells than its grid holds");
      while (inner < end) squares[outer_index(size, inner++)].white = true;
      body.remove_prefix(1);
    } else if (letter == kPlainBlock) {
      ++inner;
      body.remove_prefix(1);
    } else {
      Square& block = squares[outer_index(size, inner++)];
      block.sums[kDown] = take_sum(body);
      block.sums[kAcross] = take_sum(body);
    }
  }
  return squares;
}

}  // namespace

PuzzlePtr read_url(Lines& lines) {
  const std::optional<puzzlink::Url> url = puzzlink::take_url(lines, {"kakuro"}, kMaxSide - 1);
  if (!url) return nullptr;
  const Size size = {url->size.rows + 1, url->size.cols + 1};
  std::string_view body = url->body;
  std::vector<Square> squares = take_inner_squares(body, size);
  for_each_edge_sum(size, squares, [&](int& sum) { sum = take_sum(body); });
  if (!body.empty()) fail("the Kakuro URL goes on after its grid is complete");
  return make_puzzle(Clues(size, squares));
}

std::string write_url(const Puzzle& puzzle, std::vector<std::string>& /*warnings*/) {
  const Size size = puzzle.size();
  std::vector<Square> squares = clues_of(puzzle).squares();
  std::string body;
  size_t whites = 0;  // How many the last letter stands for.
  for (int inner = 0; inner < inner_area(size); ++inner) {
    const Square& square = squares[outer_index(size, inner)];
    whites = square.white ? whites % kWhiteLetters.size() + 1 : 0;
    if (square.white) {
      if (whites > 1) body.pop_back();
      body += kWhiteLetters[whites - 1];
    } else if (square.sums[kDown] == kNoSum && square.sums[kAcross] == kNoSum) {
      body += kPlainBlock;
    } else {
      body += {kSumLetters[square.sums[kDown]], kSumLetters[square.sums[kAcross]]};
    }
  }
  for_each_edge_sum(size, squares, [&](int sum) { body += kSumLetters[sum]; });
  return puzzlink::write_url("kakuro", {{size.rows - 1, size.cols - 1}, body});
}

}  // namespace gridsmith::internal::kakuro
