#include "print/steps.h"

#include <algorithm>

#include <absl/strings/ascii.h>
#include <absl/strings/str_format.h>

#include "core/text.h"
#include "print/column.h"
#include "print/figure.h"
#include "puzzle/kind.h"

namespace gridsmith::internal::print {
namespace {

constexpr Point kA4 = {595.28, 841.89};
constexpr double kStepMargin = 48;
constexpr double kStepGap = 32;
/// Candidates can still be read in a cell of this size.
constexpr double kStepCell = 24;
constexpr Font kStepText = {10.5};
constexpr Font kStepNote = {9, Weight::kRegular, kQuiet};

/// Lays out one solve, on A4 unless the puzzle needs more.
class StepWriter {
 public:
  StepWriter(Typesetter& type, const Puzzle& puzzle, const std::function<void(Picture)>& add_page)
      : type_(type),
        puzzle_(puzzle),
        cell_(std::max(kStepCell, cell_to_fit(puzzle.extent(), {210, 210}))),
        room_{std::max(kA4.x - 2 * kStepMargin, puzzle.extent().x * cell_),
              std::max(kA4.y - 2 * kStepMargin, puzzle.extent().y * cell_ + 240)},
        column_(room_, [this, add_page](Picture filled) {
          filled.height = room_.y;
          add_page(padded(std::move(filled), kStepMargin));
        }) {}

  void write(const Solution& solution, const Explanation& explanation) {
    write_title(explanation);
    write_entry(draw_figure(type_, puzzle_, nullptr, cell_), "The puzzle", "",
                puzzle_.kind().rules_text);
    Domains domains = explanation.start;
    std::vector<bool> entered(domains.size());
    for (const int variable : explanation.entered) entered[variable] = true;
    int number = 0;
    for (const Step& step : explanation.steps) {
      Domains shown = domains;
      for (const Change change : step.changes) domains[change.variable] &= ~change.removed;
      for (const int variable : step.entered) {
        entered[variable] = true;
        shown[variable] = domains[variable];
      }
      const View view = {&shown, entered, step.reason.uses, step.targets};
      write_entry(draw_step(type_, puzzle_, view, domains, cell_), cat("Step ", ++number),
                  cat(step.technique, " · ", level_name(step.level)), step_sentence(step));
    }
    write_entry(draw_figure(type_, puzzle_, &solution, cell_), "The solution", "", "");
    column_.finish();
  }

 private:
  void write_title(const Explanation& explanation) {
    const Grade& grade = explanation.grade;
    column_.add(type_.lines(cat(puzzle_.kind().title, " ", size_name(puzzle_.size())),
                            {24, Weight::kHeavy}, room_.x));
    column_.add(type_.lines(
        cat("Level ", level_name(grade.level), ", score ", absl::StrFormat("%.2f", grade.score),
            ", ", counted(static_cast<int>(explanation.steps.size()), "step"),
            ". r2c3 is row 2, column 3. Each step looks at what is blue, changes what is yellow, "
            "and rules out the candidates in red."),
        kStepNote, room_.x));
  }

  /// The words go beside a small figure, and under a large one.
  void write_entry(Picture figure, const std::string& heading, const std::string& note,
                   std::string_view text) {
    const double beside = room_.x - figure.width - kStepGap;
    if (beside >= 160) {
      Picture words = entry_heading(heading, note, beside);
      words.append(type_.paragraph(text, kStepText, beside), 4);
      if (words.height < room_.y / 2) {
        Picture entry{room_.x, std::max(figure.height, words.height)};
        entry.place(std::move(figure), {0, 0});
        entry.place(std::move(words), {room_.x, 0}, Align::kRight);
        return column_.add(std::move(entry), kStepGap);
      }
    }
    Picture entry = entry_heading(heading, note, room_.x);
    entry.append(std::move(figure), 8);
    column_.reserve(kStepGap + entry.height + 3 * kStepText.leading());
    column_.add(std::move(entry), kStepGap);
    column_.add(type_.lines(text, kStepText, room_.x), 8);
  }

  Picture entry_heading(const std::string& heading, const std::string& note, double width) {
    Picture row{width, 18};
    row.write(type_.line(heading, {13, Weight::kBold}), {0, 11});
    row.write(type_.line(note, kStepNote), {width, 11}, Align::kRight);
    row.rule({0, 17}, {width, 17}, {.colour = grey(0.3)});
    return row;
  }

  Typesetter& type_;
  const Puzzle& puzzle_;
  double cell_;
  Point room_;
  Column column_;
};

}  // namespace

void StepBooklet::add(const Puzzle& puzzle, const Solution& solution, Budget budget) {
  const Explanation explanation = explain(puzzle.logic(), solution, budget);
  StepWriter(type_, puzzle, [&](Picture page) {
    budget.poll();
    page.write(type_.line(cat(++pages_), kStepNote), {page.width / 2, page.height - 26},
               Align::kCentre);
    pdf_.add_page(page);
  }).write(solution, explanation);
}

void StepBooklet::save(const std::string& path) {
  if (pages_ > 0) save_file(path, pdf_.finish());
}

std::string step_sentence(const Step& step) {
  std::string sentence = step.reason.text + ".";
  const bool starts_with_cell = sentence[0] == 'r' && absl::ascii_isdigit(sentence[1]);
  if (!starts_with_cell) sentence[0] = absl::ascii_toupper(sentence[0]);
  return sentence;
}

}  // namespace gridsmith::internal::print
