#include <algorithm>

#include "book/pages.h"

namespace gridsmith::internal::book {
namespace {

bool starts_page(const Block& block) {
  return block.sort == Block::Sort::kHeading && block.rank == 1;
}

std::vector<Picture> paragraph_lines(const Design& design, const Block& block, double width,
                                     Align align) {
  const Font font = design.text_font();
  const double indent = std::min(1.7 * font.size * block.depth, width / 2);
  const auto wrapped = [&](double measure) {
    return design.type.lines(block.spans, font, measure, align);
  };
  double measure = width - indent;
  if (const size_t count = wrapped(measure).size(); align == Align::kCentre && count > 1) {
    // Centred lines look best at even lengths.
    while (measure > width / 2 && wrapped(0.96 * measure).size() == count) measure *= 0.96;
  }
  std::vector<Picture> rows;
  for (Picture& line : wrapped(measure)) {
    Picture& row = rows.emplace_back(Picture{width, line.height});
    const double baseline = std::get<print::TextLine>(line.marks.front()).origin.y;
    const double left = (width + indent - measure) / 2;
    if (rows.size() == 1 && !block.marker.empty()) {
      row.write(design.type.line(block.marker, font), {left - 0.4 * font.size, baseline},
                Align::kRight);
    }
    row.place(std::move(line), {left, 0});
  }
  return rows;
}

void add_block(const Design& design, const Block& block, print::Column& column, Align align) {
  const Font text = design.text_font();
  switch (block.sort) {
    case Block::Sort::kParagraph: {
      std::vector<Picture> lines = paragraph_lines(design, block, column.width(), align);
      const double gap = (block.marker.empty() ? 0.7 : 0.3) * text.size;
      // A first line is not left alone at the foot of a page.
      column.reserve(gap + std::min<double>(2, std::ssize(lines)) * text.leading());
      return column.add(std::move(lines), gap);
    }
    case Block::Sort::kHeading: {
      Font font = design.font(text.size * (block.rank <= 2 ? 1.25 : 1.05), Weight::kBold);
      font.face = Face::kDisplay;
      column.reserve(6 * text.leading());
      return column.add(design.type.lines(block.spans, font, column.width(), align),
                        1.3 * text.size);
    }
    case Block::Sort::kDivider:
      return column.add(design.theme.divider(column.width() / 3), 1.2 * text.size, Align::kCentre);
    case Block::Sort::kPicture: {
      const Point room = {block.width.value_or(1) * column.width(),
                          (block.width ? 0.9 : 0.5) * design.body().y};
      Picture picture = design.fitted(block.picture, room, block.width.has_value());
      picture.height += 0.4 * text.size;
      return column.add(std::move(picture), 1.2 * text.size, Align::kCentre);
    }
  }
}

}  // namespace

void add_markdown(const Design& design, std::span<const Block> blocks, print::Column& column,
                  Align align) {
  for (const Block& block : blocks) {
    try {
      add_block(design, block, column, align);
    } catch (const Error& error) {
      fail_at({block.key, cat(block.place, ": ")}, error.what());
    }
  }
}

Part own_pages(const Design& design, const Markdown& text, const std::string& title) {
  Flow flow(design.body());
  std::vector<ContentsEntry> entries;
  for (auto next = text.blocks.begin(); next != text.blocks.end();) {
    flow.column.finish();
    entries.push_back({starts_page(*next) ? (next++)->plain_text() : title, flow.full_pages()});
    Picture heading = design.heading(entries.back().label);
    heading.height += design.display(6);
    flow.column.add(std::move(heading));
    const auto end = std::find_if(next, text.blocks.end(), starts_page);
    add_markdown(design, {next, end}, flow.column);
    next = end;
  }
  return {flow.finish(), std::move(entries)};
}

}  // namespace gridsmith::internal::book
