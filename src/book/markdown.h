#pragma once

#include <string>
#include <vector>

#include "book/fence.h"
#include "gridsmith/recipe.h"
#include "print/image.h"
#include "print/typesetter.h"

namespace gridsmith::internal::book {

/// A heading, paragraph, dividing line or picture.
struct Block {
  enum class Sort { kParagraph, kHeading, kDivider, kPicture };

  Sort sort = Sort::kParagraph;
  /// For messages: "about.md:12".
  std::string place;
  std::vector<print::Span> spans;
  /// Of a heading, from 1.
  int rank = 0;
  /// How many lists and quotations it is in.
  int depth = 0;
  /// The bullet or number that starts an item of a list.
  std::string marker;

  std::shared_ptr<const print::Artwork> picture;
  /// The share of the page's width that a picture was given.
  std::optional<double> width;
  /// The key that holds or names its text.
  RecipeKey key;

  std::string plain_text() const;
};

/// A publisher's own text.
struct Markdown {
  /// The file that holds it, to which its pictures are relative.
  std::string file;
  std::vector<Block> blocks;
};

/// CommonMark, in which HTML is only text. It starts at `first_line` of `file`. Throws an Error
/// that names the line of a picture that cannot be read.
Markdown parse_markdown(std::string_view text, const std::string& file, int first_line = 1,
                        const Fence& fence = {});

}  // namespace gridsmith::internal::book
