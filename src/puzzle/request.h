#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "core/grid.h"
#include "core/level.h"
#include "gridsmith/interval.h"

namespace gridsmith::internal {

struct Kind;

/// Stored with every generated puzzle and job. Raise it with any change to what a seed gives.
inline constexpr int kGeneratorVersion = 2;

/// The option whose value is the path of a PNG file.
inline constexpr std::string_view kPictureOption = "picture";

/// A picture, laid on white paper.
struct Bitmap {
  /// For messages.
  std::string name;
  /// The bytes that it was decoded from.
  std::string file;
  Size size;
  /// From 0 for black to 255.
  std::vector<uint8_t> pixels;
};

/// Throws an Error if it is no PNG file, or too large.
Bitmap decode_png(const std::string& name, std::string file);

/// What sort of puzzle to make. With a seed and an index it decides every byte of one.
struct Request {
  const Kind* kind = nullptr;
  Size size;
  /// Nothing for any level.
  std::optional<Level> level;
  /// No single clue can go without losing uniqueness.
  bool minimal = false;
  std::optional<double> min_score;
  std::optional<double> max_score;
  /// A technique that the solve must need, or empty.
  std::string require;
  /// 0, 1, or 2 for several. For near misses, the rest of the request describes the proper puzzle
  /// one clue away.
  int solutions = 1;
  /// Scales the budget of each index.
  double effort = 1;
  /// Values of Kind::options by name; a flag that is set has "true".
  std::map<std::string, std::string, std::less<>> options;
  /// What kPictureOption names, once it has been read.
  std::shared_ptr<const Bitmap> picture;
  std::optional<Interval> key_steps;
  /// Easy puzzles pass, whatever `key_steps` says. Only books ask for that.
  bool admits_easy = false;
  /// Expert puzzles are held to the kind's fair limits. The plan lifts that where it must.
  bool fair = true;
};

}  // namespace gridsmith::internal
