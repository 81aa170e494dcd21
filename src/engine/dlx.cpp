#include "engine/dlx.h"

namespace gridsmith::internal {

Dlx::Dlx(const ExactCover& problem, Guide& guide, Budget& budget)
    : guide_(guide),
      budget_(budget),
      root_(problem.item_count()),
      items_(root_ + 1),
      first_node_(problem.option_count() + 1),
      hidden_(problem.option_count()) {
  first_node_[0] = root_;
  for (int option = 0; option < problem.option_count(); ++option) {
    first_node_[option + 1] = first_node_[option] + static_cast<int>(problem.items(option).size());
  }
  nodes_.resize(first_node_.back());
  budget_.spend(std::ssize(nodes_));

  // Secondary items link to themselves, so they are never chosen.
  int previous = root_;
  for (int item = 0; item < root_; ++item) {
    nodes_[item] = {item, item, item, -1};
    items_[item] = {item, item, 0, 1};
    if (item >= problem.primary_item_count()) continue;
    items_[item].left = previous;
    items_[previous].right = item;
    previous = item;
  }
  items_[previous].right = root_;
  items_[root_].left = previous;

  int node = root_;
  for (int option = 0; option < problem.option_count(); ++option) {
    for (const int item : problem.items(option)) {
      const int last = nodes_[item].up;
      nodes_[node] = {last, item, item, option};
      nodes_[last].down = nodes_[item].up = node++;
      ++items_[item].size;
    }
  }
}

void Dlx::search() {
  for (int64_t patience = 1000;; patience += patience / 2) {
    failures_left_ = patience;
    untried_ = 0;
    if (descend(items_[root_].right) || failures_left_ > 0) return;
  }
}

bool Dlx::descend(int first_item) {
  if (items_[root_].right == root_) return guide_.found() || untried_ == 0;
  const int item = choose_item(first_item);
  if (items_[item].size == 0) {
    ++items_[item].failures;
    --failures_left_;
    return false;
  }
  cover(item);
  untried_ += items_[item].size;
  for (int node = nodes_[item].down; node != item && failures_left_ > 0; node = nodes_[node].down) {
    --untried_;
    if (try_option(node)) return true;
  }
  uncover(item);
  return false;
}

bool Dlx::try_option(int node) {
  const int option = nodes_[node].option;
  const int first = first_node_[option];
  const int end = first_node_[option + 1];
  const Guide::Verdict verdict = guide_.choose(option);
  if (verdict == Guide::Verdict::kImpossible) {
    for (int other = first; other < end; ++other) ++items_[nodes_[other].item].failures;
    --failures_left_;
    return false;
  }

  for (int other = first; other < end; ++other) {
    if (other != node) cover(nodes_[other].item);
  }
  const size_t ruled_out_before = ruled_out_.size();
  if (verdict == Guide::Verdict::kNarrowed) {
    budget_.spend(std::ssize(hidden_));
    for (int other = 0; other < std::ssize(hidden_); ++other) {
      if (hidden_[other] != 0 || guide_.allows(other)) continue;
      hide(other, -1);
      ruled_out_.push_back(other);
    }
  }

  if (descend(items_[nodes_[node].item].right)) return true;

  for (; ruled_out_.size() > ruled_out_before; ruled_out_.pop_back()) unhide(ruled_out_.back(), -1);
  for (int other = end - 1; other >= first; --other) {
    if (other != node) uncover(nodes_[other].item);
  }
  if (verdict == Guide::Verdict::kNarrowed) guide_.retract();
  return false;
}

/// Looking on from the last choice finds a row of forced items in one pass instead of one each.
int Dlx::choose_item(int first_item) {
  while (!is_listed(first_item)) first_item = items_[first_item].right;
  int best = -1;
  int looked = 0;
  int item = first_item;
  do {
    const Item& here = items_[item];
    ++looked;
    if (item != root_) {
      if (here.size <= 1) {
        best = item;
        break;
      }
      if (best < 0 ||
          int64_t{here.size} * items_[best].failures < int64_t{items_[best].size} * here.failures) {
        best = item;
      }
    }
    item = here.right;
  } while (item != first_item);
  budget_.spend(looked + 8);
  return best;
}

void Dlx::cover(int item) {
  items_[items_[item].left].right = items_[item].right;
  items_[items_[item].right].left = items_[item].left;
  for (int node = nodes_[item].down; node != item; node = nodes_[node].down) {
    hide(nodes_[node].option, node);
  }
}

void Dlx::uncover(int item) {
  for (int node = nodes_[item].up; node != item; node = nodes_[node].up) {
    unhide(nodes_[node].option, node);
  }
  items_[items_[item].left].right = item;
  items_[items_[item].right].left = item;
}

void Dlx::hide(int option, int kept_node) {
  hidden_[option] = 1;
  for (int index = first_node_[option], end = first_node_[option + 1]; index < end; ++index) {
    if (index == kept_node) continue;
    const Node node = nodes_[index];
    nodes_[node.up].down = node.down;
    nodes_[node.down].up = node.up;
    --items_[node.item].size;
  }
}

void Dlx::unhide(int option, int kept_node) {
  hidden_[option] = 0;
  for (int index = first_node_[option], end = first_node_[option + 1]; index < end; ++index) {
    if (index == kept_node) continue;
    const Node node = nodes_[index];
    nodes_[node.up].down = nodes_[node.down].up = index;
    ++items_[node.item].size;
  }
}

}  // namespace gridsmith::internal
