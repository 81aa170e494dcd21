#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>

#include "book/fault.h"
#include "book/headings.h"
#include "book/markdown.h"
#include "book/printer.h"
#include "book/theme.h"
#include "core/text.h"
#include "core/wording.h"
#include "print/figure.h"

namespace gridsmith::internal::book {

class Keys;

inline constexpr std::array kPuzzlesPerPage = {1, 2, 4, 6};
inline constexpr std::array kAnswersPerPage = {1, 2, 4, 6, 9, 12, 16, 20};

// The values of keys, each list with the default first.
inline constexpr std::array kThemeNames = {"modern", "classic", "children"};
inline constexpr std::array kPaperNames = {"white", "cream"};
inline constexpr std::array kArtAreaNames = {"front", "window", "wrap"};

/// By Stroke.
inline constexpr std::array kStrokeKeys = {"thin", "medium", "bold"};

using Art = std::shared_ptr<const print::Artwork>;

struct CoverLook {
  enum class ArtArea { kFront, kWindow, kWrap };

  std::string text;
  std::optional<print::Colour> colour;
  std::optional<print::Colour> accent;
  Art art;
  ArtArea art_area = ArtArea::kFront;
  /// False where the art has its own lettering.
  bool titles = true;
  bool lists_sections = false;
};

/// All of a recipe that changes no puzzle. Lengths are in inches; what is empty is chosen to suit.
struct Look {
  /// Its number in a series.
  std::optional<int> volume;
  std::string publisher;
  std::string isbn;
  std::optional<int> year;
  std::optional<std::string> copyright;

  std::string language = "en";
  Headings headings;
  /// Replacements for a kind's rules, by its name.
  std::map<std::string, std::string> rules;

  const Theme* theme = &kModernTheme;
  print::Families fonts = {"", "", ""};
  /// In points, by Stroke.
  std::array<std::optional<double>, 3> line_widths;
  std::optional<bool> shapes;
  Art logo;
  /// The theme's own mark, where there is no logo.
  bool has_emblem = true;

  std::optional<Markdown> dedication;
  std::optional<Markdown> introduction;
  std::optional<Markdown> about;
  std::optional<bool> lessons;
  bool hints = false;

  const PrinterRules* printer = &kPrinter;
  Trim trim = kPrinter.trims.front();
  Paper paper = Paper::kWhite;
  std::optional<double> margin;
  std::optional<double> inside_margin;
  std::optional<int> per_page;
  std::optional<int> answers_per_page;
  bool large_print = false;
  bool worksheet = false;

  CoverLook cover;

  /// Whether steps are told for a kind. Rules that are replaced in a language without a
  /// translation would stand beside English ones.
  bool explains(const Kind& kind) const;
};

Look read_look(Keys& keys);

print::Typesetter typesetter_for(
    const Look& look, print::Typesetter::Fonts source = print::Typesetter::Fonts::kOfThread);
print::FigureStyle figure_style(const Look& look);
/// Of rules and steps.
Wording wording_for(const Look& look);

}  // namespace gridsmith::internal::book
