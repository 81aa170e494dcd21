#pragma once

#include <string>
#include <vector>

#include "book/design.h"

// The pages that hold no puzzle. Each picture is the contents of one.
namespace gridsmith::internal::book {

struct ContentsEntry {
  std::string label;
  int page = 0;
  /// Set back, as the rules are beside the sections.
  bool is_minor = false;
};

Picture title_page(const Design& design);
Picture copyright_page(const Design& design);
/// How many there are does not depend on the entries' page numbers.
std::vector<Picture> contents_pages(const Design& design,
                                    const std::vector<ContentsEntry>& entries);
/// `number` counts the chapters from 1.
Picture chapter_opener(const Design& design, const Chapter& chapter, int number);
Picture answers_opener(const Design& design);
Picture notes_page(const Design& design);

}  // namespace gridsmith::internal::book
