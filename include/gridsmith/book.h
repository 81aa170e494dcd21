#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "gridsmith/generate.h"

namespace gridsmith {

/// Hears what is being done, such as "Drawing pages", and how far it has come. `total` is 0 if it
/// is not known. It is called one call at a time, from any thread.
using BookProgress = std::function<void(std::string_view step, int done, int total)>;

struct BookOptions {
  /// Where to write a wrap-around cover, if one is wanted.
  std::filesystem::path cover{};
  /// 0 for all that there are.
  int threads = 0;
  /// The effort is for the puzzles that it generates or reads.
  Limits limits{};

  // These override the recipe's keys of the same names.
  std::optional<std::string> title{};
  std::optional<std::string> author{};
  std::optional<std::string> trim{};
  std::optional<int64_t> seed{};
  std::optional<int> per_page{};
  bool large_print = false;
  bool worksheet = false;

  /// The numbers of puzzles to swap for like ones. Only a book with a recipe can.
  std::vector<int> replace{};

  /// If given, a file outside this folder is neither read nor written, by whatever path or link,
  /// and naming one is an Error. Installed fonts and the build's own temporary files are exempt.
  std::filesystem::path folder{};
  BookProgress progress{};
};

struct Book {
  int pages = 0;
  int puzzles = 0;
  /// What its maker should know, though the book is sound.
  std::vector<std::string> remarks;
};

/// Writes the book that a recipe in TOML describes, and keeps its puzzles in NAME.lock.jsonl beside
/// it. Throws an Error for a faulty recipe or lock, and a Refusal for a book that would be wrong or
/// cannot be printed; earlier files are then as they were.
Book make_book(const std::filesystem::path& recipe, const std::filesystem::path& pdf,
               const BookOptions& options = {});

/// The same without a recipe, for `count` such puzzles. With `rising`, they go from easy to hard.
/// Their seed, threads, stop and time limit hold where `options` has none.
Book make_plain_book(const GenerateOptions& puzzles, bool rising, const std::filesystem::path& pdf,
                     const BookOptions& options = {});

/// Writes a commented recipe to start from, or with an empty path prints it. Throws an Error rather
/// than replace a file.
void start_recipe(const std::filesystem::path& recipe);

struct DailyOptions {
  int threads = 0;
  Limits limits{};
  /// The numbers of puzzles to swap for like ones.
  std::vector<int> replace{};

  // These override the recipe's keys of the same names.
  std::optional<double> width{};
  std::optional<std::string> format{};
  bool pure_black = false;
};

struct Daily {
  int puzzles = 0;
  std::vector<std::string> remarks;
};

/// Writes a picture for each day of a recipe that has a [daily] table, and index.csv, into
/// `folder`. It keeps its puzzles, and throws, as make_book does.
Daily make_daily(const std::filesystem::path& recipe, const std::filesystem::path& folder,
                 const DailyOptions& options = {});

/// The bytes of one puzzle's picture as "svg", "png", "pdf" or "eps", with any `answer` in it.
std::string draw_puzzle(const Puzzle& puzzle, std::string_view format,
                        const std::optional<Numbers>& answer = std::nullopt);

}  // namespace gridsmith
