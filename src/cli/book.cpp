#include "cli/cli.h"

namespace gridsmith::cli {
namespace {

struct BookArguments {
  std::string recipe;
  std::string output;
  /// In place of a recipe.
  GenerateOptions puzzles{.count = 100};
  bool rising = true;
  BookOptions options;
  bool init = false;
};

Counts run_book(const BookArguments& arguments) {
  const auto& [recipe, output, puzzles, rising, options, init] = arguments;
  if (init) {
    const std::string& path = recipe.empty() ? output : recipe;
    start_recipe(path);
    if (!path.empty() && path != "-")
      report(
          absl::StrCat("wrote ", path, "; build it with: gridsmith book ", path, " -o book.pdf"));
    return {};
  }
  if (output.empty()) throw Error("--output is required: name the book with -o book.pdf");
  if (recipe.empty() && puzzles.kind.empty()) throw Error("name a recipe, or a kind with --kind");
  const Book book = recipe.empty() ? make_plain_book(puzzles, rising, output, options)
                                   : make_book(recipe, output, options);
  for (const std::string& remark : book.remarks) report(remark);
  report(absl::StrCat("wrote ", output, ": ", book.puzzles,
                      book.puzzles == 1 ? " puzzle" : " puzzles", " on ", book.pages,
                      book.pages == 1 ? " page" : " pages"));
  return {};
}

void add_puzzle_choice(CLI::App& command, BookArguments& arguments, CLI::Option* recipe) {
  GenerateOptions& puzzles = arguments.puzzles;
  const auto set_level = [&](const std::string& text) {
    arguments.rising = text.empty();
    if (!text.empty() && absl::AsciiStrToLower(text) != "any") puzzles.level = parse_level(text);
  };
  for (CLI::Option* option :
       {command.add_option("--kind", puzzles.kind, "The kind of puzzle")->type_name("KIND"),
        add_size(command, puzzles.size, "N, or ROWSxCOLS"),
        add_parsed(command, "--level", "LEVEL",
                   "One level, or any (default: easy, medium and hard)", set_level),
        add_key_steps(command, puzzles.key_steps, "Key steps (default: 2 or more above easy)"),
        add_number(command, "--count", "N", puzzles.count, kCounts,
                   "How many puzzles (default: 100)")}) {
    option->excludes(recipe)->group("Without a recipe");
  }
}

void add_book_settings(CLI::App& command, BookOptions& options) {
  for (CLI::Option* option :
       {command.add_option("--title", options.title, "The book's title")->type_name("TEXT"),
        command.add_option("--author", options.author, "Its author")->type_name("TEXT"),
        command.add_option("--trim", options.trim, "8.5x11 (default), 6x9, A4, A5, 130x200mm...")
            ->type_name("SIZE"),
        add_number(
            command, "--seed", "S", options.seed, kSeeds,
            "Another seed gives other puzzles (default: the lock's, or from title and author)"),
        add_number(command, "--per-page", "N", options.per_page, Between<int>{1, 6},
                   "1, 2, 4 or 6 puzzles (default: what suits them)"),
        command.add_flag("--large-print", options.large_print,
                         "Large grids and digits, and no type under 16 pt"),
        command.add_flag("--worksheet", options.worksheet, "Loose sheets, without front matter")}) {
    option->group("Settings, which override the recipe's");
  }
}

}  // namespace

void add_replace(CLI::App& command, std::vector<int>& numbers) {
  const auto add = [&numbers](const std::vector<std::string>& texts) {
    for (const std::string& text : texts) {
      const std::optional<int> number = decimal<int>(text);
      if (!number) throw Error("--replace must be a puzzle's number, not '" + text + "'");
      numbers.push_back(*number);
    }
  };
  command
      .add_option_function<std::vector<std::string>>(
          "--replace", add, "Swap puzzle N for a like one, for good; may be repeated")
      ->type_name("N")
      ->allow_extra_args(false);
}

void add_book(CLI::App& app) {
  const auto arguments = std::make_shared<BookArguments>();
  CLI::App& command = *app.add_subcommand("book", "Make a puzzle book that is ready to print");
  CLI::Option* recipe =
      command.add_option("RECIPE", arguments->recipe, "A recipe in TOML")->type_name("");
  command.add_option("-o,--output", arguments->output, "The interior")->type_name("PDF");
  CLI::Option* init = command.add_flag("--init", arguments->init,
                                       "Only write a commented RECIPE to start from, or print one");
  add_parsed(command, "--cover", "PDF", "Also write a wrap-around cover",
             [&options = arguments->options](const std::string& path) { options.cover = path; });
  add_replace(command, arguments->options.replace);
  add_threads(command, arguments->options.threads);
  add_puzzle_choice(command, *arguments, recipe);
  add_book_settings(command, arguments->options);
  for (CLI::Option* option : command.get_options()) {
    if (option->get_group() != init->get_group()) option->excludes(init);
  }
  command.footer(R"(Examples:
  gridsmith book --init mine.toml
  gridsmith book corpus/sampler.toml -o book.pdf --cover cover.pdf
  gridsmith book mine.toml -o book.pdf --replace 17
  gridsmith book --kind futoshiki --count 100 -o book.pdf
  gridsmith book --kind sudoku --size 6 --level easy --count 12 --worksheet --trim A4 -o class.pdf)");
  on_run(command, [arguments] { return run_book(*arguments); });
}

}  // namespace gridsmith::cli
