#pragma once

#include <cstdint>
#include <vector>

#include "core/budget.h"
#include "engine/exact_cover.h"

namespace gridsmith::internal {

/// Knuth's dancing links, with two additions that tame its heavy tail: a guide may rule out
/// options after each choice, and items that have failed before are chosen sooner.
class Dlx {
 public:
  class Guide {
   public:
    enum class Verdict { kImpossible, kNothingNew, kNarrowed };

    virtual ~Guide() = default;
    /// `option` joins the cover. After kNarrowed, every live option is put to `allows`.
    virtual Verdict choose(int option) = 0;
    virtual bool allows(int option) const = 0;
    /// Undoes the latest choice that narrowed.
    virtual void retract() = 0;
    /// The cover is complete. True ends the search.
    virtual bool found() = 0;
  };

  Dlx(const ExactCover& problem, Guide& guide, Budget& budget);

  /// Can be called once. It restarts after ever more failures, keeping what it has learnt about
  /// the items, so a guide may be shown a cover more than once.
  void search();

 private:
  struct Node {
    int up;
    int down;
    int item;
    int option;
  };
  struct Item {
    int left;
    int right;
    int size;
    int failures;
  };

  bool descend(int first_item);
  bool try_option(int node);
  int choose_item(int first_item);
  bool is_listed(int item) const { return items_[items_[item].left].right == item; }

  void cover(int item);
  void uncover(int item);
  void hide(int option, int kept_node);
  void unhide(int option, int kept_node);

  Guide& guide_;
  Budget& budget_;
  int root_;
  /// Options that the choices so far have yet to try. With none, there is no need to unwind.
  int untried_ = 0;
  int64_t failures_left_ = 0;
  std::vector<Item> items_;
  /// A head for each item, then the options' nodes; those of an option start at first_node_.
  std::vector<Node> nodes_;
  std::vector<int> first_node_;
  std::vector<uint8_t> hidden_;
  std::vector<int> ruled_out_;
};

}  // namespace gridsmith::internal
