#include <algorithm>

#include "book/diagram.h"
#include "book/pages.h"
#include "puzzle/kind.h"
#include "records/steps.h"

namespace gridsmith::internal::book {
namespace {

print::FigureStyle style_of(const Design& design, const Primer& primer) {
  print::FigureStyle style = design.figures;
  style.shapes = primer.has_shapes;
  return style;
}

Picture captioned_example(const Design& design, const Primer& primer, bool solved, double cell) {
  const Puzzle& puzzle = *primer.example.puzzle;
  Picture figure = draw_figure(design.type, puzzle, solved ? primer.example.solution() : nullptr,
                               cell, false, style_of(design, primer));
  const double width = figure.width;
  // Steps with shapes name no cell.
  if (!primer.has_shapes) figure = labelled(design, puzzle, std::move(figure), cell);
  Picture block{figure.width};
  block.append(design.type.paragraph(design.look.headings(solved ? "solution" : "example"),
                                     design.bold_font(), width),
               0, Align::kRight);
  block.append(std::move(figure), 4);
  return block;
}

/// Side by side, or one above the other where the type would be too small for that.
void add_example(const Design& design, const Primer& primer, print::Column& column) {
  const Puzzle& puzzle = *primer.example.puzzle;
  const Point body = design.body();
  const double gap = design.display(16);
  const double cell = std::max(least_cell(design, puzzle, primer.example.solution()),
                               print::cell_to_fit(puzzle.extent(), {0.38 * body.x, 0.26 * body.y}));
  Picture empty = captioned_example(design, primer, false, cell);
  Picture solved = captioned_example(design, primer, true, cell);
  if (empty.width > body.x || empty.height > body.y) {
    refuse_at(at_key("trim"), "the example of ", puzzle.kind().title,
              " does not fit a page: choose a larger trim");
  }
  if (2 * empty.width + gap / 2 > body.x) {
    column.add(std::move(empty), gap, Align::kCentre);
    column.add(std::move(solved), gap, Align::kCentre);
    return;
  }
  const double spare = body.x - 2 * empty.width;
  Picture pair{2 * empty.width + std::min(spare, 2 * gap), std::max(empty.height, solved.height)};
  pair.place(std::move(empty), {0, 0});
  pair.place(std::move(solved), {pair.width, 0}, Align::kRight);
  column.add(std::move(pair), gap, Align::kCentre);
}

Picture numbered_step(const Design& design, const Step& step, int number) {
  const Font font = design.text_font();
  const double indent = 1.6 * font.size;
  Picture text = design.type.paragraph(sentence_of(step), font, design.body().x - indent);
  Picture row = design.type.paragraph(cat(number), design.bold_font(), indent);
  row.height = text.height;
  row.place(std::move(text), {indent, 0});
  return row;
}

Picture steps_heading(const Design& design, const std::string& note, const Font& font) {
  Picture heading = design.type.paragraph(design.look.headings("first_steps"), design.bold_font(),
                                          design.body().x);
  if (!note.empty()) heading.append(design.type.paragraph(note, font, heading.width));
  return heading;
}

/// As many steps as the page has room for, and at least two.
void add_steps_in_words(const Design& design, const std::vector<Moment>& steps,
                        print::Column& column) {
  const double size = design.text_font().size;
  std::vector<const Step*> told;
  told.reserve(steps.size());
  for (const Moment& moment : steps) told.push_back(&moment.step);
  Picture opening = steps_heading(design, naming_note(design, told),
                                  design.font(size - 1.5, Weight::kRegular, print::kQuiet));
  int step = 0;
  for (; step < std::min<int>(2, std::ssize(steps)); ++step)
    opening.append(numbered_step(design, steps[step].step, step + 1), size / 3);
  column.add(std::move(opening), design.display(18));
  for (; step < std::ssize(steps); ++step) {
    Picture row = numbered_step(design, steps[step].step, step + 1);
    if (row.height + size / 3 > column.spare_height()) break;
    column.add(std::move(row), size / 3);
  }
}

/// The words of a step speak of digits, so with shapes it is shown instead.
void add_steps_in_pictures(const Design& design, const Primer& primer, print::Column& column) {
  constexpr int kAcross = 3;
  const Puzzle& puzzle = *primer.example.puzzle;
  const double pitch = column.width() / kAcross;
  const double cell = print::cell_to_fit(puzzle.extent(), {0.86 * pitch, 0.2 * design.body().y});
  Picture strip{column.width(), puzzle.extent().y * cell};
  int place = 0;
  for (const Moment& moment : primer.first_steps) {
    if (moment.step.entered.empty() || place == kAcross) continue;
    View view = moment.view();
    view.targets = moment.step.entered;
    strip.place(draw_step(design.type, puzzle, view, moment.after, cell, style_of(design, primer)),
                {(0.5 + place++) * pitch, 0}, Align::kCentre);
  }
  Picture block = steps_heading(design, design.look.headings("shape_steps"), design.text_font());
  block.append(std::move(strip), design.display(8));
  column.add(std::move(block), design.display(18));
}

}  // namespace

std::string rules_title(const Design& design, const Kind& kind) {
  const Headings& headings = design.look.headings;
  return headings("how_to_play", {{"kind", headings(kind.name)}});
}

std::vector<Picture> rules_pages(const Design& design, const Primer& primer) {
  Flow flow(design.body());
  flow.column.add(design.heading(rules_title(design, primer.example.puzzle->kind())));
  flow.column.add(design.type.lines(primer.rules, design.text_font(), flow.column.width()),
                  design.display(12));
  add_example(design, primer, flow.column);
  if (primer.has_shapes) {
    add_steps_in_pictures(design, primer, flow.column);
  } else if (!primer.first_steps.empty()) {
    add_steps_in_words(design, primer.first_steps, flow.column);
  }
  return flow.finish();
}

Picture worksheet_head(const Design& design, const Chapter& chapter) {
  const double width = design.body().x;
  const Font font = design.font(10);
  Picture head{width, 2 * font.size};
  const auto blank = [&](std::string_view key, double from, double to) {
    const print::TextLine label = design.type.line(design.look.headings(key), font);
    head.write(label, {from, head.height - 4});
    head.rule({from + label.width + 6, head.height - 3}, {to, head.height - 3}, kHairline);
  };
  blank("name", 0, 0.6 * width);
  blank("date", 0.64 * width, width);
  const std::string& title = chapter.section->title;
  head.append(design.heading(title.empty() ? design.recipe.title : title), 12);
  return head;
}

Picture worksheet_rules(const Design& design, const Chapter& chapter, const Teaching& teaching) {
  Picture rules{design.body().x};
  for (const Kind* kind : chapter.kinds()) {
    rules.append(
        design.type.paragraph(teaching.primers.at(kind).rules, design.font(10), rules.width), 8);
  }
  return rules;
}

}  // namespace gridsmith::internal::book
