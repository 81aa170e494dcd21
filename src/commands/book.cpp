#include "gridsmith/book.h"

#include "api/bridge.h"
#include "book/book.h"
#include "book/daily.h"
#include "book/schedule_keys.h"
#include "book/starter.h"
#include "core/numbers.h"
#include "core/output.h"
#include "print/renderer.h"
#include "records/json_text.h"
#include "records/record_json.h"

namespace gridsmith {
namespace internal::book {
namespace {

Book build_with(const BookOptions& options, Recipe recipe, const std::string& pdf) {
  if (options.title) recipe.title = *options.title;
  if (options.author) recipe.author = *options.author;
  if (options.trim) recipe.look.trim = parse_trim(*options.trim);
  if (options.seed) recipe.seed = kSeeds.checked("the seed", *options.seed);
  recipe.replace = {options.replace.begin(), options.replace.end()};
  if (recipe.path.empty() && !recipe.replace.empty()) {
    fail("only a book with a recipe keeps its puzzles, and can replace one");
  }
  if (options.per_page && std::ranges::count(kPuzzlesPerPage, *options.per_page) == 0) {
    fail("--per-page must be 1, 2, 4 or 6, not ", *options.per_page);
  }
  for (Section& section : recipe.sections) {
    if (options.per_page) section.per_page = options.per_page;
    section.request.effort *= options.limits.effort;
  }
  recipe.look.large_print |= options.large_print;
  recipe.look.worksheet |= options.worksheet;
  const Fence fence(options.folder);
  Run run(options.threads, options.limits);
  run.on_step = options.progress;
  return build_book(recipe, fence.admit(pdf), fence.admit(options.cover), run);
}

}  // namespace
}  // namespace internal::book

Book make_book(const std::filesystem::path& recipe, const std::filesystem::path& pdf,
               const BookOptions& options) {
  namespace book = internal::book;
  return book::build_with(options, book::read_recipe(recipe, book::Fence(options.folder)), pdf);
}

Book make_plain_book(const GenerateOptions& puzzles, bool rising, const std::filesystem::path& pdf,
                     const BookOptions& options) {
  namespace book = internal::book;
  const auto count =
      internal::Range<int64_t>{1, book::kMostPuzzles}.checked("the count", puzzles.count);
  if (puzzles.solutions != 1) internal::fail("a book's puzzles have exactly one solution");
  if (puzzles.progress || puzzles.shard.count > 1)
    internal::fail("a book takes neither progress nor a shard");
  for (const auto& [name, value] : puzzles.kind_options) {
    if (name == internal::kPictureOption) book::Fence(options.folder).admit(value);
  }
  BookOptions both = options;
  if (!both.seed && puzzles.seed != 0) both.seed = puzzles.seed;
  if (both.threads == 0) both.threads = puzzles.threads;
  if (!both.limits.stop.stop_possible()) both.limits.stop = puzzles.stop;
  if (!both.limits.time_limit) both.limits.time_limit = puzzles.time_limit;
  return book::build_with(
      both, book::plain_recipe(internal::request_of(puzzles), static_cast<int>(count), rising),
      pdf);
}

void start_recipe(const std::filesystem::path& recipe) {
  if (std::error_code ignored;
      is_regular_file(recipe, ignored) && !internal::is_standard_output(recipe.native())) {
    internal::fail(recipe.native(), " exists already: name a new file");
  }
  internal::Output(recipe).commit(internal::book::kStarterRecipe);
}

Daily make_daily(const std::filesystem::path& recipe, const std::filesystem::path& folder,
                 const DailyOptions& options) {
  namespace book = internal::book;
  book::Recipe read = book::read_recipe(recipe);
  if (!read.daily) {
    internal::fail(read.path,
                   " has no [daily] table with a `start`, so it is a recipe for `gridsmith book`");
  }
  if (options.width) read.daily->width = book::checked_width(*options.width);
  if (options.format) read.daily->format = book::checked_format(*options.format);
  read.daily->pure_black |= options.pure_black;
  read.replace = {options.replace.begin(), options.replace.end()};
  for (book::Section& section : read.sections) section.request.effort *= options.limits.effort;
  return book::build_daily(read, folder, internal::Run(options.threads, options.limits));
}

std::string draw_puzzle(const Puzzle& puzzle, std::string_view format,
                        const std::optional<Numbers>& answer) {
  namespace print = internal::print;
  const internal::Puzzle& clues = internal::PuzzleAccess::clues(puzzle);
  internal::Solution solution;
  if (answer) solution = solution_in_json(clues, internal::json_rows(*answer));
  print::Typesetter type;
  return picture_file(print::draw_alone(type, clues, answer ? &solution : nullptr),
                      print::format_named(format));
}

}  // namespace gridsmith
