#pragma once

#include <memory>
#include <utility>
#include <vector>

namespace gridsmith::internal::proof {

/// Knuth's dancing links. Options must cover each primary item once, and each other item at most
/// once. Every item has a ring of its options, and the primary items that are not yet covered have
/// a ring of their own. What leaves a ring remembers its place, and so can come back, provided
/// that the last to go is the first to return.
class DancingLinks {
 public:
  DancingLinks() = default;
  /// Items are numbered from 0, the primary ones first.
  DancingLinks(int primary_items, int items, int options, int nodes)
      : primary_items_(primary_items),
        next_node_(items),
        items_(items + 1),
        nodes_(std::make_unique_for_overwrite<Node[]>(items + nodes)),
        spans_(std::make_unique_for_overwrite<Span[]>(options)) {
    for (int item = 0; item < items; ++item) {
      nodes_[item] = {item, item, item, -1};
      items_[item] = {item, item, 0};
    }
    int previous = root();
    for (int item = 0; item < primary_items; previous = item++) {
      items_[item].left = previous;
      items_[previous].right = item;
    }
    items_[previous].right = root();
    items_[root()].left = previous;
  }

  /// `each_item(add)` calls `add` for each item of the option.
  template <class Items>
  void add(int option, const Items& each_item) {
    int node = next_node_;
    each_item([&](int item) {
      const int last = nodes_[item].up;
      nodes_[node] = {last, item, item, option};
      nodes_[last].down = nodes_[item].up = node++;
      ++items_[item].size;
    });
    spans_[option] = {std::exchange(next_node_, node), node};
  }

  int item_count() const { return root(); }
  bool is_primary(int item) const { return item < primary_items_; }
  int size(int item) const { return items_[item].size; }
  int first_option(int item) const { return nodes_[nodes_[item].down].option; }
  bool is_open(int item) const { return items_[items_[item].left].right == item; }

  template <class Visit>
  void for_each_open_item(const Visit& visit) const {
    for (int item = items_.back().right; item != root(); item = items_[item].right) visit(item);
  }
  template <class Visit>
  void for_each_option(int item, const Visit& visit) const {
    for (int node = nodes_[item].down; node != item; node = nodes_[node].down) {
      visit(nodes_[node].option);
    }
  }
  template <class Visit>
  void for_each_item(int option, const Visit& visit) const {
    for (int node = spans_[option].first; node < spans_[option].end; ++node) {
      visit(nodes_[node].item);
    }
  }

  /// Takes an option out of its items' rings, and tells `short_of_options` of each item that is
  /// left with one or none.
  template <class Notice>
  void hide(int option, const Notice& short_of_options) {
    for (int index = spans_[option].first, end = spans_[option].end; index < end; ++index) {
      const Node node = nodes_[index];
      nodes_[node.up].down = node.down;
      nodes_[node.down].up = node.up;
      if (--items_[node.item].size <= 1) short_of_options(node.item);
    }
  }
  void unhide(int option) {
    for (int index = spans_[option].first, end = spans_[option].end; index < end; ++index) {
      const Node node = nodes_[index];
      nodes_[node.up].down = nodes_[node.down].up = index;
      ++items_[node.item].size;
    }
  }

  void cover(int item) {
    items_[items_[item].left].right = items_[item].right;
    items_[items_[item].right].left = items_[item].left;
  }
  void uncover(int item) {
    items_[items_[item].left].right = items_[items_[item].right].left = item;
  }

 private:
  struct Item {
    int left;
    int right;
    int size;
  };
  struct Node {
    int up;
    int down;
    int item;
    int option;
  };
  struct Span {
    int first;
    int end;
  };

  int root() const { return static_cast<int>(items_.size()) - 1; }

  int primary_items_ = 0;
  int next_node_ = 0;
  std::vector<Item> items_;
  /// A head for each item, and then the nodes of each option.
  std::unique_ptr<Node[]> nodes_;
  std::unique_ptr<Span[]> spans_;
};

}  // namespace gridsmith::internal::proof
