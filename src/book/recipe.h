#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <absl/time/civil_time.h>

#include "book/look.h"
#include "puzzle/request.h"

namespace gridsmith::internal::book {

/// More than fit between any covers.
inline constexpr int kMostPuzzles = 5000;

struct Section {
  enum class Source { kGenerator, kCorpus, kFile };

  /// For messages: "book.toml:12".
  std::string place;
  /// Empty for one made of the kind, level and size.
  std::string title;
  /// Printed after its opening page.
  std::optional<Markdown> text;
  Source source = Source::kGenerator;
  std::string file;
  /// What to generate. For the other sources it is a filter, whose kind and size may be empty.
  Request request;
  /// Nothing for all that a file has.
  std::optional<int> count;
  /// Nothing for the book's.
  std::optional<int> per_page;
  std::optional<int> answers_per_page;
  /// In place of the order of their scores.
  bool keeps_file_order = false;
  /// Of its file or picture: the same wherever the recipe lies.
  std::string path_as_written;
  /// In a daily run.
  std::set<absl::Weekday> weekdays;
  /// Its place in the recipe, from 1.
  int number = 0;

  /// One of its keys, or with none the section as a whole.
  Culprit at(std::string key = "") const { return {{std::move(key), "", number}, place + ": "}; }
};

/// What makes a recipe a daily run.
struct Schedule {
  absl::CivilDay first;
  absl::CivilDay last;
  /// Of each picture, in millimetres.
  double width = 85;
  std::string format = "pdf";
  int dpi = 600;
  bool pure_black = false;
  bool shows_rules = true;
  bool shows_answer = true;
};

/// All that decides a book.
struct Recipe {
  /// The file that it was read from, or empty.
  std::string path;
  std::string title;
  std::string subtitle;
  std::string author;
  Look look;

  /// Nothing for that of its lock, or else one from its title and author.
  std::optional<uint64_t> seed;
  /// The corpus that records which book has which puzzles, or empty.
  std::string corpus;
  std::vector<Section> sections;
  std::optional<Schedule> daily;
  /// The numbers of the puzzles that this build is to swap for others.
  std::set<int> replace;
  Fence fence;
};

/// Throws an Error that names the line of any fault. Paths in it are relative to the recipe.
Recipe read_recipe(const std::string& path, const Fence& fence = {});

/// The publisher's own texts, and pictures with the key that brings each in.
std::vector<const Markdown*> texts_of(const Recipe& recipe);
std::vector<std::pair<RecipeKey, Art>> pictures_of(const Recipe& recipe);

[[noreturn]] inline void refuse_daily(const std::string& path) {
  fail(path, " has a [daily] table, so it is a recipe for `gridsmith daily`");
}

}  // namespace gridsmith::internal::book
