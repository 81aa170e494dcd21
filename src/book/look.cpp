#include "book/look.h"

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>

#include "book/keys.h"
#include "kinds/registry.h"
#include "records/translation.h"

namespace gridsmith::internal::book {
namespace {

/// The place among `names` of the one that the node has, in any letter case.
size_t choice_among(Node node, std::span<const char* const> names) {
  const auto found = std::ranges::find(names, lower_case(as_text(node)));
  if (found == names.end()) fail("must be \"", absl::StrJoin(names, "\" or \""), "\"");
  return found - names.begin();
}

Paper as_paper(Node node) { return static_cast<Paper>(choice_among(node, kPaperNames)); }

const Theme* as_theme(Node node) {
  return std::array{&kModernTheme, &kClassicTheme,
                    &kChildrenTheme}[choice_among(node, kThemeNames)];
}

Art art_at(Node node, const Keys& keys) { return print::read_artwork(keys.path_at(node)); }

/// A mistyped ISBN cannot be mended once it is printed.
std::string as_isbn(Node node) {
  std::string typed = as_text_or_number(node);
  std::string digits = lower_case(typed);
  std::erase_if(digits, [](char c) { return c == '-' || c == ' '; });
  const bool is_old = digits.size() == 10;
  const bool ends_in_ten = is_old && digits.back() == 'x';
  if ((!is_old && digits.size() != 13) ||
      !std::all_of(digits.begin(), digits.end() - (ends_in_ten ? 1 : 0), absl::ascii_isdigit)) {
    fail("must be 13 digits, or the older 10, with or without hyphens");
  }
  int sum = 0;
  for (int place = 0; place < std::ssize(digits); ++place) {
    sum += (digits[place] == 'x' ? 10 : digits[place] - '0') *
           (is_old ? 10 - place : 1 + 2 * (place % 2));
  }
  if (sum % (is_old ? 11 : 10) != 0)
    fail("the last digit of ", typed, " does not fit the others: one is mistyped");
  return typed;
}

print::Colour as_colour(Node node) {
  const std::string text = as_text(node);
  uint32_t bits = 0;
  if (text.size() != 7 || text[0] != '#' ||
      !std::all_of(text.begin() + 1, text.end(), absl::ascii_isxdigit) ||
      !absl::SimpleHexAtoi(text.substr(1), &bits)) {
    fail("must be written as \"#rrggbb\"");
  }
  const auto part = [&](unsigned shift) { return ((bits >> shift) & 255U) / 255.0; };
  return {part(16), part(8), part(0)};
}

void read_headings(Keys& keys, Look& look) {
  for (const std::string& key : look.headings.keys()) {
    keys.with(key, [&](Node node) { look.headings.replace(key, as_text(node)); });
  }
}

void read_rules(Keys& keys, Look& look) {
  for (const Kind* kind : all_kinds()) {
    const std::string name(kind->name);
    keys.with(name, [&](Node node) { look.rules[name] = as_text(node); });
  }
}

void read_fonts(Keys& keys, print::Families& fonts) {
  const auto as_family = [](Node node) {
    print::require_family(as_text(node));
    return as_text(node);
  };
  keys.read("text", fonts.text, as_family);
  keys.read("headings", fonts.display, as_family);
  keys.read("digits", fonts.digits, as_family);
}

void read_lines(Keys& keys, Look& look) {
  auto* width = look.line_widths.begin();
  for (const char* stroke : kStrokeKeys) keys.read(stroke, *width++, number_in<double>({0.25, 6}));
  keys.revisit("bold", [&](Node) {
    const auto [thin, medium, bold] = look.line_widths;
    if (*bold < 1.5 * thin.value_or(0.75))
      fail("must be at least 1.5 times thin, or boxes and cages could not be seen");
  });
}

void read_pages(Keys& keys, Look& look) {
  keys.read_markdown("dedication", look.dedication);
  keys.read_markdown("introduction", look.introduction);
  keys.read_markdown("about", look.about);
}

void read_cover(Keys& keys, CoverLook& cover) {
  keys.read("text", cover.text, as_text);
  keys.read("colour", cover.colour, as_colour);
  keys.read("accent", cover.accent, as_colour);
  keys.read("art", cover.art, [&](Node node) { return art_at(node, keys); });
  keys.read("art_area", cover.art_area, [](Node node) {
    return static_cast<CoverLook::ArtArea>(choice_among(node, kArtAreaNames));
  });
  keys.read("titles", cover.titles, as_flag);
  keys.read("sections", cover.lists_sections, as_flag);
}

void read_imprint(Keys& keys, Look& look) {
  keys.read("volume", look.volume, number_in<int64_t>({1, 999}));
  keys.read("publisher", look.publisher, as_text);
  keys.read("isbn", look.isbn, as_isbn);
  keys.read("year", look.year, number_in<int64_t>({1900, 9999}));
  keys.read("copyright", look.copyright, as_text);
  keys.with("logo", [&](Node node) {
    look.has_emblem = node.value_exact<bool>().value_or(false);
    if (!node.is_boolean() && lower_case(as_text(node)) != "none") look.logo = art_at(node, keys);
  });
}

void read_format(Keys& keys, Look& look) {
  keys.read("printer", look.printer, [](Node node) { return &find_printer(as_text(node)); });
  keys.read("trim", look.trim, [](Node node) { return parse_trim(as_text(node)); });
  keys.read("paper", look.paper, as_paper);
  keys.read("margin", look.margin, number_in<double>({0, 3}));
  keys.read("inside_margin", look.inside_margin, number_in<double>({0, 3}));
  keys.read("per_page", look.per_page, one_of(kPuzzlesPerPage));
  keys.read("answers_per_page", look.answers_per_page, one_of(kAnswersPerPage));
  keys.read("large_print", look.large_print, as_flag);
  keys.read("worksheet", look.worksheet, as_flag);
}

}  // namespace

bool Look::explains(const Kind& kind) const {
  return headings.is_translated() || !rules.contains(std::string(kind.name));
}

Look read_look(Keys& keys) {
  Look look;
  read_imprint(keys, look);
  read_format(keys, look);
  keys.read("language", look.language, as_text);
  look.headings = Headings(look.language);
  keys.read("theme", look.theme, as_theme);
  keys.read("shapes", look.shapes, as_flag);
  keys.read("lessons", look.lessons, as_flag);
  keys.read("hints", look.hints, as_flag);
  keys.within("fonts", [&](Keys& inner) { read_fonts(inner, look.fonts); });
  keys.within("lines", [&](Keys& inner) { read_lines(inner, look); });
  keys.within("pages", [&](Keys& inner) { read_pages(inner, look); });
  keys.within("headings", [&](Keys& inner) { read_headings(inner, look); });
  keys.within("rules", [&](Keys& inner) { read_rules(inner, look); });
  keys.within("cover", [&](Keys& inner) { read_cover(inner, look.cover); });
  return look;
}

print::Typesetter typesetter_for(const Look& look, print::Typesetter::Fonts source) {
  const char* usual = look.large_print ? look.theme->large_print_family : look.theme->family;
  print::Families fonts = look.fonts;
  if (fonts.text.empty()) fonts.text = usual;
  if (fonts.display.empty()) fonts.display = fonts.text;
  if (fonts.digits.empty()) fonts.digits = fonts.text;
  return print::Typesetter(look.language, fonts, source);
}

print::FigureStyle figure_style(const Look& look) {
  return {.line_widths = look.line_widths,
          .large_print = look.large_print,
          .shapes = look.shapes.value_or(look.theme->is_for_children),
          .for_press = true};
}

Wording wording_for(const Look& look) {
  const Wording& wording = language_wording(look.language);
  return look.theme->is_for_children ? with_plain_cells(wording, look.language) : wording;
}

}  // namespace gridsmith::internal::book
