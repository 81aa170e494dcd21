#pragma once

#include <boost/preprocessor/seq/for_each.hpp>
#include <boost/preprocessor/stringize.hpp>
#include <boost/preprocessor/variadic/to_seq.hpp>
#include <cairo-pdf.h>
#include <cairo-ps.h>
#include <cairo-svg.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <gio/gio.h>
#include <librsvg/rsvg.h>
#include <pango/pangocairo.h>

// These libraries bring forty more with them, and linked they would be most of the time that any
// program takes to start. So each is loaded by the first call into it. In this namespace, every
// name listed below stands for the library's function; the linker names any that is left out.
namespace gridsmith::internal::print {

struct Library {
  const char* file;
  /// Debian's name for it.
  const char* package;

  /// Throws an Error if the library is absent or too old.
  void* function(const char* name) const;
};

inline constexpr Library kCairo = {"libcairo.so.2", "libcairo2"};
inline constexpr Library kPango = {"libpangocairo-1.0.so.0", "libpangocairo-1.0-0"};
inline constexpr Library kGlib = {"libgio-2.0.so.0", "libglib2.0-0"};
inline constexpr Library kPixbuf = {"libgdk_pixbuf-2.0.so.0", "libgdk-pixbuf-2.0-0"};
inline constexpr Library kRsvg = {"librsvg-2.so.2", "librsvg2-2"};

// An object that converts to a pointer to a function can be called like one.
// NOLINTBEGIN(bugprone-macro-parentheses): the name is declared here.
#define GRIDSMITH_LOAD_ONE(unused, library, name)                              \
  inline constexpr struct BOOST_PP_CAT(Loads_, name) {                         \
    using Pointer = decltype(&::name);                                         \
    operator Pointer() const {                                                 \
      static void* const found = (library).function(BOOST_PP_STRINGIZE(name)); \
      return reinterpret_cast<Pointer>(found);                                 \
    }                                                                          \
  } name;
// NOLINTEND(bugprone-macro-parentheses)
#define GRIDSMITH_LOAD(library, ...) \
  BOOST_PP_SEQ_FOR_EACH(GRIDSMITH_LOAD_ONE, library, BOOST_PP_VARIADIC_TO_SEQ(__VA_ARGS__))

GRIDSMITH_LOAD(kCairo, cairo_arc, cairo_close_path, cairo_create, cairo_destroy,
               cairo_fill_preserve, cairo_font_options_create, cairo_font_options_destroy,
               cairo_font_options_set_antialias, cairo_font_options_set_hint_metrics,
               cairo_font_options_set_hint_style, cairo_get_source, cairo_get_target,
               cairo_image_surface_create, cairo_image_surface_get_data,
               cairo_image_surface_get_height, cairo_image_surface_get_width, cairo_line_to,
               cairo_move_to, cairo_new_path, cairo_paint, cairo_pattern_set_extend,
               cairo_pattern_set_filter, cairo_pdf_surface_create_for_stream,
               cairo_pdf_surface_restrict_to_version, cairo_pdf_surface_set_metadata,
               cairo_pdf_surface_set_size, cairo_ps_surface_create_for_stream,
               cairo_ps_surface_set_eps, cairo_restore, cairo_rotate, cairo_save, cairo_scale,
               cairo_set_line_cap, cairo_set_line_join, cairo_set_line_width, cairo_set_source_rgb,
               cairo_set_source_surface, cairo_status, cairo_status_to_string,
               cairo_stroke_preserve, cairo_surface_destroy, cairo_surface_finish,
               cairo_surface_flush, cairo_surface_get_type, cairo_surface_mark_dirty,
               cairo_surface_set_mime_data, cairo_surface_show_page, cairo_surface_status,
               cairo_surface_write_to_png_stream, cairo_svg_surface_create_for_stream,
               cairo_svg_surface_set_document_unit, cairo_translate)

GRIDSMITH_LOAD(kPango, pango_attr_font_features_new, pango_attr_insert_hyphens_new,
               pango_attr_list_insert, pango_attr_list_new, pango_attr_list_unref,
               pango_attr_style_new, pango_attr_weight_new, pango_cairo_context_set_font_options,
               pango_cairo_font_map_get_default, pango_cairo_font_map_new,
               pango_cairo_show_layout_line, pango_context_set_language,
               pango_context_set_round_glyph_positions, pango_font_description_free,
               pango_font_description_new, pango_font_description_set_absolute_size,
               pango_font_description_set_family, pango_font_description_set_weight,
               pango_font_family_get_name, pango_font_map_create_context,
               pango_font_map_list_families, pango_language_from_string, pango_layout_get_extents,
               pango_layout_get_line_count, pango_layout_get_line_readonly,
               pango_layout_get_lines_readonly, pango_layout_get_text,
               pango_layout_line_get_extents, pango_layout_new, pango_layout_set_attributes,
               pango_layout_set_font_description, pango_layout_set_single_paragraph_mode,
               pango_layout_set_text, pango_layout_set_width, pango_layout_set_wrap,
               pango_units_from_double, pango_units_to_double)

GRIDSMITH_LOAD(kGlib, g_error_free, g_file_new_for_path, g_free, g_match_info_fetch_pos,
               g_match_info_free, g_match_info_matches, g_match_info_next,
               g_memory_input_stream_new_from_data, g_object_unref, g_regex_match_full, g_regex_new,
               g_regex_unref, g_uri_unescape_string, g_utf8_get_char, g_utf8_make_valid,
               g_utf8_offset_to_pointer, g_utf8_validate_len)

GRIDSMITH_LOAD(kPixbuf, gdk_pixbuf_apply_embedded_orientation, gdk_pixbuf_get_height,
               gdk_pixbuf_get_n_channels, gdk_pixbuf_get_rowstride, gdk_pixbuf_get_width,
               gdk_pixbuf_loader_close, gdk_pixbuf_loader_get_pixbuf,
               gdk_pixbuf_loader_new_with_type, gdk_pixbuf_loader_write, gdk_pixbuf_read_pixels)

GRIDSMITH_LOAD(kRsvg, rsvg_handle_get_intrinsic_dimensions,
               rsvg_handle_get_intrinsic_size_in_pixels, rsvg_handle_new_from_stream_sync,
               rsvg_handle_render_document, rsvg_handle_set_dpi)

}  // namespace gridsmith::internal::print
