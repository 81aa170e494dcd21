#include "kinds/tilepaint/generator.h"

#include <algorithm>
#include <functional>

#include <png.h>

#include "engine/grade.h"
#include "kinds/tilepaint/support.h"
#include "pipeline/plan.h"
#include "proof/proof.h"

namespace gridsmith::internal::tilepaint {
namespace {

struct Drafted {
  PuzzlePtr puzzle;
  Picture cells;
};

/// The drafter's first puzzle, which must be unique and of the level asked for.
Drafted drafted(Request request) {
  request.kind = &kind();
  const Drafter drafter = plan_for(request).drafter;
  Random random(1);
  Budget budget;
  Drafted result;
  while (!result.puzzle)
    result.puzzle = drafter(random, budget).value_or(internal::Drafted{}).puzzle;
  const Solutions solutions = prove(result.puzzle->rules(), budget);
  EXPECT_EQ(solutions.size(), 1U);
  EXPECT_EQ(grade(result.puzzle->logic(), solutions.at(0), budget).level, request.level);
  for (const int tile : clues_of(result.puzzle).tiling.tiles()) {
    result.cells.push_back(solutions[0][tile]);
  }
  return result;
}

using Rgba = std::array<uint8_t, 4>;
constexpr Rgba kInk = {0, 0, 0, 255};
constexpr Rgba kClear = {0, 0, 0, 0};

std::string png_file(const testing::Scratch& scratch, Size size,
                     const std::function<Rgba(Cell)>& colour) {
  std::vector<Rgba> pixels(size.area());
  for (int pixel = 0; pixel < size.area(); ++pixel) pixels[pixel] = colour(size.cell(pixel));
  png_image image = {.version = PNG_IMAGE_VERSION,
                     .width = static_cast<unsigned>(size.cols),
                     .height = static_cast<unsigned>(size.rows),
                     .format = PNG_FORMAT_RGBA};
  std::string path = scratch.path("picture.png");
  EXPECT_NE(png_image_write_to_file(&image, path.c_str(), 0, pixels.data(), 0, nullptr), 0);
  return path;
}

TEST(TilePaintGenerator, MeetsEveryLevelAndLooksPublished) {
  for (const Size size : {Size{6, 7}, Size{15, 15}, Size{5, 24}, Size{24, 20}}) {
    for (const Level level : kLevels) {
      SCOPED_TRACE(cat(size_name(size), " ", level_name(level)));
      const auto [puzzle, cells] = drafted({.size = size, .level = level});
      const Tiling& tiling = clues_of(puzzle).tiling;
      EXPECT_THAT(tiling.split_marks(), ::testing::Each(0));
      EXPECT_NEAR(1.0 * size.area() / tiling.tile_count(), 3.75, 0.75);
      EXPECT_NEAR(1.0 * std::count(cells.begin(), cells.end(), 1) / size.area(), 0.5, 0.08);
      EXPECT_THAT(clues_of(puzzle).sums, ::testing::Not(::testing::Contains(LineSum(0))));
    }
  }
  for (const Size size : {Size{4, 9}, Size{9, 31}}) {
    EXPECT_THAT(fault_of([&] { kind().drafter({.size = size}); }), ::testing::HasSubstr("5 to 30"));
  }
}

TEST(TilePaintGenerator, MinimalPuzzlesNeedEverySum) {
  for (const Level level : kLevels) {
    const PuzzlePtr puzzle = drafted({.size = {10, 10}, .level = level, .minimal = true}).puzzle;
    for (int clue = 0; clue < puzzle->clue_count(); ++clue) {
      Budget budget;
      EXPECT_EQ(prove(puzzle->without_clue(clue)->rules(), budget).size(), 2U);
    }
  }
}

TEST(TilePaintPicture, IsTheOnlySolutionAtEveryLevel) {
  const Size size = {14, 16};
  const auto in_kite = [](Cell cell) {
    return std::abs(cell.row - 5) + std::abs(cell.col - 9) < 7;
  };
  Picture kite(size.area());
  for (int cell = 0; cell < size.area(); ++cell) kite[cell] = in_kite(size.cell(cell));
  const testing::Scratch scratch;
  const std::string path = png_file(scratch, {42, 48}, [&](Cell pixel) {
    return in_kite({pixel.row / 3, pixel.col / 3}) ? kInk : kClear;
  });
  for (const Level level : kLevels) {
    EXPECT_EQ(drafted({.size = size, .level = level, .options = {{"picture", path}}}).cells, kite);
  }
}

Picture read_picture(const std::string& path, Size size) {
  return scale_picture(
      *plan_for({.kind = &kind(), .size = {5, 5}, .options = {{"picture", path}}}).request.picture,
      size);
}

TEST(TilePaintPicture, KeepsThinPaleAndTinyDrawings) {
  const testing::Scratch scratch;
  const Rgba pink = {255, 200, 200, 255};
  const auto thin_line = [&](Cell pixel) { return pixel.col == 15 ? pink : kClear; };
  EXPECT_EQ(read_picture(png_file(scratch, {20, 30}, thin_line), {2, 3}),
            (Picture{0, 1, 0, 0, 1, 0}));
  const auto left_half = [](Cell pixel) { return pixel.col == 0 ? kInk : kClear; };
  EXPECT_EQ(read_picture(png_file(scratch, {1, 2}, left_half), {2, 4}),
            (Picture{1, 1, 0, 0, 1, 1, 0, 0}));
}

TEST(TilePaintPicture, UselessFilesAreRefused) {
  const testing::Scratch scratch;
  const auto expect_fault = [](const std::string& path, const char* fault) {
    EXPECT_THAT(fault_of([&] { read_picture(path, {5, 5}); }), ::testing::HasSubstr(fault));
  };
  expect_fault(png_file(scratch, {9, 9}, [](Cell) { return kClear; }), "is blank");
  expect_fault(png_file(scratch, {9, 9}, [](Cell) { return kInk; }), "dark all over");
  expect_fault(png_file(scratch, {1, 8001}, [](Cell) { return kInk; }), "the limit is 8000");
  expect_fault(scratch.write("words.png", "not a picture"), "as a PNG picture");
  expect_fault(scratch.path("absent.png"), "as a PNG picture");
}

}  // namespace
}  // namespace gridsmith::internal::tilepaint
