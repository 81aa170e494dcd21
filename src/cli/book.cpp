#include "book/book.h"

#include <memory>

#include "cli/command.h"
#include "cli/commands.h"
#include "kinds/registry.h"

namespace gridsmith::internal::cli {
namespace {

struct BookOptions {
  std::string recipe;
  std::string output;
  std::string cover;
  int threads = 0;

  // In place of a recipe.
  std::string kind;
  std::string size;
  std::string level;
  int count = 100;

  // Over the recipe's own.
  std::optional<std::string> title;
  std::optional<std::string> author;
  std::optional<std::string> trim;
  std::optional<int64_t> seed;
  std::optional<int> per_page;
  bool large_print = false;
  bool worksheet = false;
};

book::Recipe recipe_of(const BookOptions& options) {
  if (!options.recipe.empty()) return book::read_recipe(options.recipe);
  if (options.kind.empty()) fail("name a recipe, or a kind with --kind");
  Request request{.kind = &find_kind(options.kind)};
  request.size = options.size.empty() ? request.kind->default_size : parse_size(options.size);
  const bool graded = options.level.empty();
  if (!graded && lower_case(options.level) != "any") request.level = parse_level(options.level);
  return book::plain_recipe(request, options.count, graded);
}

Exit run_book(const BookOptions& options) {
  book::Recipe recipe = recipe_of(options);
  if (options.title) recipe.title = *options.title;
  if (options.author) recipe.author = *options.author;
  if (options.trim) recipe.trim = book::parse_trim(*options.trim);
  if (options.seed) recipe.seed = *options.seed;
  if (options.per_page) {
    if (std::ranges::count(book::kPuzzlesPerPage, *options.per_page) == 0) {
      fail("--per-page must be 1, 2, 4 or 6, not ", *options.per_page);
    }
    for (book::Section& section : recipe.sections) section.per_page = options.per_page;
  }
  recipe.large_print |= options.large_print;
  recipe.worksheet |= options.worksheet;
  try {
    const book::Built built =
        book::build_book(recipe, options.output, options.cover, options.threads);
    for (const std::string& remark : built.remarks) report(remark);
    report(cat("wrote ", options.output, ": ", counted(built.puzzles, "puzzle"), " on ",
               counted(built.pages, "page")));
    return Exit::kDone;
  } catch (const book::Refusal& refusal) {
    report(refusal.what());
    return Exit::kAnswerIsNo;
  }
}

void add_puzzle_choice(CLI::App& command, BookOptions& options, CLI::Option* recipe) {
  const std::string group = "Without a recipe";
  const auto add = [&](const char* name, auto& value, const char* type, const char* help) {
    command.add_option(name, value, help)->type_name(type)->excludes(recipe)->group(group);
  };
  add("--kind", options.kind, "KIND", "The kind of puzzle");
  add("--size", options.size, "SIZE", "N, or ROWSxCOLS");
  add("--level", options.level, "LEVEL", "One level, or any (default: easy, medium and hard)");
  add_number(command, "--count", "N", options.count, Range<int>{1, book::kMostPuzzles},
             "How many puzzles (default: 100)")
      ->excludes(recipe)
      ->group(group);
}

void add_book_settings(CLI::App& command, BookOptions& options) {
  const std::string group = "Settings, which override the recipe's";
  const auto add = [&](const char* name, auto& value, const char* type, const char* help) {
    command.add_option(name, value, help)->type_name(type)->group(group);
  };
  add("--title", options.title, "TEXT", "The book's title");
  add("--author", options.author, "TEXT", "Its author");
  add("--trim", options.trim, "SIZE", "8.5x11 (default), 6x9, A4, A5, 130x200mm...");
  add_number(command, "--seed", "S", options.seed, kSeeds,
             "Another seed gives other puzzles (default: 1)")
      ->group(group);
  add_number(command, "--per-page", "N", options.per_page,
             Range<int>{1, book::kPuzzlesPerPage.back()},
             "1, 2, 4 or 6 puzzles (default: what suits them)")
      ->group(group);
  command.add_flag("--large-print", options.large_print, "No type under 16 pt")->group(group);
  command.add_flag("--worksheet", options.worksheet, "Loose sheets, without front matter")
      ->group(group);
}

}  // namespace

void add_book(CLI::App& app) {
  const auto options = std::make_shared<BookOptions>();
  CLI::App& command = *app.add_subcommand("book", "Make a puzzle book that is ready to print");
  CLI::Option* recipe =
      command.add_option("RECIPE", options->recipe, "A recipe in TOML")->type_name("");
  command.add_option("-o,--output", options->output, "The interior")->type_name("PDF")->required();
  command.add_option("--cover", options->cover, "Also write a wrap-around cover")->type_name("PDF");
  add_threads_option(command, options->threads);
  add_puzzle_choice(command, *options, recipe);
  add_book_settings(command, *options);
  command.footer(R"(Examples:
  gridsmith book corpus/sampler.toml -o book.pdf --cover cover.pdf
  gridsmith book --kind futoshiki --count 100 -o book.pdf
  gridsmith book --kind sudoku --size 6 --level easy --count 12 --worksheet --trim A4 -o class.pdf)");
  on_run(command, [options] { return run_book(*options); });
}

}  // namespace gridsmith::internal::cli
