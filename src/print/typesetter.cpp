#include "print/typesetter.h"

#include <algorithm>
#include <map>
#include <tuple>

#include <absl/strings/str_format.h>

#include "core/text.h"
#include "print/glyphs.h"

#ifdef GRIDSMITH_SANITIZE
// Fontconfig holds its configuration through offsets, which LeakSanitizer takes for leaks, and
// Cairo 1.16 does lose a small array in a PDF with a CJK font.
extern "C" const char* __lsan_default_suppressions() { return "leak:libfontconfig\nleak:libcairo"; }
extern "C" const char* __lsan_default_options() { return "print_suppressions=0"; }
#endif

namespace gridsmith::internal::print {
namespace {

using LayoutPtr = std::shared_ptr<PangoLayout>;

/// Fontconfig adds the installed fonts of other scripts after these.
constexpr const char* kFamilies = "Lato, Noto Sans, sans-serif";

LayoutPtr make_layout(PangoContext* context, std::string_view text, const Font& font) {
  const std::string whole(text);
  if (g_utf8_validate_len(whole.c_str(), whole.size(), nullptr) == 0) {
    fail("text to be printed must be UTF-8, with no NUL in it");
  }
  LayoutPtr layout(pango_layout_new(context), g_object_unref);
  PangoFontDescription* face = pango_font_description_new();
  pango_font_description_set_family_static(face, kFamilies);
  pango_font_description_set_weight(face, static_cast<PangoWeight>(font.weight));
  pango_font_description_set_absolute_size(face, font.size * PANGO_SCALE);
  pango_layout_set_font_description(layout.get(), face);
  pango_font_description_free(face);

  PangoAttrList* as_typed = pango_attr_list_new();
  pango_attr_list_insert(as_typed, pango_attr_font_features_new("liga 0"));
  pango_attr_list_insert(as_typed, pango_attr_insert_hyphens_new(FALSE));
  pango_layout_set_attributes(layout.get(), as_typed);
  pango_attr_list_unref(as_typed);
  pango_layout_set_text(layout.get(), whole.c_str(), -1);
  return layout;
}

/// Pango would print a box of hexadecimal digits in place of a missing glyph.
void require_glyphs(const Glyphs& glyphs) {
  for (const GSList* run = glyphs.line->runs; run != nullptr; run = run->next) {
    const PangoGlyphString& string = *static_cast<const PangoLayoutRun*>(run->data)->glyphs;
    for (const PangoGlyphInfo& info : std::span(string.glyphs, string.num_glyphs)) {
      if ((info.glyph & PANGO_GLYPH_UNKNOWN_FLAG) == 0) continue;
      fail("no installed font has the character ",
           absl::StrFormat("U+%04X", info.glyph & ~PANGO_GLYPH_UNKNOWN_FLAG), " in \"",
           pango_layout_get_text(glyphs.layout.get()),
           "\": install one that has (on Debian, fonts-noto-core for most scripts, fonts-noto-cjk "
           "for Chinese, Japanese and Korean, fonts-symbola for symbols)");
    }
  }
}

Box in_points(const PangoRectangle& box) {
  return {pango_units_to_double(box.x), pango_units_to_double(box.y),
          pango_units_to_double(box.width), pango_units_to_double(box.height)};
}

TextLine set_line(const LayoutPtr& layout, PangoLayoutLine* line, const Font& font) {
  const Glyphs glyphs{layout, line};
  require_glyphs(glyphs);
  PangoRectangle ink;
  PangoRectangle logical;
  pango_layout_line_get_extents(line, &ink, &logical);
  return {std::make_shared<Glyphs>(glyphs), font.size, font.colour, in_points(logical).width,
          in_points(ink)};
}

}  // namespace

struct Typesetter::State {
  std::shared_ptr<PangoContext> context;
  /// A book sets the same few digits many thousands of times.
  std::map<std::tuple<double, Weight, std::string>, TextLine> known;
};

Typesetter::Typesetter(const std::string& language) : state_(std::make_unique<State>()) {
  PangoContext* context = pango_font_map_create_context(pango_cairo_font_map_get_default());
  state_->context.reset(context, g_object_unref);
  // Neither the locale nor a screen's pixels may move a letter.
  pango_context_set_language(context, pango_language_from_string(language.c_str()));
  pango_context_set_round_glyph_positions(context, FALSE);
  cairo_font_options_t* options = cairo_font_options_create();
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(context, options);
  cairo_font_options_destroy(options);
}

Typesetter::~Typesetter() = default;

TextLine Typesetter::line(std::string_view text, const Font& font) {
  std::string unbroken(text);
  std::replace(unbroken.begin(), unbroken.end(), '\n', ' ');
  TextLine& known = state_->known[{font.size, font.weight, unbroken}];
  if (!known.glyphs) {
    const LayoutPtr layout = make_layout(state_->context.get(), unbroken, font);
    pango_layout_set_single_paragraph_mode(layout.get(), TRUE);
    known = set_line(layout, pango_layout_get_line_readonly(layout.get(), 0), font);
  }
  known.colour = font.colour;
  return known;
}

std::vector<Picture> Typesetter::lines(std::string_view text, const Font& font, double width,
                                       Align align) {
  const LayoutPtr layout = make_layout(state_->context.get(), text, font);
  pango_layout_set_width(layout.get(), pango_units_from_double(width));
  pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
  std::vector<Picture> rows;
  for (const GSList* next = pango_layout_get_lines_readonly(layout.get()); next != nullptr;
       next = next->next) {
    auto* line = static_cast<PangoLayoutLine*>(next->data);
    const int side = static_cast<int>(align);
    const int halves = line->resolved_dir == PANGO_DIRECTION_RTL ? 2 - side : side;
    Picture& row = rows.emplace_back(Picture{width, font.leading()});
    row.write(set_line(layout, line, font),
              {halves * width / 2, (font.leading() + font.cap_height()) / 2},
              static_cast<Align>(halves));
  }
  return rows;
}

Picture Typesetter::paragraph(std::string_view text, const Font& font, double width, Align align) {
  Picture block{width};
  for (Picture& row : lines(text, font, width, align)) block.append(std::move(row));
  return block;
}

Picture Typesetter::headline(std::string_view text, Font font, double least, Point room) {
  // The width and the number of lines when no word is broken.
  const auto wrapped = [&](double width) {
    const LayoutPtr layout = make_layout(state_->context.get(), text, font);
    pango_layout_set_width(layout.get(), pango_units_from_double(width));
    PangoRectangle logical;
    pango_layout_get_extents(layout.get(), nullptr, &logical);
    return std::pair(in_points(logical).width, pango_layout_get_line_count(layout.get()));
  };
  const auto fits = [&](double width, double count) {
    const auto [widest, rows] = wrapped(width);
    return widest <= width && rows <= count;
  };
  while (font.size > least && !fits(room.x, room.y / font.leading())) {
    font.size = std::max(least, font.size - 2);
  }
  const int count = wrapped(room.x).second;
  double width = room.x;
  while (count > 1 && width > room.x / 2 && fits(0.95 * width, count)) width *= 0.95;
  Picture block{room.x};
  block.append(paragraph(text, font, width, Align::kCentre), 0, Align::kCentre);
  return block;
}

}  // namespace gridsmith::internal::print
