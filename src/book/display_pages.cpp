#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>

#include "book/pages.h"
#include "book/recipe.h"

namespace gridsmith::internal::book {
namespace {

/// A page of centred titles, inside the theme's border if it is to have one.
class DisplayPage {
 public:
  DisplayPage(const Design& design, bool framed) : design_(design), page_(design.blank_body()) {
    room_ = framed && design.theme.frame != nullptr ? design.theme.frame(page_)
                                                    : Box{0, 0, page_.width, page_.height};
    block_.width = room_.width;
  }

  /// `gap` is for a page 6 inches wide.
  void add(Picture part, double gap) {
    block_.append(std::move(part), block_.marks.empty() ? 0 : design_.display(gap), Align::kCentre);
  }
  void add(std::string_view text, const Font& font, double gap) {
    if (text.empty()) return;
    const double least = std::max(design_.least_type(), font.size / 2);
    add(design_.type.headline(text, font, least, {room_.width, 0.3 * room_.height}), gap);
  }
  Point spare() const { return {room_.width, room_.height - block_.height}; }

  /// `share` of the spare height goes above it all. `what` fills it.
  Picture finish(double share, const Culprit& culprit, std::string_view what) {
    if (spare().y < 0)
      refuse_at(culprit, what, " does not fit its page: shorten it, or choose a larger trim");
    const Point corner = {room_.x, room_.y + share * spare().y};
    page_.place(std::move(block_), corner);
    return std::move(page_);
  }

 private:
  const Design& design_;
  Picture page_;
  Box room_;
  Picture block_;
};

/// "Naked pair (page 12), X-wing (page 14)", broken only between the techniques.
std::string reminder_of(const Design& design, const std::vector<ContentsEntry>& taught) {
  std::vector<std::string> items;
  for (const ContentsEntry& entry : taught) {
    const std::string page = design.look.headings("puzzle_page", {{"page", cat(entry.page)}});
    items.push_back(absl::StrReplaceAll(cat(entry.label, " (", page, ")"), {{" ", "\u00a0"}}));
  }
  return absl::StrJoin(items, ", ");
}

std::vector<Picture> opening_text(const Design& design, const Chapter& chapter,
                                  const std::vector<ContentsEntry>& taught, Point room,
                                  Align align) {
  Flow flow(room);
  if (chapter.section->text)
    add_markdown(design, chapter.section->text->blocks, flow.column, align);
  if (!taught.empty()) {
    const double size = design.text_font().size - 1.5;
    flow.column.reserve(6 * size);
    flow.column.add(design.type.lines(design.look.headings("also_needed"),
                                      design.font(size, Weight::kBold), room.x, align),
                    2 * size);
    flow.column.add(
        design.type.lines(reminder_of(design, taught), design.font(size), room.x, align));
  }
  return flow.finish();
}

Picture contents_row(const Design& design, const ContentsEntry& entry) {
  const Font text = design.text_font();
  const Font font = entry.is_minor ? design.font(text.size, Weight::kRegular, print::kQuiet)
                                   : design.font(text.size, Weight::kBold);
  const double indent = entry.is_minor ? 1.2 * font.size : 0;
  const double leader_end = design.body().x - 2.4 * font.size;
  Picture label = design.type.paragraph(entry.label, font, leader_end - indent);
  const auto& last = std::get<print::TextLine>(label.marks.back());
  const Point label_end = {indent + last.origin.x + last.width, last.origin.y};

  Picture row{design.body().x, label.height};
  row.place(std::move(label), {indent, 0});
  constexpr double kLeaderPitch = 5;
  const int leaders = static_cast<int>((leader_end - label_end.x) / kLeaderPitch);
  for (int dot = 0; dot < leaders; ++dot) {
    row.marks.emplace_back(
        print::Disc{{leader_end - dot * kLeaderPitch, label_end.y - 0.6}, 0.6, print::grey(0.5)});
  }
  row.write(design.type.line(cat(entry.page), font), {row.width, label_end.y}, Align::kRight);
  return row;
}

}  // namespace

std::string range_of(const Headings& headings, const Chapter& chapter) {
  const std::string first = cat(chapter.first_number);
  return chapter.puzzles.size() == 1
             ? headings("puzzle", {{"number", first}})
             : headings("range", {{"first", first}, {"last", cat(chapter.last_number())}});
}

Picture title_page(const Design& design) {
  const Look& look = design.look;
  DisplayPage page(design, true);
  if (look.has_emblem) page.add(design.theme.emblem(design.display(48)), 0);
  page.add(design.recipe.title, design.title_font(design.display(38)), 30);
  page.add(design.recipe.subtitle, design.aside_font(design.display(17)), 10);
  page.add(design.volume_name(), design.title_font(design.display(15)), 22);
  page.add(design.recipe.author, design.font(design.display(14), Weight::kBold), 56);
  const bool has_logo = look.logo != nullptr;
  if (has_logo) page.add(design.fitted(look.logo, {design.display(130), design.display(54)}), 70);
  page.add(look.publisher, design.font(design.display(11)), has_logo ? 8 : 50);
  return page.finish(has_logo ? 0.6 : 0.36, at_key("title"), "the title");
}

Picture copyright_page(const Design& design) {
  const Recipe& recipe = design.recipe;
  const Look& look = design.look;
  const std::string year = look.year ? cat(*look.year) : "";
  const std::string owner =
      joined({year, recipe.author.empty() ? look.publisher : recipe.author}, " ");
  const std::string usual =
      joined({owner.empty() ? "" : cat("Copyright © ", owner), look.headings("rights")}, "\n");
  const std::string imprint = joined({joined({look.publisher, look.copyright ? year : ""}, ", "),
                                      look.isbn.empty() ? "" : cat("ISBN ", look.isbn)},
                                     "\n");
  const std::string notice = joined(
      {look.copyright.value_or(usual), imprint, look.copyright ? "" : look.headings("proved")},
      "\n\n");

  DisplayPage page(design, false);
  const double width = page.spare().x;
  page.add(design.type.paragraph(dotted({recipe.title, design.volume_name()}),
                                 design.font(9, Weight::kBold), width),
           0);
  page.add(design.type.paragraph(notice, design.font(9), width), 0);
  return page.finish(1, at_key("copyright"), "copyright");
}

Picture dedication_page(const Design& design, const Markdown& dedication) {
  DisplayPage page(design, false);
  Flow flow({0.8 * design.body().x, design.body().y});
  add_markdown(design, dedication.blocks, flow.column, Align::kCentre);
  for (Picture& part : flow.finish()) page.add(std::move(part), 40);
  return page.finish(0.3, at_key("dedication", "pages"), "the dedication");
}

std::vector<Picture> contents_pages(const Design& design,
                                    const std::vector<ContentsEntry>& entries) {
  Flow flow(design.body());
  flow.column.add(design.heading(design.look.headings("contents")));
  const double size = design.text_font().size;
  for (const ContentsEntry& entry : entries) {
    const double gap = &entry == &entries.front() ? 1.8 : entry.is_minor ? 0.15 : 0.8;
    flow.column.add(contents_row(design, entry), gap * size);
  }
  return flow.finish();
}

std::vector<Picture> opening_pages(const Design& design, const Chapter& chapter, int number,
                                   const std::vector<ContentsEntry>& taught) {
  const Design::Names names = design.names_of(chapter);
  DisplayPage page(design, design.theme.is_for_children);
  page.add(design.theme.numeral(design.type, number, design.display(48)), 0);
  page.add(names.title, design.title_font(design.display(34)), 26);
  page.add(dotted({names.size, names.level}), design.aside_font(design.display(19)), 6);
  if (!names.level.empty())
    page.add(design.level_marks(chapter.puzzles.front().grade->level, design.display(8)), 16);
  page.add(range_of(design.look.headings, chapter), design.font(design.display(11)), 24);

  constexpr double kTextGap = 30;
  const Point room = {0.86 * page.spare().x, page.spare().y - design.display(kTextGap)};
  std::vector<Picture> text = opening_text(design, chapter, taught, room, Align::kCentre);
  std::vector<Picture> pages;
  if (text.size() == 1 && text.front().height <= std::min(room.y, 0.4 * design.body().y)) {
    page.add(std::move(text.front()), kTextGap);
  } else {
    pages = opening_text(design, chapter, taught, design.body(), Align::kLeft);
  }
  pages.insert(pages.begin(), page.finish(0.36, chapter.section->at("title"), "the title"));
  return pages;
}

Picture answers_opener(const Design& design) {
  DisplayPage page(design, design.theme.is_for_children);
  if (design.look.has_emblem) page.add(design.theme.emblem(design.display(48)), 0);
  page.add(design.look.headings("answers"), design.title_font(design.display(34)), 26);
  if (!design.look.has_emblem) page.add(design.theme.divider(design.display(120)), 10);
  return page.finish(0.3, at_key("answers", "headings"), "headings.answers");
}

Picture notes_page(const Design& design) {
  Picture page = design.heading(design.look.headings("notes"));
  const double pitch = 2.2 * design.text_font().size;
  while (page.height + pitch < design.body().y) {
    page.height += pitch;
    page.rule({0, page.height}, {page.width, page.height}, kHairline);
  }
  return page;
}

}  // namespace gridsmith::internal::book
