// Kakuro as JSON, and as a puzz.link URL.

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include "kinds/kakuro/puzzle.h"
#include "kinds/kakuro/wording.h"

namespace gridsmith::internal::kakuro {
namespace {

/// A run as the record lists it.
struct ListedRun {
  Cell first;
  int length = 0;
  int direction = kAcross;
  int sum = kNoSum;
};

ListedRun read_run(const Json& entry, Size size) {
  std::vector<Cell> cells;
  for (const Json* item : json::array(json::field(entry, "cells"), "cells")) {
    const std::vector<int> place = json::integers(*item, "a run's cell", 2, 0, kMaxSide);
    cells.push_back({place[0], place[1]});
    if (!size.contains(cells.back()) || place[0] == 0 || place[1] == 0) {
      fail("the cell [", place[0], ",", place[1], "] is not within rows 1 to ", size.rows - 1,
           " and columns 1 to ", size.cols - 1, "; row 0 and column 0 hold the sums");
    }
  }
  if (cells.empty()) fail("a run has no cells");
  std::sort(cells.begin(), cells.end());

  const ListedRun run = {cells.front(), static_cast<int>(cells.size()),
                         cells.front().row == cells.back().row ? kAcross : kDown,
                         json::clue(json::field(entry, "sum"), "sum", 1, kMaxSum).value_or(kNoSum)};
  for (int i = 0; i < run.length; ++i) {
    if (cells[i] != along(run.first, run.direction, i)) {
      fail("the cells of the run from ", cell_name(run.first), " are not one unbroken line");
    }
  }
  return run;
}

/// Gives each listed run's sum to the run of the grid that has just those cells.
void match_runs(std::span<const ListedRun> listed, Clues& clues) {
  std::vector<bool> matched(clues.runs.size());
  for (const ListedRun& entry : listed) {
    const auto variable =
        std::lower_bound(clues.cells.begin(), clues.cells.end(), entry.first) - clues.cells.begin();
    int number = clues.runs_of[variable][entry.direction];
    // A single cell does not say which way it runs.
    if (entry.length == 1 && (clues.runs[number].length > 1 || matched[number])) {
      number = clues.runs_of[variable][kDown];
    }
    Run& run = clues.runs[number];
    if (run.length != entry.length) {
      fail("the run from ", cell_name(entry.first), " does not reach from block to block");
    }
    if (matched[number]) fail(run_name(clues, run), " is listed twice");
    matched[number] = true;
    run.sum = entry.sum;
  }
  for (int run = 0; run < clues.run_count(); ++run) {
    if (!matched[run] && clues.runs[run].length > 1) {
      fail(run_name(clues, clues.runs[run]), " is not listed; a hidden sum is \"sum\":null");
    }
  }
}

/// A single cell without a sum is no rule, so it is listed only if nothing else names the cell.
bool is_listed(const Clues& clues, int number) {
  const Run& run = clues.runs[number];
  if (run.length > 1 || run.has_sum()) return true;
  return run.direction == kAcross &&
         clues.runs[clues.crossing(number, run.variables[0])].length == 1;
}

// The body of a puzz.link URL gives the inner squares row by row, and then the sums in the top row
// and the left column, but only of those blocks that a white cell follows.

/// By sum; '0' is read as no sum too.
constexpr std::string_view kSumLetters = "-123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::string_view kWhiteRuns = "klmnopqrstuvwxyz";
constexpr char kPlainBlock = '.';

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

int take_sum(std::string_view& body) {
  return puzzlink::take_mark(body, '0') ? kNoSum : puzzlink::take_letter(body, kSumLetters, "sum");
}

}  // namespace

PuzzlePtr read_runs(const Json& record) {
  const Size size = {json::integer_field(record, "rows", 2, kMaxSide),
                     json::integer_field(record, "cols", 2, kMaxSide)};
  std::vector<ListedRun> listed;
  std::vector<Square> squares(size.area());
  for (const Json* entry : json::array(json::field(record, "runs"), "runs")) {
    const ListedRun& run = listed.emplace_back(read_run(*entry, size));
    for (int i = 0; i < run.length; ++i) {
      squares[size.index(along(run.first, run.direction, i))].white = true;
    }
  }
  Clues clues(size, squares);
  match_runs(listed, clues);
  return make_puzzle(std::move(clues));
}

void write_runs(JsonWriter& out, const Clues& clues) {
  json::write_field(out, "rows", clues.size.rows);
  json::write_field(out, "cols", clues.size.cols);
  json::write_key(out, "runs");
  out.StartArray();
  for (int number = 0; number < clues.run_count(); ++number) {
    if (!is_listed(clues, number)) continue;
    const Run& run = clues.runs[number];
    out.StartObject();
    json::write_key(out, "sum");
    json::write_clue(out, run.has_sum() ? std::optional(run.sum) : std::nullopt);
    json::write_key(out, "cells");
    out.StartArray();
    for (const int cell : run.cells()) {
      json::write_integers(out, std::array{clues.cells[cell].row, clues.cells[cell].col});
    }
    out.EndArray();
    out.EndObject();
  }
  out.EndArray();
}

Solution read_digits(const Json& answer, const Clues& clues) {
  const std::vector<int> digits = json::grid(answer, "solution", clues.size, 0, kDigits);
  const std::vector<Square> squares = clues.squares();
  Solution solution;
  for (int index = 0; index < clues.size.area(); ++index) {
    if (squares[index].white != (digits[index] != 0)) {
      fail(cell_name(clues.size.cell(index)),
           squares[index].white ? " must hold a digit" : " is a block, and must hold no digit");
    }
    if (squares[index].white) solution.push_back(digits[index] - 1);
  }
  return solution;
}

void write_digits(JsonWriter& out, const Clues& clues, const Solution& solution) {
  std::vector<int> digits(clues.size.area());
  for (int cell = 0; cell < clues.cell_count(); ++cell) {
    digits[clues.size.index(clues.cells[cell])] = solution[cell] + 1;
  }
  json::write_rows(out, digits, clues.size.cols);
}

PuzzlePtr read_url(const puzzlink::Url& url) {
  const Size size = {url.size.rows + 1, url.size.cols + 1};
  std::string_view body = url.body;
  std::vector<Square> squares(size.area());
  int whites = 0;
  for (int inner = 0; inner < url.size.area(); ++inner) {
    Square& square = squares[outer_index(size, inner)];
    if (whites == 0) whites = puzzlink::take_run(body, kWhiteRuns);
    if (whites > 0) {
      square.white = true;
      --whites;
    } else if (!puzzlink::take_mark(body, kPlainBlock)) {
      for (const int direction : {kDown, kAcross}) square.sums[direction] = take_sum(body);
    }
  }
  if (whites > 0) fail("the URL has more white cells than its grid holds");
  for_each_edge_sum(size, squares, [&](int& sum) { sum = take_sum(body); });
  if (!body.empty()) fail("the URL goes on after its grid is complete");
  return make_puzzle(Clues(size, squares));
}

std::string write_url(const Puzzle& puzzle, std::vector<std::string>& /*warnings*/) {
  const Size size = puzzle.size();
  std::vector<Square> squares = clues_of(puzzle).squares();
  puzzlink::Url url = {{size.rows - 1, size.cols - 1}};
  for (int inner = 0; inner < url.size.area(); ++inner) {
    const auto& [white, sums] = squares[outer_index(size, inner)];
    if (white) {
      puzzlink::extend_run(url.body, kWhiteRuns);
    } else if (sums[kDown] == kNoSum && sums[kAcross] == kNoSum) {
      url.body += kPlainBlock;
    } else {
      url.body += {kSumLetters[sums[kDown]], kSumLetters[sums[kAcross]]};
    }
  }
  for_each_edge_sum(size, squares, [&](int sum) { url.body += kSumLetters[sum]; });
  return puzzlink::write_url("kakuro", url);
}

}  // namespace gridsmith::internal::kakuro
