#include "book/volume.h"

#include <filesystem>

#include <unistd.h>
#include <xxhash.h>

#include "core/input.h"
#include "core/output.h"
#include "notation/lines.h"
#include "pipeline/plan.h"
#include "proof/proof.h"

namespace gridsmith::internal::book {
namespace {

std::string full_title(const Recipe& recipe) {
  return cat(recipe.title, recipe.subtitle.empty() ? "" : ": ", recipe.subtitle,
             recipe.look.volume ? cat(", volume ", *recipe.look.volume) : "");
}

/// Short enough to type, and long enough for no two books to share one.
uint64_t seed_from_title(const Recipe& recipe) {
  std::string words = cat(full_title(recipe), "\n", recipe.author);
  // Next year's run is often this year's recipe with other dates.
  if (recipe.daily) words += absl::FormatCivilTime(recipe.daily->first);
  return XXH3_64bits(words.data(), words.size()) % 1'000'000'000'000;
}

bool is_there(const std::filesystem::path& path) {
  std::error_code ignored;
  return exists(path, ignored);
}

bool is_writable(const std::string& path) {
  const std::filesystem::path folder = "." / std::filesystem::path(link_end(path)).parent_path();
  return access(folder.c_str(), W_OK) == 0 && (!is_there(path) || access(path.c_str(), W_OK) == 0);
}

std::string lock_bytes(const std::string& path) {
  return is_there(path) ? file_bytes(path, "a lock", kMostLockMegabytes) : "";
}

bool draws_on_corpus(const Recipe& recipe) {
  return std::ranges::count(recipe.sections, Section::Source::kCorpus, &Section::source) > 0;
}

bool does_without_corpus(const Recipe& recipe) {
  return has_lock(recipe) &&
         (!is_writable(recipe.corpus) || (draws_on_corpus(recipe) && !is_there(recipe.corpus)));
}

bool is_yet_to_be_made(const std::string& path) {
  std::error_code ignored;
  return is_writable(path) && (!is_there(path) || std::filesystem::file_size(path, ignored) == 0);
}

std::filesystem::path corpus_folder(const Corpus& corpus) {
  return std::filesystem::canonical(corpus.name()).parent_path();
}

/// It is no accident of the clock, so that two first builds of a recipe write the same lock.
std::string new_identity(const Recipe& recipe, const Lock& lock) {
  std::string all = full_title(recipe);
  for (const Locked& locked : lock.puzzles) all += locked.record.id;
  return digest_of(all).substr(0, 16);
}

}  // namespace

void declare_sources(FileGuard& files, const Recipe& recipe) {
  files.reads("the recipe", recipe.path).writes("the lock", lock_path(recipe.path));
  for (const Section& section : recipe.sections) {
    if (section.source == Section::Source::kFile) files.reads_input({section.file});
    declare_picture(files, section.request);
  }
}

std::unique_ptr<Corpus> open_corpus(const Recipe& recipe, const FileGuard& files,
                                    bool only_to_read) try {
  if (recipe.corpus.empty()) return nullptr;
  if (does_without_corpus(recipe)) {
    FileGuard all = files;
    declare_corpus(all, recipe.corpus, Corpus::Access::kRead);
    return nullptr;
  }
  Corpus::Access access =
      draws_on_corpus(recipe) ? Corpus::Access::kWrite : Corpus::Access::kCreate;
  if (only_to_read) {
    if (access == Corpus::Access::kCreate && is_yet_to_be_made(recipe.corpus)) return nullptr;
    access = Corpus::Access::kRead;
  }
  return std::make_unique<Corpus>(recipe.corpus, access, files);
} catch (const Error& error) {
  fail_at(at_key("corpus"), error.what());
}

Volume::Volume(const Recipe& recipe, Corpus* corpus, const Run& run, FileGuard files)
    : recipe_(recipe),
      corpus_(corpus),
      lacks_corpus_(corpus == nullptr && !recipe.corpus.empty() && does_without_corpus(recipe)),
      path_(lock_path(recipe.path)) {
  if (has_lock(recipe)) open_lock(files);
  audit_lock(run);
  if (corpus != nullptr) {
    find_entry();
    shelf_ = read_shelf(*corpus, entry_ ? std::optional(entry_->name) : std::nullopt);
  } else if (lacks_corpus_) {
    remarks.push_back(
        cat(recipe.corpus, " is missing or read-only, so this build is not recorded"));
  }
  if (bytes_.empty()) {
    earlier_.seed = recipe.seed.value_or(entry_ ? entry_->seed : seed_from_title(recipe));
  }
  // The record outlasts a lock that is lost, or put back from an older copy.
  std::set<std::string> replaced = shelf_.own_replaced;
  for (const Locked& locked : earlier_.puzzles) replaced.erase(locked.record.id);
  earlier_.replaced.merge(replaced);
  // Only a book without a lock is chosen again by its record.
  if (!bytes_.empty() || (entry_ && entry_->seed != earlier_.seed)) shelf_.own_ids.clear();
}

void Volume::open_lock(FileGuard& files) {
  bytes_ = lock_bytes(path_);
  earlier_ = read_lock(path_);
  text_ = lock_text(earlier_);
  if (earlier_.puzzles.front().date.has_value() != recipe_.daily.has_value()) {
    fail(path_, " is the lock of a ", recipe_.daily ? "book" : "daily run",
         "; give this recipe another name, or delete the lock");
  }
  if (recipe_.seed.value_or(earlier_.seed) == earlier_.seed) return;
  if (!recipe_.replace.empty()) fail("--replace cannot go with a change of seed");
  old_seed_ = earlier_.seed;
  const std::string kept = path_for_seed(*recipe_.seed);
  files.writes("the old seed's lock", path_for_seed(*old_seed_))
      .writes("the new seed's lock", kept);
  Lock next = {.seed = *recipe_.seed};
  if (is_there(kept)) {
    next = read_lock(restored_ = kept);
    if (next.seed != recipe_.seed ||
        next.puzzles.front().date.has_value() != recipe_.daily.has_value()) {
      fail(kept, " is not what its name says; move it away");
    }
  }
  next.book = earlier_.book;
  for (const Locked& locked : next.puzzles) earlier_.replaced.erase(locked.record.id);
  next.replaced.merge(earlier_.replaced);
  earlier_ = std::move(next);
}

void Volume::audit_lock(const Run& run) {
  std::vector<int> regraded;
  std::string example;
  int last = 0;
  run_in_order(run, [&]() -> Work {
    if (last == std::ssize(earlier_.puzzles)) return {};
    return [&, number = ++last]() -> Finish {
      const Record& record = earlier_.puzzles[number - 1].record;
      Budget proving = run.budget();
      Budget grading = run.budget();
      std::optional<Level> today;
      if (proves(record.puzzle->rules(), *record.solutions, proving)) {
        today = grade(record.puzzle->logic(), *record.solution(), grading).level;
      }
      return [&, number, today, locked = record.grade->level] {
        run.tell_step("Proving the locked puzzles", number,
                      static_cast<int>(earlier_.puzzles.size()));
        if (!today) {
          refuse_lock(cat(restored_.empty() ? path_ : restored_, ":", number),
                      "the puzzle does not have exactly the one solution given with it");
        }
        if (today == locked) return;
        if (regraded.empty()) {
          example = cat(number, " is ", level_name(*today), ", not ", level_name(locked));
        }
        regraded.push_back(number);
      };
    };
  });
  if (regraded.empty()) return;
  remarks.push_back(cat(path_, ": today's grader gives another level to ",
                        numbered_puzzles(regraded), " (", example,
                        "); the locked level is printed, unless you --replace the puzzle"));
}

void Volume::find_entry() {
  const std::string title = full_title(recipe_);
  std::string without_lock;
  for (BookEntry& entry : list_books(*corpus_)) {
    if (entry.identity.empty() && without_lock.empty()) without_lock = entry.name;
    if (!entry.identity.empty() && entry.identity == earlier_.book) {
      entry_ = std::move(entry);
      return;
    }
    const bool is_namesake = entry.title == title || entry.name == title;
    if (is_namesake && !entry_ && !is_of_another_recipe(entry)) entry_ = std::move(entry);
  }
  if (!entry_ && bytes_.empty() && !without_lock.empty()) {
    remarks.push_back(cat("this is a new volume, with none of the puzzles of \"", without_lock,
                          "\" or the other books in ", corpus_->name(),
                          "; a book that has no lock is known only by its title"));
  }
  if (entry_ && !entry_->identity.empty() && bytes_.empty()) {
    remarks.push_back(cat("there is no ", path_, ", so the puzzles are chosen anew, as the book \"",
                          entry_->name, "\" of ", corpus_->name(),
                          "; a new volume needs another title"));
  }
}

bool Volume::is_of_another_recipe(const BookEntry& entry) const {
  const std::filesystem::path theirs = corpus_folder(*corpus_) / entry.recipe;
  std::error_code ignored;
  if (entry.recipe.empty()) return false;
  return !recipe_.fence.admits(theirs) ||
         (is_there(theirs) && !equivalent(theirs, recipe_.path, ignored));
}

bool Volume::is_copy() const {
  if (!entry_ || entry_->identity != earlier_.book || !is_of_another_recipe(*entry_)) return false;
  const std::string theirs = lock_path(corpus_folder(*corpus_) / entry_->recipe);
  return !recipe_.fence.admits(theirs) || has_part(lock_bytes(theirs), earlier_.book);
}

std::string Volume::path_for_seed(uint64_t seed) const {
  return recipe_.fence.admit(
      cat(path_.substr(0, path_.rfind(".lock.jsonl")), ".seed-", seed, ".lock.jsonl"));
}

void Volume::record(const Lock& lock, bool is_saved) {
  Edition edition = {
      .book = {.seed = lock.seed,
               .identity = lock.book,
               .title = full_title(recipe_),
               .recipe = std::filesystem::proximate(recipe_.path, corpus_folder(*corpus_))},
      .replaced = lock.replaced,
      .earlier = entry_,
      .is_accounted_for = is_saved && !bytes_.empty() && entry_ && entry_->identity == lock.book};
  std::map<std::string, std::vector<int>> shared;
  for (const Locked& locked : lock.puzzles) {
    edition.puzzles.push_back(locked.record);
    const auto other = shelf_.other_ids.find(locked.record.id);
    if (other == shelf_.other_ids.end()) continue;
    edition.shared.insert(other->first);
    shared[other->second].push_back(static_cast<int>(edition.puzzles.size()));
  }
  for (const auto& [book, numbers] : shared) {
    remarks.push_back(cat("\"", book, "\" in ", corpus_->name(), " also has ",
                          numbered_puzzles(numbers), "; --replace gives this book its own"));
  }
  for (std::string& remark : record_book(*corpus_, edition)) remarks.push_back(std::move(remark));
}

bool Volume::has_locked(const Lock& lock) const {
  return !old_seed_ && have_same_puzzles(lock, earlier_);
}

void Volume::start_from(Lock lock) {
  earlier_ = std::move(lock);
  shelf_.own_ids.clear();
}

void Volume::check_copy(const Lock& lock) const {
  if (!is_copy() || (lock_text(lock) == text_ && entry_->title == full_title(recipe_))) return;
  refuse_at(at_key("corpus"), path_, " is a copy of the lock of \"", entry_->name, "\" (",
            entry_->recipe,
            "). For a new volume, delete the copy; for another edition of the same puzzles, leave "
            "`corpus` out of this recipe");
}

void Volume::keep(Lock lock) {
  if (path_.empty()) return;
  if (lock.book.empty()) lock.book = new_identity(recipe_, lock);
  const std::string text = lock_text(lock);
  check_copy(lock);
  std::optional<Output> output;
  std::optional<Output> set_aside;
  const bool is_saved = text == text_ || is_writable(path_);
  if (!is_saved) {
    remarks.push_back(cat("cannot write ", path_,
                          ", as it or its folder is read-only: this choice "
                          "of puzzles is not locked, and a later build may print others"));
  } else if (text != text_) {
    if (lock_bytes(path_) != bytes_) fail(path_, " was changed during this build; build it again");
    output.emplace(path_).write(text);
    output->flush();
    if (old_seed_) {
      set_aside.emplace(path_for_seed(*old_seed_)).write(bytes_);
      set_aside->flush();
    }
  }
  if (corpus_ != nullptr && !is_copy()) record(lock, is_saved);
  if (set_aside) set_aside->commit();
  if (output) output->commit();
  if (!set_aside) return;
  std::error_code ignored;
  if (!restored_.empty()) std::filesystem::remove(restored_, ignored);
  remarks.push_back(cat("the seed is now ", lock.seed, ", so the puzzles are ",
                        restored_.empty() ? "new" : "those that it gave before", "; those of seed ",
                        *old_seed_, " wait in ", path_for_seed(*old_seed_),
                        ", and come back with that seed"));
}

}  // namespace gridsmith::internal::book
