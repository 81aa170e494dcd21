#include "gridsmith/preview.h"

#include "book/preflight.h"
#include "book/printing.h"
#include "pipeline/memo.h"
#include "print/files.h"

namespace gridsmith {
namespace internal::book {

/// A recipe's puzzles as its files now give them. Its parts refer to each other, so it stays put.
struct Chosen {
  Chosen(Recipe read, bool only_to_read, const Run& run) : recipe(std::move(read)) {
    FileGuard files;
    declare_sources(files, recipe);
    declare_artwork(files, recipe);
    corpus = open_corpus(recipe, files, only_to_read);
    volume.emplace(recipe, corpus.get(), run, files);
    selection = select_puzzles(*volume, run);
  }
  Chosen(const Chosen&) = delete;
  Chosen& operator=(const Chosen&) = delete;

  int dropped() const {
    std::set<std::string> ids;
    for (const Locked& locked : volume->earlier().puzzles) ids.insert(locked.record.id);
    for (const Locked& locked : selection.lock.puzzles) ids.erase(locked.record.id);
    return static_cast<int>(ids.size());
  }

  Recipe recipe;
  std::unique_ptr<Corpus> corpus;
  std::optional<Volume> volume;
  Selection selection;
};

namespace {

constexpr auto kOwnFonts = print::Typesetter::Fonts::kOwn;

/// The typesetter refuses a character wherever it meets it, without knowing whose text it is in.
RecipeKey unprintable_text(const Recipe& recipe) {
  const Look& look = recipe.look;
  std::vector<std::pair<RecipeKey, std::string>> texts = {
      {{"title"}, recipe.title},
      {{"subtitle"}, recipe.subtitle},
      {{"author"}, recipe.author},
      {{"publisher"}, look.publisher},
      {{"copyright"}, look.copyright.value_or("")},
      {{"text", "cover"}, look.cover.text}};
  for (const Section& section : recipe.sections)
    texts.emplace_back(section.at("title").key, section.title);
  RecipeKey suspect = {"theme"};
  try {
    print::Typesetter type = typesetter_for(look);
    for (const auto& [key, text] : texts) {
      suspect = key;
      type.line(text, {});
    }
  } catch (const Error&) {
    return suspect;
  }
  return {};
}

std::vector<BookPreview::Part> parts_of(const Layout& layout, const Selection& selection) {
  std::vector<BookPreview::Part> parts;
  for (const ContentsEntry& entry : layout.contents()) parts.push_back({entry.label, entry.page});
  for (const Chapter& chapter : selection.chapters) {
    parts.push_back(
        {range_of(layout.design().look.headings, chapter), layout.page_of(chapter.first_number)});
  }
  std::ranges::stable_sort(parts, {}, &BookPreview::Part::page);
  return parts;
}

/// Runs checks, and lists their faults instead of stopping at the first.
struct Inspection {
  std::vector<BookPreview::Fault>& faults;
  /// Set once type is being set.
  const Recipe* printing = nullptr;

  bool passes(const std::function<void()>& check) const try {
    check();
    return true;
  } catch (const Error& error) {
    BookPreview::Fault fault = {{}, error.what()};
    if (const auto* blame = dynamic_cast<const Blame*>(&error)) {
      fault = {blame->key, blame->cause};
    } else if (printing != nullptr) {
      fault.key = unprintable_text(*printing);
    }
    // A margin that is too small also puts ink in the margin.
    if (std::ranges::count(faults, fault.key, &BookPreview::Fault::key) == 0)
      faults.push_back(fault);
    return false;
  }
};

}  // namespace
}  // namespace internal::book

struct BookPreview::State {
  using Chosen = internal::book::Chosen;

  std::unique_ptr<internal::Run> start(const Limits& limits, const BookProgress& progress) {
    auto run = std::make_unique<internal::Run>(threads, limits);
    run->on_step = progress;
    run->memo = &memo;
    return run;
  }

  internal::book::Recipe read(const internal::Run& run) const {
    internal::book::Recipe recipe = read_recipe(path, fence);
    if (recipe.daily) internal::book::refuse_daily(recipe.path);
    for (internal::book::Section& section : recipe.sections) section.request.effort *= run.effort();
    return recipe;
  }

  /// With the corpus open for writing.
  std::unique_ptr<Chosen> choose_again(const internal::Run& run) const {
    if (!shown) internal::fail("the preview has no puzzles to keep");
    auto chosen = std::make_unique<Chosen>(read(run), /*only_to_read=*/false, run);
    if (!have_same_puzzles(chosen->selection.lock, shown->selection.lock)) {
      internal::fail("the book's puzzles have changed since they were shown: look at them again");
    }
    return chosen;
  }

  std::string path;
  internal::book::Fence fence;
  int threads = 0;
  internal::Memo memo;
  std::unique_ptr<Chosen> shown;
  std::unique_ptr<internal::book::Galley> galley;
};

BookPreview::BookPreview(const std::filesystem::path& recipe, const std::filesystem::path& folder,
                         int threads)
    : state_(new State{recipe, internal::book::Fence(folder), threads}) {}
BookPreview::BookPreview(BookPreview&&) noexcept = default;
BookPreview& BookPreview::operator=(BookPreview&&) noexcept = default;
BookPreview::~BookPreview() = default;

BookPreview::Outline BookPreview::update(const Limits& limits, const BookProgress& progress) {
  namespace book = internal::book;
  const auto run = state_->start(limits, progress);
  Outline outline;
  book::Inspection inspection = {outline.faults};
  std::unique_ptr<book::Chosen> chosen;
  std::unique_ptr<book::Galley> galley;
  inspection.passes([&] {
    book::Recipe recipe = state_->read(*run);
    check_count(recipe);
    inspection.passes([&] { check_before_puzzles(recipe); });
    chosen = std::make_unique<book::Chosen>(std::move(recipe), /*only_to_read=*/true, *run);
    inspection.passes([&] { chosen->volume->check_copy(chosen->selection.lock); });
    outline.book = {0, chosen->selection.puzzle_count(), chosen->volume->remarks};
    for (const book::Locked& locked : chosen->selection.lock.puzzles)
      outline.ids.push_back(locked.record.id);
    outline.is_locked = chosen->volume->has_locked(chosen->selection.lock);
    outline.dropped = chosen->dropped();
    // An open corpus would keep a writer from folding its log away.
    chosen->volume.reset();
    chosen->corpus.reset();
    inspection.printing = &chosen->recipe;
    galley =
        std::make_unique<book::Galley>(chosen->recipe, chosen->selection, *run, book::kOwnFonts);
  });
  if (galley) {
    const book::Recipe& recipe = chosen->recipe;
    outline.book.pages = galley->page_count();
    outline.has_cover = !recipe.look.worksheet;
    std::ranges::move(galley->remarks(outline.has_cover), std::back_inserter(outline.book.remarks));
    outline.contents = book::parts_of(galley->layout(), chosen->selection);
    inspection.passes([&] { check_binding(recipe, galley->layout().page_count()); });
    inspection.passes([&] { galley->check_pages(*run, [](const book::Picture&) {}); });
    if (outline.has_cover) inspection.passes([&] { check_cover(recipe, galley->cover()); });
  }
  state_->galley = std::move(galley);
  state_->shown = std::move(chosen);
  return outline;
}

BookPreview::Page BookPreview::page(int number, std::string_view format, double dpi) const {
  namespace print = internal::print;
  if (!state_->galley) internal::fail("the preview has no pages");
  const internal::book::Galley& galley = *state_->galley;
  internal::Range<int>{0, galley.page_count()}.checked("the page", number);
  internal::Range<double>{1, 1200}.checked("the dpi", dpi);
  if (number == 0) require_cover(state_->shown->recipe);
  const print::Picture picture = number == 0 ? galley.cover() : galley.page(number);
  Page page = {picture.width, picture.height,
               picture_file(picture, print::format_named(format), {.dpi = dpi})};
  for (const auto& [puzzle, box] : picture.tags) {
    page.puzzles.push_back({puzzle, box.x, box.y, box.width, box.height});
  }
  return page;
}

std::vector<std::string> BookPreview::keep(const std::vector<int>& replace, const Limits& limits,
                                           const BookProgress& progress) {
  const auto run = state_->start(limits, progress);
  const auto chosen = state_->choose_again(*run);
  internal::book::Volume& volume = *chosen->volume;
  if (!replace.empty()) {
    // The numbers are those of the preview, which the lock on disk may not have.
    volume.start_from(chosen->selection.lock);
    chosen->recipe.replace = {replace.begin(), replace.end()};
    chosen->selection = select_puzzles(volume, *run);
  }
  volume.keep(chosen->selection.lock);
  return std::move(volume.remarks);
}

BookPreview::Printed BookPreview::print(bool with_cover, const Limits& limits,
                                        const BookProgress& progress) {
  const auto run = state_->start(limits, progress);
  const auto chosen = state_->choose_again(*run);
  if (with_cover) require_cover(chosen->recipe);
  check_before_puzzles(chosen->recipe);
  internal::book::Printed printed = print_book(chosen->recipe, chosen->selection, with_cover, *run);
  chosen->volume->keep(chosen->selection.lock);
  Book book = {printed.pages, chosen->selection.puzzle_count(), std::move(chosen->volume->remarks)};
  std::ranges::move(printed.remarks, std::back_inserter(book.remarks));
  return {std::move(book), std::move(printed.interior), std::move(printed.cover)};
}

}  // namespace gridsmith
