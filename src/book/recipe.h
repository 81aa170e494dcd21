#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "book/headings.h"
#include "book/printer.h"
#include "core/text.h"
#include "print/picture.h"
#include "puzzle/request.h"

namespace gridsmith::internal::book {

inline constexpr std::array kPuzzlesPerPage = {1, 2, 4, 6};
inline constexpr std::array kAnswersPerPage = {1, 2, 4, 6, 9, 12, 16, 20};
/// More than fit between any covers.
inline constexpr int kMostPuzzles = 5000;

struct Section {
  enum class Source { kGenerator, kCorpus, kFile };

  /// For messages: "book.toml:12".
  std::string place;
  /// Empty for one made of the kind, level and size.
  std::string title;
  Source source = Source::kGenerator;
  std::string file;
  /// What to generate. For the other sources it is a filter, whose kind and size may be empty.
  Request request;
  /// Nothing for all that a file has.
  std::optional<int> count;
  /// Nothing for the book's.
  std::optional<int> per_page;
  std::optional<int> answers_per_page;
};

/// All that decides a book. Lengths are in inches; what is empty is chosen to suit.
struct Recipe {
  /// The file that it was read from, or empty.
  std::string path;
  std::string title;
  std::string subtitle;
  std::string author;
  std::optional<std::string> copyright;
  std::string language = "en";
  Headings headings;
  /// Replacements for Kind::rules_text, by the kind's name.
  std::map<std::string, std::string> rules;

  Trim trim = kPrinter.trims.front();
  Paper paper = Paper::kWhite;
  std::optional<double> margin;
  std::optional<double> inside_margin;
  std::optional<int> per_page;
  std::optional<int> answers_per_page;
  bool large_print = false;
  bool worksheet = false;

  std::string cover_text;
  print::Colour cover_colour = {0.08, 0.24, 0.36};

  uint64_t seed = 1;
  /// The corpus that records which book has which puzzles, or empty.
  std::string corpus;
  std::vector<Section> sections;
};

template <class... Pieces>
[[noreturn]] void refuse(const Pieces&... pieces) {
  throw Refusal(cat(pieces...));
}

/// Throws an Error that names the line of any fault. Paths in it are relative to the recipe.
Recipe read_recipe(const std::string& path);

}  // namespace gridsmith::internal::book
