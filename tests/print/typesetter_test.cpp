#include "print/typesetter.h"

#include <gmock/gmock.h>

#include "gridsmith/error.h"

namespace gridsmith::internal::print {
namespace {

TEST(Typesetter, RefusesWhatItCannotPrint) {
  Typesetter type;
  EXPECT_THAT([&] { type.line("a \U0010FFF0", {}); },
              ::testing::ThrowsMessage<Error>(::testing::HasSubstr("U+10FFF0")));
  EXPECT_THROW(type.line("caf\xe9", {}), Error);
}

TEST(Typesetter, WrapsAnyTextWithinItsWidth) {
  Typesetter type;
  for (const std::string& text : {std::string(90, 'W'), std::string("one two three four five six"),
                                  std::string("אחת שתיים שלוש ארבע חמש שש שבע")}) {
    for (const Picture& block :
         {type.paragraph(text, {14}, 100), type.headline(text, {40}, 14, {100, 60})}) {
      EXPECT_GT(block.marks.size(), 1);
      for (const Mark& mark : block.marks) {
        EXPECT_TRUE((Box{0, 0, 100, block.height}.inset(-1).contains(ink_box(mark)))) << text;
      }
    }
  }
}

TEST(Typesetter, StartsRightToLeftTextAtTheRight) {
  EXPECT_NEAR(ink_box(Typesetter().paragraph("שלום", {14}, 200).marks.at(0)).right(), 200, 2);
}

}  // namespace
}  // namespace gridsmith::internal::print
