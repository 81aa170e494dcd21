#include "kinds/futoshiki/canonical.h"

namespace gridsmith::internal::futoshiki {
namespace {

/// Reads a puzzle as one of its images, without making it.
struct Image {
  int side;
  const uint8_t* givens;
  const SignMap* signs;
  /// The directions in the puzzle that are rightwards and downwards in the image.
  int across;
  int down;
  bool inverted;

  /// The given of a cell of the image, and its signs to the right and below.
  int code(int row, int col) const {
    const auto offset = [&](int direction, int distance) {
      return (direction % 2 == 0 ? distance - (side - 1) : distance) * step(direction, side);
    };
    const int cell = offset(across, col) + offset(down, row);
    const int larger = 2 * int{signs->below(across).has(cell)} + int{signs->below(down).has(cell)};
    const int smaller = 2 * int{signs->above(across).has(cell)} + int{signs->above(down).has(cell)};
    const int given = givens[cell];
    if (!inverted) return 16 * given + 4 * larger + smaller;
    return 16 * (given == 0 ? 0 : side + 1 - given) + 4 * smaller + larger;
  }

  bool operator<(const Image& other) const {
    for (int row = 0; row < side; ++row) {
      for (int col = 0; col < side; ++col) {
        if (const int lead = code(row, col) - other.code(row, col); lead != 0) return lead < 0;
      }
    }
    return false;
  }
};

}  // namespace

std::string least_image(int side, const latin::Givens& givens, const SignMap& signs) {
  Image least = {side, givens.data(), &signs, kRight, kDown, false};
  for (int variant = 0; variant < 16; ++variant) {
    const int across = variant % 4;
    const int down = (across < kUp ? kUp : kLeft) + variant / 4 % 2;
    if (across == kRight && down == kDown && variant < 8) continue;
    least = std::min(least, {side, givens.data(), &signs, across, down, variant >= 8});
  }
  std::string bytes(2 * side * side, 0);
  for (int row = 0, at = 0; row < side; ++row) {
    for (int col = 0; col < side; ++col) {
      const int code = least.code(row, col);
      bytes[at++] = static_cast<char>(code / 16);
      bytes[at++] = static_cast<char>(code % 16);
    }
  }
  return bytes;
}

}  // namespace gridsmith::internal::futoshiki
