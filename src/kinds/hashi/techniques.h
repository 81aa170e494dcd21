#pragma once

#include "engine/board.h"
#include "kinds/hashi/chart.h"

namespace gridsmith::internal::hashi {

// Counting at one island (counting.cpp).

/// A bridge rules out every pair that would cross it.
void find_crossings(const Chart& chart, int island, Board& board);
/// No pair can add more bridges than the island still lacks.
void find_island_limit(const Chart& chart, int island, Board& board);
/// An island whose pairs have just enough room fills them all.
void find_just_enough(const Chart& chart, int island, Board& board);
/// With room for one bridge more than the island needs, no pair can fall two short.
void find_one_to_spare(const Chart& chart, int island, Board& board);

// All islands must connect (closed_groups.cpp, only_links.cpp).

/// Two 1s cannot share their bridge, nor two 2s both of theirs, unless they are the only islands.
void find_closed_pairs(const Chart& chart, Board& board);
/// No island can be finished in a way that leaves a group of up to `largest` islands, short of
/// all, with no bridge to spare for the rest.
void find_closed_groups(const Chart& chart, int largest, Board& board);
/// The last pair that can join two parts of the grid has a bridge.
void find_only_links(const Chart& chart, Board& board);
/// Makes no moves, but reports a contradiction if some islands can no longer reach the rest.
void find_cut_off_part(const Chart& chart, Board& board);

}  // namespace gridsmith::internal::hashi
