#include "notation/glyphs.h"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include <absl/strings/ascii.h>

#include "core/text.h"

namespace gridsmith::internal {
namespace {

constexpr size_t kTabWidth = 8;

constexpr auto kLikenesses =
    std::to_array<std::pair<std::string_view, char>>({{"∧⋀˄Λ", '^'},
                                                      {"∨⋁˅", 'v'},
                                                      {"·•⋅", '.'},
                                                      {"\u00A0\u2007\u202F", ' '},
                                                      {"│┃║", '|'},
                                                      {"─━═", '-'},
                                                      {"┌┬┐├┼┤└┴┘┏┳┓┣╋┫┗┻┛╔╦╗╠╬╣╚╩╝", '+'}});

bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

char likeness(std::string_view character) {
  for (const auto& [family, plain] : kLikenesses) {
    if (character.size() > 1 && family.find(character) != std::string_view::npos) return plain;
  }
  return '?';
}

}  // namespace

std::string plain_columns(std::string_view line) {
  std::string columns;
  while (!line.empty()) {
    size_t length = 1;
    if (line.front() == '\t') {
      columns.append(kTabWidth - columns.size() % kTabWidth, ' ');
    } else if (absl::ascii_isascii(line.front())) {
      columns += line.front();
    } else {
      while (length < line.size() && continues_character(line[length])) ++length;
      columns += likeness(line.substr(0, length));
    }
    line.remove_prefix(length);
  }
  columns.erase(columns.find_last_not_of(' ') + 1);
  return columns;
}

bool has_word(std::string_view line) {
  int letters = 0;
  for (const char byte : line) {
    if (continues_character(byte)) continue;
    // These lead bytes are the world's scripts, without the block of arrows, wedges and boxes.
    const auto lead = static_cast<unsigned char>(byte);
    const bool letter = absl::ascii_isalpha(byte) ? !has_any({&byte, 1}, "vVxX")
                                                  : lead == 0xC3 || (lead >= 0xCE && lead != 0xE2);
    letters = letter ? letters + 1 : 0;
    if (letters == 2) return true;
  }
  return false;
}

std::string excerpt(std::string_view text) {
  constexpr size_t kShown = 40;
  std::string shown(text.substr(0, kShown));
  std::replace_if(shown.begin(), shown.end(), std::not_fn(absl::ascii_isprint), '?');
  return cat("'", shown, text.size() > kShown ? "...'" : "'");
}

}  // namespace gridsmith::internal
