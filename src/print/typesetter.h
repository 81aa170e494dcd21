#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "print/picture.h"

namespace gridsmith::internal::print {

enum class Weight { kLight = 300, kRegular = 400, kBold = 700, kHeavy = 900 };

/// What type is for. Each use may have a family of its own.
enum class Face { kText, kDisplay, kDigits };

/// The names of installed families.
struct Families {
  std::string text = "Lato";
  std::string display = "Lato";
  std::string digits = "Lato";
};

struct Font {
  double size = 10;
  Weight weight = Weight::kRegular;
  Colour colour = kBlack;
  Face face = Face::kText;
  bool italic = false;

  /// About the height of capitals.
  double cap_height() const { return 0.72 * size; }
  /// From one baseline to the next. Headings are set tighter than text.
  double leading() const { return (size > 20 ? 1.2 : 1.42) * size; }
};

/// Part of a paragraph, which may stand out from its font.
struct Span {
  std::string text;
  bool bold = false;
  bool italic = false;
};

/// Throws an Error that names `family` unless it is installed.
void require_family(const std::string& family);

/// Sets text as it was typed, in any script: nothing in it is markup. Throws an Error for a family
/// that is missing, and for text that is not UTF-8 or that no installed font has as outlines. Use
/// it from one thread.
class Typesetter {
 public:
  /// Fonts of its own take a moment to load, but let it and its type pass between threads.
  enum class Fonts { kOfThread, kOwn };

  /// `language` is a tag such as "zh-cn". It chooses among a script's regional letter forms.
  explicit Typesetter(const std::string& language = "en", const Families& families = {},
                      Fonts fonts = Fonts::kOfThread);
  ~Typesetter();

  /// On one line, however long.
  TextLine line(std::string_view text, const Font& font);
  /// The same with its digits or capitals in the middle of a picture of no size.
  Picture centred(std::string_view text, const Font& font);
  /// Wrapped to `width`, one picture a line. Text that runs from right to left swaps the sides.
  std::vector<Picture> lines(std::span<const Span> spans, const Font& font, double width,
                             Align align = Align::kLeft);
  std::vector<Picture> lines(std::string_view text, const Font& font, double width,
                             Align align = Align::kLeft);
  Picture paragraph(std::string_view text, const Font& font, double width,
                    Align align = Align::kLeft);
  /// In lines of even length, in the largest size from font.size down to `least` that breaks no
  /// word and fits `room`.
  Picture headline(std::string_view text, Font font, double least, Point room,
                   Align align = Align::kCentre);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace gridsmith::internal::print
