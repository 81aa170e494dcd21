#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "print/picture.h"

namespace gridsmith::internal::print {

enum class Weight { kLight = 300, kRegular = 400, kBold = 700, kHeavy = 900 };

struct Font {
  double size = 10;
  Weight weight = Weight::kRegular;
  Colour colour = kBlack;

  /// The height of digits and capitals.
  double cap_height() const { return 0.72 * size; }
  /// From one baseline to the next. Headings are set tighter than text.
  double leading() const { return (size > 20 ? 1.2 : 1.42) * size; }
};

/// Sets text as it was typed, in any script: nothing in it is markup. Throws an Error for text
/// that is not UTF-8 or that no installed font can print. Use it from one thread.
class Typesetter {
 public:
  /// `language` is a tag such as "zh-cn". It chooses among a script's regional letter forms.
  explicit Typesetter(const std::string& language = "en");
  ~Typesetter();

  /// On one line, however long.
  TextLine line(std::string_view text, const Font& font);
  /// Wrapped to `width`, one picture a line. Text that runs from right to left swaps the sides.
  std::vector<Picture> lines(std::string_view text, const Font& font, double width,
                             Align align = Align::kLeft);
  Picture paragraph(std::string_view text, const Font& font, double width,
                    Align align = Align::kLeft);
  /// Centred in lines of even length, in the largest size from font.size down to `least` that
  /// breaks no word and fits `room`.
  Picture headline(std::string_view text, Font font, double least, Point room);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace gridsmith::internal::print
