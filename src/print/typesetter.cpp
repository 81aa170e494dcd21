#include "print/typesetter.h"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>

#include <absl/strings/match.h>
#include <absl/strings/str_format.h>

#include "core/text.h"
#include "print/glib.h"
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
constexpr const char* kOtherFamilies = ", Lato, Noto Sans, sans-serif";

PangoAttrList* attributes_of(std::span<const Span> spans, const Font& font) {
  PangoAttrList* list = pango_attr_list_new();
  // Old-style figures would bob up and down in a grid, and a narrow 1 reads as an l in "r1c1".
  pango_attr_list_insert(list, pango_attr_font_features_new("liga 0, lnum 1, tnum 1"));
  pango_attr_list_insert(list, pango_attr_insert_hyphens_new(FALSE));
  guint start = 0;
  for (const Span& span : spans) {
    const auto add = [&](PangoAttribute* attribute) {
      attribute->start_index = start;
      attribute->end_index = start + span.text.size();
      pango_attr_list_insert(list, attribute);
    };
    if (span.bold) {
      add(pango_attr_weight_new(font.weight < Weight::kBold ? PANGO_WEIGHT_BOLD
                                                            : PANGO_WEIGHT_HEAVY));
    }
    if (span.italic != font.italic) add(pango_attr_style_new(PANGO_STYLE_ITALIC));
    start += span.text.size();
  }
  return list;
}

[[noreturn]] void refuse_character(std::string_view fault, gunichar character, PangoLayout* layout,
                                   std::string_view remedy) {
  fail(fault, " has the character ", absl::StrFormat("U+%04X", character), " in \"",
       pango_layout_get_text(layout), "\"", remedy);
}

/// Pango would print a box of hexadecimal digits in place of a missing glyph, and a colour emoji as
/// a coarse, transparent image.
void require_outlines(const Glyphs& glyphs) {
  PangoLayout* layout = glyphs.layout.get();
  for (const GSList* next = glyphs.line->runs; next != nullptr; next = next->next) {
    const auto& run = *static_cast<const PangoLayoutRun*>(next->data);
    for (int index = 0; index < run.glyphs->num_glyphs; ++index) {
      const PangoGlyphInfo& info = run.glyphs->glyphs[index];
      if ((info.glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0) {
        refuse_character(
            "no installed font", info.glyph & ~PANGO_GLYPH_UNKNOWN_FLAG, layout,
            ": install one that has (on Debian, fonts-noto-core for most scripts, "
            "fonts-noto-cjk for Chinese, Japanese and Korean, fonts-symbola for symbols)");
      }
      if (info.attr.is_color == 0) continue;
      const char* text = pango_layout_get_text(layout) + run.item->offset;
      refuse_character(
          "a colour emoji font", g_utf8_get_char(text + run.glyphs->log_clusters[index]), layout,
          ", and printers take none of its 72 dpi transparent images: leave the emoji out");
    }
  }
}

Box in_points(const PangoRectangle& box) {
  return {pango_units_to_double(box.x), pango_units_to_double(box.y),
          pango_units_to_double(box.width), pango_units_to_double(box.height)};
}

TextLine set_line(const LayoutPtr& layout, PangoLayoutLine* line, const Font& font) {
  const Glyphs glyphs{layout, line};
  require_outlines(glyphs);
  PangoRectangle ink;
  PangoRectangle logical;
  pango_layout_line_get_extents(line, &ink, &logical);
  return {std::make_shared<Glyphs>(glyphs), font.size, font.colour, in_points(logical).width,
          in_points(ink)};
}

}  // namespace

void require_family(const std::string& family) {
  // Pango lists these as families, but they stand for no font in particular.
  for (const char* sort : {"sans", "serif", "monospace", "system-ui"}) {
    if (!absl::EqualsIgnoreCase(family, sort)) continue;
    fail("\"", family, "\" is a sort of font: name one family, such as \"Vollkorn\" or \"Lato\"");
  }
  PangoFontFamily** all = nullptr;
  int count = 0;
  pango_font_map_list_families(pango_cairo_font_map_get_default(), &all, &count);
  const bool is_installed = std::any_of(all, all + count, [&](PangoFontFamily* one) {
    return absl::EqualsIgnoreCase(pango_font_family_get_name(one), family);
  });
  const auto freed = freed_by(g_free, all);
  if (!is_installed) {
    fail("the font \"", family,
         "\" is not installed as a family: install it, or give a name that begins a line of "
         "`fc-list : family`");
  }
}

struct Typesetter::State {
  std::shared_ptr<PangoContext> context;
  /// By Face.
  std::array<std::string, 3> families;
  /// A book sets the same few digits many thousands of times.
  std::map<std::tuple<double, Weight, Face, bool, std::string>, TextLine> known;

  LayoutPtr layout_of(std::span<const Span> spans, const Font& font) const {
    std::string whole;
    for (const Span& span : spans) whole += span.text;
    if (g_utf8_validate_len(whole.c_str(), whole.size(), nullptr) == 0) {
      fail("text to be printed must be UTF-8, with no NUL in it");
    }
    LayoutPtr layout(pango_layout_new(context.get()), g_object_unref);
    PangoFontDescription* face = pango_font_description_new();
    pango_font_description_set_family(
        face, (families[static_cast<int>(font.face)] + kOtherFamilies).c_str());
    pango_font_description_set_weight(face, static_cast<PangoWeight>(font.weight));
    pango_font_description_set_absolute_size(face, font.size * PANGO_SCALE);
    pango_layout_set_font_description(layout.get(), face);
    pango_font_description_free(face);
    PangoAttrList* attributes = attributes_of(spans, font);
    pango_layout_set_attributes(layout.get(), attributes);
    pango_attr_list_unref(attributes);
    pango_layout_set_text(layout.get(), whole.c_str(), -1);
    return layout;
  }
};

Typesetter::Typesetter(const std::string& language, const Families& families, Fonts fonts)
    : state_(std::make_unique<State>()) {
  state_->families = {families.text, families.display, families.digits};
  for (const std::string& family : state_->families) require_family(family);
  const auto own = fonts == Fonts::kOwn ? owned_object(pango_cairo_font_map_new()) : nullptr;
  PangoContext* context =
      pango_font_map_create_context(own ? own.get() : pango_cairo_font_map_get_default());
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
  TextLine& known = state_->known[{font.size, font.weight, font.face, font.italic, unbroken}];
  if (!known.glyphs) {
    const LayoutPtr layout = state_->layout_of(std::array{Span{unbroken}}, font);
    pango_layout_set_single_paragraph_mode(layout.get(), TRUE);
    known = set_line(layout, pango_layout_get_line_readonly(layout.get(), 0), font);
  }
  known.colour = font.colour;
  return known;
}

Picture Typesetter::centred(std::string_view text, const Font& font) {
  Picture picture;
  picture.write(line(text, font), {0, -line("8", font).ink.centre().y}, Align::kCentre);
  return picture;
}

std::vector<Picture> Typesetter::lines(std::string_view text, const Font& font, double width,
                                       Align align) {
  return lines(std::array{Span{std::string(text)}}, font, width, align);
}

std::vector<Picture> Typesetter::lines(std::span<const Span> spans, const Font& font, double width,
                                       Align align) {
  const LayoutPtr layout = state_->layout_of(spans, font);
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

Picture Typesetter::headline(std::string_view text, Font font, double least, Point room,
                             Align align) {
  // The width and the number of lines when no word is broken.
  const auto wrapped = [&](double width) {
    const LayoutPtr layout = state_->layout_of(std::array{Span{std::string(text)}}, font);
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
  block.append(paragraph(text, font, width, align), 0, align);
  return block;
}

}  // namespace gridsmith::internal::print
