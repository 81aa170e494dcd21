#include <algorithm>

#include "book/pages.h"

namespace gridsmith::internal::book {
namespace {

using print::kInch;
using ArtArea = CoverLook::ArtArea;

Palette palette_of(const Look& look) {
  const print::Colour ground = look.cover.colour.value_or(look.theme->cover.ground);
  const bool is_light = 0.3 * ground.red + 0.59 * ground.green + 0.11 * ground.blue > 0.55;
  const print::Colour ink = is_light ? print::kBlack : print::kWhite;
  // The theme's accent was chosen for its own ground, and might vanish on another.
  return {ground, ink,
          look.cover.accent.value_or(look.cover.colour ? mixed(ground, ink, 0.7)
                                                       : look.theme->cover.accent)};
}

class Cover {
 public:
  Cover(const Design& design, const Selection& selection, const Teaching& teaching, int pages)
      : design_(design),
        look_(design.look),
        printer_(*design.look.printer),
        selection_(selection),
        teaching_(teaching),
        pages_(pages),
        palette_(palette_of(design.look)) {
    const double bleed = printer_.bleed * kInch;
    const double thickness = pages * printer_.spine_per_page[static_cast<int>(look_.paper)];
    back_ = {bleed, bleed, look_.trim.width * kInch, look_.trim.height * kInch};
    spine_ = {back_.right(), bleed, thickness * kInch, back_.height};
    front_ = {spine_.right(), bleed, back_.width, back_.height};
    sheet_ = {front_.right() + bleed, front_.bottom() + bleed};
  }

  Picture draw() {
    const Box whole = {0, 0, sheet_.width, sheet_.height};
    sheet_.rectangle(whole, palette_.ground);
    if (has_art_on(ArtArea::kWrap)) add_art(whole);
    draw_front();
    draw_spine();
    draw_back();
    return std::move(sheet_);
  }

 private:
  bool has_art_on(ArtArea area) const {
    return look_.cover.art != nullptr && look_.cover.art_area == area;
  }

  void add_art(const Box& box) {
    sheet_.marks.emplace_back(
        print::Image{look_.cover.art, box.corner(), box.width, box.height, palette_.ground});
  }

  /// The theme's ornaments give way to art. Gives the room for the panel's contents.
  Box prepare(const Box& panel, const Box& bled, bool is_on_art) {
    if (is_on_art) return panel.inset(design_.display(48));
    return design_.theme.cover.adorn(sheet_, panel, bled, palette_);
  }

  void add_plate(const Box& box, print::Colour colour) {
    sheet_.marks.emplace_back(rounded_box(
        box, std::min(design_.theme.cover.rounding * front_.width, box.height / 2), colour));
  }

  /// Type on art gets a plate, or it might not be read.
  void add_block(Picture block, Point corner, bool is_on_art) {
    if (block.marks.empty()) return;
    if (is_on_art) {
      Box plate = {corner.x + block.width / 2, corner.y, 0, block.height};
      for (const print::Mark& mark : block.marks)
        plate.width = std::max(plate.width, ink_box(mark).width);
      plate.x -= plate.width / 2;
      add_plate(plate.inset(-design_.display(15)), palette_.ground);
    }
    sheet_.place(std::move(block), corner);
  }

  void append(Picture& block, std::string_view text, Font font, print::Colour colour,
              double height) const {
    if (text.empty()) return;
    font.colour = colour;
    font.weight = std::max(font.weight, Weight::kRegular);
    block.append(design_.type.headline(text, font, 10, {block.width, height}),
                 block.marks.empty() ? 0 : design_.display(7));
  }

  void draw_front() {
    const Box bled = {front_.x, 0, sheet_.width - front_.x, sheet_.height};
    if (has_art_on(ArtArea::kFront)) add_art(bled);
    const bool is_on_art = has_art_on(ArtArea::kFront) || has_art_on(ArtArea::kWrap);
    const Box area = prepare(front_, bled, is_on_art);
    Picture titles{area.width};
    Picture author{area.width};
    if (look_.cover.titles) {
      const Recipe& recipe = design_.recipe;
      append(titles, recipe.title, design_.title_font(design_.display(48)), palette_.ink,
             0.26 * area.height);
      append(titles, recipe.subtitle, design_.aside_font(design_.display(17)), palette_.ink,
             0.11 * area.height);
      append(titles, design_.volume_name(), design_.font(design_.display(17), Weight::kBold),
             palette_.accent, 0.06 * area.height);
      append(author, recipe.author, design_.font(design_.display(16), Weight::kBold), palette_.ink,
             0.1 * area.height);
    }
    const double gap = design_.display(18);
    const Box middle = {area.x, area.y + titles.height + gap, area.width,
                        area.height - titles.height - author.height - 2 * gap};
    if (middle.height < 0.25 * area.height)
      refuse_at(at_key("title"), "the title does not fit the cover: shorten it");
    add_block(std::move(titles), area.corner(), is_on_art);
    add_block(std::move(author), {area.x, middle.bottom() + gap}, is_on_art);
    if (has_art_on(ArtArea::kWindow)) {
      add_art(middle);
    } else if (!is_on_art) {
      draw_card(middle);
    }
  }

  /// The book's first puzzle on white, or its kind's example if that would be too fine to read.
  void draw_card(const Box& room) {
    const double border = design_.display(14);
    const Point inner = {0.92 * room.width - 2 * border, room.height - 2 * border};
    const Puzzle* puzzle = selection_.chapters.front().puzzles.front().puzzle.get();
    const auto cell = [&] { return print::cell_to_fit(puzzle->extent(), inner); };
    print::FigureStyle style = design_.figures;
    style.shapes = style.shows_shapes_in(*puzzle);
    style.shape_colours = design_.theme.cover.shape_colours;
    if (cell() * print::smallest_type(*puzzle, nullptr) < printer_.type_points) {
      puzzle = teaching_.primers.at(&puzzle->kind()).example.puzzle.get();
    }
    Picture card =
        padded(draw_figure(design_.type, *puzzle, nullptr, cell(), false, style), border);
    const Box box = {room.centre().x - card.width / 2, room.centre().y - card.height / 2,
                     card.width, card.height};
    add_plate(box, print::kWhite);
    sheet_.place(std::move(card), box.corner());
  }

  /// It stays bare if it is too thin for the smallest type. On a short one the author gives way.
  void draw_spine() {
    if (pages_ < printer_.fewest_pages_for_spine_text) return;
    const Recipe& recipe = design_.recipe;
    const std::string series = look_.volume ? design_.volume_name() : recipe.subtitle;
    for (const std::string& text :
         {dotted({recipe.title, series, recipe.author}), dotted({recipe.title, series}),
          dotted({recipe.title, design_.volume_name()})}) {
      if (write_on_spine(text)) return;
    }
  }

  bool write_on_spine(const std::string& text) {
    const double clear = spine_.width - 2 * printer_.spine_clearance * kInch;
    for (int size = 18; size >= printer_.type_points; --size) {
      print::TextLine line = design_.type.line(
          text, {static_cast<double>(size), Weight::kBold, palette_.ink, Face::kDisplay});
      if (line.ink.height > clear || line.width > spine_.height - kInch) continue;
      line.turned = true;
      if (has_art_on(ArtArea::kWrap))
        sheet_.rectangle({spine_.x, 0, spine_.width, sheet_.height}, palette_.ground);
      const Point anchor = {spine_.centre().x + line.ink.centre().y, spine_.centre().y};
      sheet_.write(std::move(line), anchor, Align::kCentre);
      return true;
    }
    return false;
  }

  /// The barcode's place is left white, and the logo stands level with it.
  void draw_foot() {
    const Point size = {printer_.barcode_width * kInch, printer_.barcode_height * kInch};
    const Box corner = back_.inset(printer_.barcode_inset * kInch);
    const Box barcode = {corner.right() - size.x, corner.bottom() - size.y, size.x, size.y};
    sheet_.rectangle(barcode, print::kWhite);
    if (look_.logo == nullptr) return;
    constexpr double kBorder = 10;
    Picture logo =
        padded(design_.fitted(look_.logo, {std::min(size.x, corner.width - size.x) - 4 * kBorder,
                                           size.y - 4 * kBorder}),
               kBorder);
    const Box plate = {corner.x, corner.bottom() - logo.height, logo.width, logo.height};
    sheet_.rectangle(plate, print::kWhite);
    sheet_.place(std::move(logo), plate.corner());
  }

  void draw_back() {
    const bool is_on_art = has_art_on(ArtArea::kWrap);
    // The ornaments end above the barcode.
    Box panel = back_;
    panel.height -= (printer_.barcode_height + printer_.barcode_inset) * kInch;
    const Box area = prepare(panel, {0, 0, back_.right(), sheet_.height}, is_on_art);
    draw_foot();

    Picture block{area.width};
    if (look_.cover.titles)
      append(block, design_.recipe.title, design_.title_font(design_.display(24)), palette_.ink,
             0.2 * area.height);
    const Font font = {design_.display(look_.large_print ? 14 : 12), Weight::kRegular,
                       palette_.ink};
    if (!look_.cover.text.empty()) {
      block.append(design_.type.paragraph(look_.cover.text, font, area.width, Align::kCentre),
                   font.leading());
    }
    if (look_.cover.lists_sections) {
      std::vector<std::string> labels;
      for (const Chapter& chapter : selection_.chapters)
        labels.push_back(design_.label_of(chapter));
      block.append(
          design_.type.paragraph(joined(labels, "\n"), {font.size, Weight::kBold, palette_.accent},
                                 area.width, Align::kCentre),
          font.leading());
    }
    if (block.height > area.height) {
      refuse_at(at_key("text", "cover"), "the cover's text does not fit its back: shorten it",
                look_.cover.lists_sections ? ", or leave out its sections" : "");
    }
    const double top = area.y + 0.4 * (area.height - block.height);
    add_block(std::move(block), {area.x, top}, is_on_art);
  }

  const Design& design_;
  const Look& look_;
  const PrinterRules& printer_;
  const Selection& selection_;
  const Teaching& teaching_;
  int pages_;
  Palette palette_;
  Box back_;
  Box spine_;
  Box front_;
  Picture sheet_;
};

}  // namespace

Picture draw_cover(const Design& design, const Selection& selection, const Teaching& teaching,
                   int pages) {
  return Cover(design, selection, teaching, pages).draw();
}

}  // namespace gridsmith::internal::book
