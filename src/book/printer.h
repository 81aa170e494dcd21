#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// Printers' rules for paperbacks. Lengths are in inches unless points are named.
namespace gridsmith::internal::book {

enum class Paper { kWhite, kCream };

struct Trim {
  std::string_view name;
  double width = 0;
  double height = 0;
  /// At KDP, on white paper and on cream.
  int most_pages = 0;
  int most_cream_pages = 0;
};

inline constexpr std::array<Trim, 18> kTrims = {{{"8.5x11", 8.5, 11, 590, 550},
                                                 {"5x8", 5, 8, 828, 776},
                                                 {"5.06x7.81", 5.06, 7.81, 828, 776},
                                                 {"5.25x8", 5.25, 8, 828, 776},
                                                 {"5.5x8.5", 5.5, 8.5, 828, 776},
                                                 {"6x9", 6, 9, 828, 776},
                                                 {"6.14x9.21", 6.14, 9.21, 828, 776},
                                                 {"6.69x9.61", 6.69, 9.61, 828, 776},
                                                 {"7x10", 7, 10, 828, 776},
                                                 {"7.44x9.69", 7.44, 9.69, 828, 776},
                                                 {"7.5x9.25", 7.5, 9.25, 828, 776},
                                                 {"8x10", 8, 10, 828, 776},
                                                 {"8.25x6", 8.25, 6, 800, 750},
                                                 {"8.25x8.25", 8.25, 8.25, 800, 750},
                                                 {"8.5x8.5", 8.5, 8.5, 590, 550},
                                                 {"Letter", 8.5, 11, 590, 550},
                                                 {"A4", 210 / 25.4, 297 / 25.4, 780, 730},
                                                 {"A5", 148 / 25.4, 210 / 25.4, 828, 776}}};

struct InsideMargin {
  int most_pages = 0;
  double least = 0;
};

inline constexpr std::array<InsideMargin, 5> kKdpInsideMargins = {
    {{150, 0.375}, {300, 0.5}, {500, 0.625}, {700, 0.75}, {828, 0.875}}};
inline constexpr std::array<InsideMargin, 1> kIngramInsideMargins = {{{1200, 0.5}}};

/// The defaults are Amazon KDP's.
struct PrinterRules {
  std::string_view name = "kdp";
  std::string_view title = "Amazon KDP";
  std::span<const Trim> trims = kTrims;
  std::span<const InsideMargin> inside_margins = kKdpInsideMargins;
  double outer_margin = 0.25;
  int fewest_pages = 24;
  /// By Paper, where the trim makes no difference.
  std::optional<std::array<int, 2>> most_pages_of_any_trim;
  /// At the end of the book. The printer would otherwise add them, and thicken the spine.
  int blank_last_pages = 0;

  double type_points = 7;
  double large_type_points = 16;
  double line_points = 0.75;
  double lightest_grey = 0.1;
  double image_dpi = 300;
  /// The interior in black ink alone, and the cover in CMYK.
  bool takes_pdf_x = false;
  /// The sum of a CMYK cover's four inks.
  double most_ink = 4;

  double bleed = 0.125;
  /// By Paper.
  std::array<double, 2> spine_per_page = {0.002252, 0.0025};
  /// Whether that is only close to what the printer's own template gives.
  bool spine_is_estimate = false;
  int fewest_pages_for_spine_text = 80;
  double spine_clearance = 0.0625;
  double barcode_width = 2;
  double barcode_height = 1.2;
  double barcode_inset = 0.25;
};

inline constexpr PrinterRules kPrinter;
inline constexpr PrinterRules kIngram = {.name = "ingram",
                                         .title = "IngramSpark",
                                         .inside_margins = kIngramInsideMargins,
                                         .outer_margin = 0.5,
                                         .fewest_pages = 18,
                                         .most_pages_of_any_trim = {{1200, 1050}},
                                         .blank_last_pages = 2,
                                         .takes_pdf_x = true,
                                         .most_ink = 2.4,
                                         .spine_per_page = {0.002097, 0.002247},
                                         .spine_is_estimate = true,
                                         .fewest_pages_for_spine_text = 48};

inline constexpr std::array kPrinters = {&kPrinter, &kIngram};

/// Throws an Error that lists the names.
const PrinterRules& find_printer(std::string_view name);

/// A name from the table, or any "WIDTHxHEIGHT" in inches or ending in "mm". Throws an Error for
/// anything else.
Trim parse_trim(std::string_view text);

/// Not counting the printer's blank_last_pages.
int most_pages(const PrinterRules& printer, const Trim& trim, Paper paper);
double least_inside_margin(const PrinterRules& printer, int pages);

}  // namespace gridsmith::internal::book
