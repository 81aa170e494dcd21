#include "book/selection.h"

#include <algorithm>
#include <filesystem>
#include <numeric>

#include "book/chooser.h"
#include "core/input.h"
#include "puzzle/kind.h"

namespace gridsmith::internal::book {
namespace {

/// A section as the earlier lock has it.
struct OldSection {
  std::vector<Locked> puzzles;
  int first_number = 0;
  bool is_matched = false;

  const LockedSection& about() const { return puzzles.front().section; }
};

std::string puzzles_from(int first_number, size_t count) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), first_number);
  return numbered_puzzles(numbers);
}

std::vector<OldSection> old_sections(const Lock& lock) {
  std::vector<OldSection> sections;
  int number = 0;
  for (const Locked& locked : lock.puzzles) {
    ++number;
    if (sections.empty() || sections.back().about().number != locked.section.number) {
      sections.push_back({.first_number = number});
    }
    sections.back().puzzles.push_back(locked);
  }
  return sections;
}

/// Nothing for a file that is gone. One too large to read at every build goes by its size.
std::optional<std::string> file_digest(const std::string& path) {
  constexpr size_t kMostMegabytes = 16;
  std::error_code failure;
  const auto size = std::filesystem::file_size(path, failure);
  if (failure) return std::nullopt;
  if (size >= kMostMegabytes << 20U) return cat(size);
  return digest_of(file_bytes(path, "puzzles", kMostMegabytes)).substr(0, 16);
}

/// Keeps the `count` that were chosen first.
void drop_latest(std::vector<Locked>& puzzles, size_t count) {
  while (puzzles.size() > count)
    puzzles.erase(std::ranges::max_element(puzzles, {}, &Locked::pick));
}

/// What a section is recognised by.
struct Outline {
  std::string request;
  std::string title;
  int count = 0;
};

std::string_view request_at(const std::vector<Outline>& sections, int index) {
  return index >= 0 && index < std::ssize(sections) ? sections[index].request : std::string_view();
}

/// The indexes of an earlier and a present section with one request, likeliest first to be the same
/// section. Where several share a request, the title tells, then the count, and then the place.
std::vector<std::pair<int, int>> likely_pairs(const std::vector<Outline>& before,
                                              const std::vector<Outline>& now) {
  std::map<std::string, std::array<std::multiset<int>, 2>> counts;
  for (const Outline& section : before) counts[section.request][0].insert(section.count);
  for (const Outline& section : now) counts[section.request][1].insert(section.count);
  std::vector<std::tuple<bool, bool, int, int, int>> ranked;
  for (int to = 0; to < std::ssize(now); ++to) {
    const auto& [counts_before, counts_now] = counts[now[to].request];
    // With as many such sections as before, other counts mean an edit and not a move.
    const bool are_as_many = counts_before.size() == counts_now.size();
    const bool count_tells = !are_as_many || counts_before == counts_now;
    for (int from = 0; from < std::ssize(before); ++from) {
      if (before[from].request != now[to].request) continue;
      int other_neighbours = 0;
      for (const int side : {-1, 1}) {
        other_neighbours += request_at(before, from + side) != request_at(now, to + side) ? 1 : 0;
      }
      ranked.emplace_back(before[from].title != now[to].title,
                          count_tells && before[from].count != now[to].count,
                          are_as_many ? 0 : other_neighbours, from, to);
    }
  }
  std::sort(ranked.begin(), ranked.end());
  std::vector<std::pair<int, int>> pairs;
  pairs.reserve(ranked.size());
  for (const auto& rank : ranked) pairs.emplace_back(std::get<3>(rank), std::get<4>(rank));
  return pairs;
}

/// One section of the recipe on its way from the earlier lock to the next.
struct SectionDraft {
  const Section* section = nullptr;
  const OldSection* old = nullptr;
  std::vector<Locked> puzzles;
  size_t kept = 0;
};

class Selector {
 public:
  Selector(Volume& volume, const Run& run)
      : volume_(volume),
        recipe_(volume.recipe()),
        chooser_(volume, run),
        old_(old_sections(volume.earlier())) {
    for (const Section& section : recipe_.sections) drafts_.push_back({&section});
  }

  Selection select() {
    const Lock& earlier = volume_.earlier();
    selection_ = {.seed = earlier.seed, .lock = {earlier.book, earlier.seed, {}, earlier.replaced}};
    if (!old_.empty()) mark_replaced(earlier.puzzles);
    match_sections();
    for (SectionDraft& draft : drafts_) keep_locked(draft);
    std::vector<Locked> all;
    for (SectionDraft& draft : drafts_) {
      fill(draft, static_cast<int>(all.size()));
      all.insert(all.end(), draft.puzzles.begin(), draft.puzzles.end());
    }
    if (old_.empty()) mark_replaced(all);
    for (SectionDraft& draft : drafts_) finish(draft);
    for (const OldSection& old : old_) {
      if (old.is_matched) continue;
      volume_.remarks.push_back(cat("dropped the former ",
                                    puzzles_from(old.first_number, old.puzzles.size()),
                                    ", as no section now asks for ", old.about().request));
    }
    return std::move(selection_);
  }

 private:
  /// Numbers are those last printed, whatever else this build changes.
  void mark_replaced(const std::vector<Locked>& printed) {
    check_replacements(recipe_, printed.size());
    for (const int number : recipe_.replace) {
      selection_.lock.replaced.insert(printed[number - 1].record.id);
      chooser_.exclude(printed[number - 1].record.id);
    }
  }

  void match_sections() {
    std::vector<Outline> before;
    std::vector<Outline> now;
    before.reserve(old_.size());
    now.reserve(drafts_.size());
    for (const OldSection& old : old_) {
      before.push_back(
          {old.about().request, old.about().title, static_cast<int>(old.puzzles.size())});
    }
    for (const Section& section : recipe_.sections) {
      now.push_back({request_text(section), section.title, section.count.value_or(0)});
    }
    for (const auto& [from, to] : likely_pairs(before, now)) {
      if (old_[from].is_matched || drafts_[to].old != nullptr) continue;
      old_[from].is_matched = true;
      drafts_[to].old = &old_[from];
    }
  }

  void keep_locked(SectionDraft& draft) {
    if (draft.old == nullptr) return;
    draft.puzzles = draft.old->puzzles;
    if (draft.section->count) drop_latest(draft.puzzles, *draft.section->count);
    draft.kept = draft.puzzles.size();
    for (const Locked& locked : draft.puzzles) chooser_.reserve(locked.record);
  }

  /// Whether it has no count, and took all of its file in an earlier build.
  static bool has_whole_file(const SectionDraft& draft) {
    return !draft.section->count && draft.old != nullptr && !draft.old->about().whole_file.empty();
  }

  void fill(SectionDraft& draft, int before) {
    const Section& section = *draft.section;
    if (has_whole_file(draft) || std::ssize(draft.puzzles) == section.count) return;
    std::optional<int> wanted = section.count;
    if (wanted) *wanted -= static_cast<int>(draft.kept);
    const std::vector<std::string>& own = volume_.shelf().own_ids;
    std::set<std::string> former;
    for (int i = before; i < std::ssize(own) && i < before + wanted.value_or(kMostPuzzles); ++i) {
      former.insert(own[i]);
    }
    int pick =
        draft.kept == 0 ? 0 : std::ranges::max_element(draft.puzzles, {}, &Locked::pick)->pick;
    for (Record& record : chooser_.choose(section, wanted, std::move(former))) {
      draft.puzzles.push_back({.record = std::move(record), .pick = ++pick});
    }
    if (draft.puzzles.empty()) {
      refuse_at(section.at("from"), section.file, " has only 0 unused puzzles for this section");
    }
    if (section.keeps_file_order || draft.puzzles.size() == draft.kept) return;
    std::ranges::stable_sort(draft.puzzles, {},
                             [](const Locked& locked) { return locked.record.grade->score; });
  }

  LockedSection describe(const SectionDraft& draft) {
    const Section& section = *draft.section;
    LockedSection about = {static_cast<int>(selection_.chapters.size()) + 1, request_text(section),
                           section.title};
    if (section.count) return about;
    const std::optional<std::string> digest = file_digest(section.file);
    about.whole_file =
        has_whole_file(draft) ? draft.old->about().whole_file : digest.value_or("unknown");
    if (digest && digest != about.whole_file) {
      volume_.remarks.push_back(cat(section.place, ": ", section.file,
                                    " has changed since its puzzles were locked, and is "
                                    "not read; a `count` above ",
                                    draft.kept, " adds from it"));
    }
    return about;
  }

  /// Makes the replacements, and adds the section to the selection.
  void finish(SectionDraft& draft) {
    const LockedSection about = describe(draft);
    Chapter chapter = {draft.section, {}, static_cast<int>(selection_.lock.puzzles.size()) + 1};
    for (size_t i = 0; i < draft.puzzles.size(); ++i) {
      Locked& locked = draft.puzzles[i];
      if (selection_.lock.replaced.contains(locked.record.id)) {
        Range<double> scores;
        if (!draft.section->keeps_file_order) {
          if (i > 0) scores.low = draft.puzzles[i - 1].record.grade->score;
          if (i + 1 < draft.puzzles.size()) scores.high = draft.puzzles[i + 1].record.grade->score;
        }
        locked.record = chooser_.choose_like(*draft.section, locked.record,
                                             chapter.first_number + static_cast<int>(i), scores);
      }
      locked.section = about;
      chapter.puzzles.push_back(locked.record);
      selection_.lock.puzzles.push_back(locked);
    }
    if (!old_.empty()) tell_change(draft, chapter.first_number);
    selection_.chapters.push_back(std::move(chapter));
  }

  void tell_change(const SectionDraft& draft, int first_number) {
    const size_t count = draft.puzzles.size();
    const std::string now = puzzles_from(first_number, count);
    std::string change;
    if (draft.old == nullptr) {
      change = cat("this section is new or changed, and has new ", now);
    } else if (const size_t had = draft.old->puzzles.size(); had != count) {
      change = cat("this section keeps ", counted(static_cast<int>(draft.kept), "puzzle"), " and ",
                   count > had ? cat("gains ", count - had) : cat("loses ", had - count),
                   "; it is now ", now);
    } else if (draft.old->first_number != first_number) {
      change = cat("this section keeps its former ", puzzles_from(draft.old->first_number, count),
                   ", now as ", now);
    }
    if (!change.empty()) volume_.remarks.push_back(cat(draft.section->place, ": ", change));
  }

  Volume& volume_;
  const Recipe& recipe_;
  Chooser chooser_;
  std::vector<OldSection> old_;
  std::vector<SectionDraft> drafts_;
  Selection selection_;
};

}  // namespace

std::vector<const Kind*> Chapter::kinds() const {
  std::vector<const Kind*> kinds;
  for (const Record& record : puzzles) {
    const Kind* kind = &record.puzzle->kind();
    if (std::find(kinds.begin(), kinds.end(), kind) == kinds.end()) kinds.push_back(kind);
  }
  return kinds;
}

std::vector<Record> Selection::puzzles() const {
  std::vector<Record> all;
  for (const Chapter& chapter : chapters)
    all.insert(all.end(), chapter.puzzles.begin(), chapter.puzzles.end());
  return all;
}

Selection select_puzzles(Volume& volume, const Run& run) { return Selector(volume, run).select(); }

Selection select_puzzles(const Recipe& recipe, Corpus* corpus, const Run& run) {
  Volume volume(recipe, corpus, run);
  return select_puzzles(volume, run);
}

}  // namespace gridsmith::internal::book
