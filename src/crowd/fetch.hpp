#pragma once

#include <atomic>

#include <hwy/cache_control.h>

#include "crowd/roster.hpp"

// A large crowd outgrows the cache, so a step asks early for the memory that it is about to read.
namespace gridwend::detail {

inline void fetch(const void* address) {
  hwy::Prefetch(static_cast<const char*>(address));
  // GCC drops the calls of a function that does nothing but prefetch.
  std::atomic_signal_fence(std::memory_order_acquire);
}

template <class T>
void fetch_whole(const T& object) {
  const char* bytes = reinterpret_cast<const char*>(&object);
  for (std::size_t line = 0; line < sizeof(T); line += 64) fetch(bytes + line);
  fetch(bytes + sizeof(T) - 1);
}

/// What tells whether a member's errand ends on a cell.
inline void fetch_goals(const Member& member, Spot spot) {
  if (const Tile* tile = member.errand->tile_at(spot)) fetch(&tile->first_source);
}

/// Where a member is, and where it wants to be.
inline void fetch_seats(const Roster& roster, const Member& member) {
  fetch(&roster.seating[member.at]);
  if (member.intent.wish != no_spot) fetch(&roster.seating[member.intent.wish]);
}

/// The costs of a cell's row of its block, and of the rows on either side.
inline void fetch_costs(const Member& member, Spot spot) {
  const Tile* tile = member.errand->tile_at(spot);
  if (tile == nullptr) return;
  const MoveBlock& block = member.breed->graph.layer().block(block_of(spot));
  for (const int row : {-block_side, 0, block_side}) {
    const int index = std::clamp(index_of(spot) + row, 0, block_cells - 1);
    fetch(&block.entry[index]);
    fetch(&tile->cost[index]);
  }
}

/// What finding a member's next move from a cell reads.
inline void fetch_descent(const Member& member, Spot spot) {
  const Graph& graph = member.breed->graph;
  const MoveBlock& block = graph.layer().block(block_of(spot));
  fetch(&block.moves[outgoing][index_of(spot)]);
  fetch(&block.links);
  if (member.errand == nullptr) return;
  fetch_goals(member, spot);
  fetch_costs(member, spot);
  constexpr unsigned straight = 0x55;
  for (const int side : Bits(leaving[index_of(spot)] & straight))
    fetch_costs(member, graph.atlas().beside(spot, side));
}

/// What a member's look ahead reads, if one is due and its route goes straight on in the block.
inline void fetch_view(const Roster& roster, const Member& member) {
  const Spot wish = member.intent.wish;
  if (wish == no_spot || member.progress.look_in > 0) return;
  fetch_descent(member, wish);
  const Tile* tile = member.errand->tile_at(wish);
  if (tile == nullptr || block_of(wish) != block_of(member.at)) return;
  const MoveBlock& block = member.breed->graph.layer().block(block_of(wish));
  Spot spot = wish;
  for (int seen = 0; seen < cells_in_view && block_of(spot) == block_of(wish); ++seen) {
    fetch(&roster.seating[spot]);
    fetch(&tile->cost[index_of(spot)]);
    fetch(&block.entry[index_of(spot)]);
    fetch(&block.moves[outgoing][index_of(spot)]);
    spot += wish - member.at;
  }
}

}  // namespace gridwend::detail
