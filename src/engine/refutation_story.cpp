#include <stdexcept>

#include "core/text.h"
#include "engine/agenda.h"
#include "engine/assumptions.h"
#include "engine/worksheet.h"

namespace gridsmith::internal {
namespace {

struct Consequence {
  Step step;
  /// What it leaves of each target, in words.
  std::vector<std::string> claims;
};

/// Follows an assumption in waves until something breaks.
class Follower {
 public:
  Follower(const Logic& logic, const Domains& domains)
      : logic_(logic), sheet_(logic, domains), agenda_(logic), board_(/*explaining=*/true) {
    agenda_.reset(Level::kEasy, Level::kEasy);
  }

  Reason follow(int variable, int value) {
    const Change assumption = {variable, static_cast<Mask>(~bit(value)), true};
    std::optional<Reason> failure = take({&assumption, 1}, {});
    consequences_.clear();
    while (!failure) failure = next_wave();
    return *failure;
  }

  const std::vector<Consequence>& consequences() const { return consequences_; }

 private:
  std::optional<Reason> next_wave() {
    const Worksheet before = sheet_;
    before.show_on(board_);
    if (agenda_.waiting() == 0) {
      logic_.inspect(board_);
      if (!board_.failed()) throw std::logic_error("a refutation could not be retraced");
    }
    for (const int technique : Bits(agenda_.waiting())) {
      for (const int unit : agenda_.take(technique)) logic_.scan(technique, unit, board_);
    }
    if (board_.failed()) return board_.failure();
    for (int move = 0; move < std::ssize(board_.moves()); ++move) {
      if (auto failure = take(board_.changes(board_.moves()[move]), board_.reason(move))) {
        return failure;
      }
    }
    return std::nullopt;
  }

  std::optional<Reason> take(std::span<const Change> changes, const Reason& reason) {
    Consequence& next = consequences_.emplace_back(Consequence{sheet_.write_step(changes), {}});
    next.step.reason = reason;
    for (const int target : next.step.targets) {
      agenda_.touch(target);
      const Mask left = sheet_.domains()[target];
      next.claims.push_back(left == 0 ? "" : logic_.claim(target, left));
    }
    for (const int target : next.step.targets) {
      if (sheet_.domains()[target] != 0) continue;
      Reason clash = {cat(reason.text, ", which leaves nothing for ", logic_.name(target)),
                      reason.uses};
      clash.uses.push_back(target);
      return clash;
    }
    for (const Change& change : next.step.changes) {
      agenda_.touch(change.variable);
      if (sheet_.domains()[change.variable] == 0) {
        return Reason{cat("nothing is left for ", logic_.name(change.variable)), {change.variable}};
      }
    }
    return std::nullopt;
  }

  const Logic& logic_;
  Worksheet sheet_;
  Agenda agenda_;
  Board board_;
  std::vector<Consequence> consequences_;
};

void need(const Reason& reason, Domains& needed) {
  for (const int variable : reason.uses) needed[variable] |= reason.about;
}

}  // namespace

Reason refutation_story(const Logic& logic, const Domains& domains, int variable, int value) {
  Follower follower(logic, domains);
  const Reason failure = follower.follow(variable, value);

  Reason story = {"", failure.uses};
  std::vector<std::string> claims;
  Domains needed(domains.size());
  need(failure, needed);
  const auto& consequences = follower.consequences();
  for (auto it = consequences.rbegin(); it != consequences.rend(); ++it) {
    const Step& step = it->step;
    const auto matters = [&](const Change& change) {
      return (change.removed & needed[change.variable]) != 0;
    };
    if (std::none_of(step.changes.begin(), step.changes.end(), matters)) continue;
    for (int i = static_cast<int>(step.targets.size()) - 1; i >= 0; --i) {
      const bool told = std::count(claims.begin(), claims.end(), it->claims[i]) > 0;
      if (it->claims[i].empty() || told) continue;
      if (step.targets.size() > 1 && needed[step.targets[i]] == 0) continue;
      claims.insert(claims.begin(), it->claims[i]);
      story.uses.push_back(step.targets[i]);
    }
    need(step.reason, needed);
  }

  std::sort(story.uses.begin(), story.uses.end());
  story.uses.erase(std::unique(story.uses.begin(), story.uses.end()), story.uses.end());
  story.text = cat("Suppose ", logic.claim(variable, bit(value)), ". ",
                   claims.empty() ? "Then " : cat("Then ", listed(claims), ". But now "),
                   failure.text, ". So ", logic.claim(variable, domains[variable] & ~bit(value)));
  return story;
}

}  // namespace gridsmith::internal
