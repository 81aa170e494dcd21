#include "proof/propagators.h"

#include <algorithm>
#include <array>

namespace gridsmith::internal::proof {
namespace {

bool hold_less(const Less& less, Candidates& candidates) {
  return candidates.keep(less.larger, ~1U << lowest_bit(candidates[less.smaller])) &&
         candidates.keep(less.smaller, (1U << highest_bit(candidates[less.larger])) - 1);
}

bool hold_not_both(const NotBoth& pair, Mask zero, Candidates& candidates) {
  return ((candidates[pair.first] & zero) != 0 || candidates.keep(pair.second, zero)) &&
         ((candidates[pair.second] & zero) != 0 || candidates.keep(pair.first, zero));
}

/// How far a sum is above what its least values give, and below what its greatest give.
struct Room {
  int need = 0;
  int slack = 0;
};

Room room_in(const Sum& sum, int lowest, const Candidates& candidates) {
  Room room = {sum.total, -sum.total};
  for (size_t i = 0; i < sum.variables.size(); ++i) {
    const Mask open = candidates[sum.variables[i]];
    room.need -= sum.weights[i] * (lowest + lowest_bit(open));
    room.slack += sum.weights[i] * (lowest + highest_bit(open));
  }
  return room;
}

/// No term can rise by more than the need, or fall by more than the slack.
bool hold_sum(const Sum& sum, Room room, Candidates& candidates) {
  if (room.need < 0 || room.slack < 0) return false;
  for (size_t i = 0; i < sum.variables.size(); ++i) {
    const Mask open = candidates[sum.variables[i]];
    const int spread = highest_bit(open) - lowest_bit(open);
    if (spread * sum.weights[i] <= std::min(room.need, room.slack)) continue;
    const int most = std::min(lowest_bit(open) + room.need / sum.weights[i], 15);
    const int least = std::max(highest_bit(open) - room.slack / sum.weights[i], 0);
    if (!candidates.keep(sum.variables[i], first_bits(most + 1) & ~first_bits(least))) return false;
  }
  return true;
}

/// Unequal weights leave gaps between the bounds, so this keeps just the values that the other
/// terms can make up to the total. A set of amounts is the bits of a word, and each term's amount
/// is counted from its least value.
bool hold_weighted_sum(const Sum& sum, Room room, Candidates& candidates) {
  const int need = room.need;
  if (need <= 0 || need >= 64 || room.slack <= 0) return hold_sum(sum, room, candidates);
  const auto for_each_amount = [&](int term, const auto& visit) {
    const Mask open = candidates[sum.variables[term]];
    for (const int value : Bits(open)) {
      const int amount = sum.weights[term] * (value - lowest_bit(open));
      if (amount <= need) visit(value, amount);
    }
  };
  // What the open terms before each can add up to.
  absl::InlinedVector<std::pair<int, uint64_t>, 32> before;
  uint64_t reached = 1;
  for (int term = 0; term < std::ssize(sum.variables); ++term) {
    if (!has_several(candidates[sum.variables[term]])) continue;
    const uint64_t earlier = before.emplace_back(term, reached).second;
    for_each_amount(term, [&](int /*value*/, int amount) { reached |= earlier << amount; });
  }
  // And what they must add up to, if those after are to complete the total.
  for (uint64_t wanted = uint64_t{1} << need; !before.empty(); before.pop_back()) {
    const uint64_t later = std::exchange(wanted, 0);
    unsigned fitting = 0;
    for_each_amount(before.back().first, [&](int value, int amount) {
      wanted |= later >> amount;
      fitting |= ((later >> amount) & before.back().second) != 0 ? bit(value) : 0;
    });
    if (!candidates.keep(sum.variables[before.back().first], fitting)) return false;
  }
  return true;
}

/// Narrows `own` to what it can be if it is to hold each value of `set` once: a value that one has
/// is no other's, and one with a single place takes that. False if it cannot.
bool fit_to_set(std::span<Mask> own, Mask set) {
  for (bool changed = true; std::exchange(changed, false);) {
    unsigned once = 0;
    unsigned twice = 0;
    unsigned taken = 0;
    for (const Mask open : own) {
      if (open == 0 || (is_single(open) && (taken & open) != 0)) return false;
      taken |= has_several(open) ? 0 : open;
      twice |= once & open;
      once |= open;
    }
    if (once != set) return false;
    for (Mask& open : own) {
      if (!has_several(open)) continue;
      const unsigned alone = open & ~twice;
      if (has_several(alone)) return false;
      const Mask left = alone != 0 ? alone : open & ~taken;
      changed |= std::exchange(open, left) != left;
    }
  }
  return true;
}

/// The variables take the values of one of `sets`, each a different one.
bool hold_table(std::span<const int> variables, std::span<const Mask> sets,
                Candidates& candidates) {
  std::array<Mask, 16> supported{};
  std::array<Mask, 16> own;
  for (const Mask set : sets) {
    for (size_t i = 0; i < variables.size(); ++i) own[i] = candidates[variables[i]] & set;
    if (!fit_to_set({own.data(), variables.size()}, set)) continue;
    for (size_t i = 0; i < variables.size(); ++i) supported[i] |= own[i];
  }
  for (size_t i = 0; i < variables.size(); ++i) {
    if (!candidates.keep(variables[i], supported[i])) return false;
  }
  return true;
}

/// A depth-first walk over the edges that may be used (Tarjan, 1974). An edge must be used if
/// nothing beyond it leads back to an earlier node.
class GraphWalk {
 public:
  GraphWalk(const Connected& graph, const std::vector<std::vector<int>>& edges_at, Mask zero,
            Candidates& candidates)
      : graph_(graph), edges_at_(edges_at), zero_(zero), candidates_(candidates) {}

  bool reaches_all() {
    if (graph_.nodes > 0) earliest_beyond(0, -1);
    return visited_ == graph_.nodes;
  }

 private:
  int earliest_beyond(int node, int came_by) {
    int earliest = order_[node] = ++visited_;
    for (const int edge : edges_at_[node]) {
      if (edge == came_by || candidates_[edge] == zero_) continue;
      const int other = graph_.ends[edge].first + graph_.ends[edge].second - node;
      const bool is_new = order_[other] == 0;
      const int back = is_new ? earliest_beyond(other, edge) : order_[other];
      if (is_new && back > order_[node]) candidates_.keep(edge, ~zero_);
      earliest = std::min(earliest, back);
    }
    return earliest;
  }

  const Connected& graph_;
  const std::vector<std::vector<int>>& edges_at_;
  Mask zero_;
  Candidates& candidates_;
  /// From 1, in the order of arrival.
  std::vector<int> order_ = std::vector<int>(graph_.nodes);
  int visited_ = 0;
};

}  // namespace

Propagators::Propagators(const Rules& rules)
    : rules_(rules), first_watch_(rules.variables, -1), queued_(rules.list.size()) {
  watches_.reserve(2 * rules.list.size());
  queue_.reserve(4 * rules.list.size());
  for (int number = 0; number < std::ssize(rules.list); ++number) {
    const Rule& rule = rules.list[number];
    if (const auto* less = std::get_if<Less>(&rule)) {
      watch(number, std::array{less->smaller, less->larger});
    } else if (const auto* pair = std::get_if<NotBoth>(&rule)) {
      watch(number, std::array{pair->first, pair->second});
    } else if (const auto* sum = std::get_if<Sum>(&rule)) {
      watch(number, sum->variables);
      tables_.resize(rules.list.size());
      if (is_sum_of_distinct(rules, number)) tables_[number] = value_sets(rules, *sum);
      for (const int weight : sum->weights) weighted_ |= weight > 1;
    } else if (const auto* cage = std::get_if<Arithmetic>(&rule)) {
      watch(number, cage->variables);
    } else if (const auto* line = std::get_if<Visible>(&rule)) {
      watch(number, line->variables);
    } else if (const auto* graph = std::get_if<Connected>(&rule)) {
      graph_ = graph;
      graph_waiting_ = true;
      edges_at_.resize(graph->nodes);
      for (int edge = 0; edge < std::ssize(graph->ends); ++edge) {
        edges_at_[graph->ends[edge].first].push_back(edge);
        edges_at_[graph->ends[edge].second].push_back(edge);
      }
    }
  }
}

void Propagators::watch(int rule, std::span<const int> variables) {
  for (const int variable : variables) {
    watches_.push_back({rule, first_watch_[variable]});
    first_watch_[variable] = static_cast<int>(watches_.size()) - 1;
  }
  enqueue(rule);
}

void Propagators::clear() {
  for (const int rule : std::span(queue_).subspan(next_)) queued_[rule] = 0;
  queue_.clear();
  next_ = 0;
  graph_waiting_ = false;
}

bool Propagators::run_next(Candidates& candidates, Budget& budget) {
  const Mask zero = rules_.lowest == 0 ? bit(0) : 0;
  if (queue_.empty()) {
    graph_waiting_ = false;
    budget.spend(4 * std::ssize(graph_->ends));
    return GraphWalk(*graph_, edges_at_, zero, candidates).reaches_all();
  }
  const int number = queue_[next_++];
  queued_[number] = 0;
  if (next_ == queue_.size()) {
    queue_.clear();
    next_ = 0;
  }
  const Rule& rule = rules_.list[number];
  if (const auto* less = std::get_if<Less>(&rule)) return hold_less(*less, candidates);
  if (const auto* pair = std::get_if<NotBoth>(&rule)) return hold_not_both(*pair, zero, candidates);
  if (const auto* cage = std::get_if<Arithmetic>(&rule))
    return hold_arithmetic(*cage, rules_.lowest, candidates, budget);
  if (const auto* line = std::get_if<Visible>(&rule))
    return hold_visible(*line, candidates, budget);
  const Sum& sum = std::get<Sum>(rule);
  const auto& table = tables_[number];
  budget.spend(std::ssize(sum.variables) * (table ? 2 + 2 * std::ssize(*table) : 3));
  if (table) return hold_table(sum.variables, *table, candidates);
  const Room room = room_in(sum, rules_.lowest, candidates);
  return weighted_ ? hold_weighted_sum(sum, room, candidates) : hold_sum(sum, room, candidates);
}

std::optional<int> Propagators::bulkiest(const Candidates& candidates, Budget& budget) const {
  if (!weighted_) return std::nullopt;
  budget.spend(std::ssize(watches_));
  std::vector<double> bulk(rules_.variables);
  for (const Rule& rule : rules_.list) {
    const Sum* sum = std::get_if<Sum>(&rule);
    if (sum == nullptr) continue;
    const auto [need, slack] = room_in(*sum, rules_.lowest, candidates);
    if (need == 0 || slack == 0) continue;
    const double share = 1.0 / std::min(need, slack);
    for (size_t i = 0; i < sum->variables.size(); ++i) {
      const int variable = sum->variables[i];
      bulk[variable] += has_several(candidates[variable]) ? sum->weights[i] * share : 0;
    }
  }
  const auto most = std::max_element(bulk.begin(), bulk.end());
  if (*most == 0) return std::nullopt;
  return static_cast<int>(most - bulk.begin());
}

}  // namespace gridsmith::internal::proof
