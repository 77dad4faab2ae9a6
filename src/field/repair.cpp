#include "field/repair.hpp"

#include "field/tile_math.hpp"

namespace gridwend::detail {
namespace {

// In the units of `Work`, by their measured times.
constexpr Work work_per_suspect = 32;
constexpr Work work_per_retraction = 1024;

/// Cells dropped one at a time before whole tiles are.
constexpr int most_single_drops = 64;
/// An edit to more cells of a block than this starts the tile afresh.
constexpr int most_edited_cells = 48;

constexpr unsigned widened(unsigned lines) { return (lines | lines << 1 | lines >> 1) & 0xFFFF; }

constexpr std::array<std::uint8_t, 60> rim = [] {
  std::array<std::uint8_t, 60> indices{};
  for (int index = 0, count = 0; index < block_cells; ++index) {
    if (leaving[index] != 0) indices[count++] = std::uint8_t(index);
  }
  return indices;
}();

}  // namespace

void Repair::clear() {
  suspects_.clear();
  loose_.clear();
  retracting_.clear();
  retracted_.clear();
  examined_ = retractions_ = 0;
  dropped_ = 0;
  spent_ = 0;
}

// Whatever is dropped has to be computed again, so past this the repair would cost well over a
// fresh field.
bool Repair::is_too_dear() const {
  const Work waiting = Work(suspects_.size() - examined_ + loose_.size()) * work_per_suspect;
  return spent_ + waiting >
         16 * block_cells + Work(wave_.tiles().entries().size()) * block_cells / 3;
}

bool Repair::notice(const Change& change) {
  const Graph& graph = wave_.graph();
  if (!wave_.is_near(change.block)) return true;
  if (const Tile* tile = wave_.find_tile(change.block)) sources_.recheck(wave_, *tile);

  // A changed entry cost also changes the moves of the cells around it.
  if (std::popcount(change.rows) * std::popcount(change.columns) > most_edited_cells) {
    plan_retraction(wave_.tile(change.block), lowest_cost);
  } else {
    for (const int row : Bits(widened(change.rows))) {
      for (const int column : Bits(widened(change.columns)))
        suspects_.push_back(spot_in(change.block, index_at(column, row)));
    }
  }
  const MoveBlock& block = graph.block(change.block);
  for (const int row : Bits(change.rows)) {
    for (const int column : Bits(change.columns)) {
      const Spot spot = spot_in(change.block, index_at(column, row));
      for (const int direction :
           Bits(unsigned(block.moves[wave_.sense()][index_of(spot)] & leaving[index_of(spot)]))) {
        suspects_.push_back(graph.atlas().beside(spot, direction));
      }
      for (const Link& link : graph.links_at(spot)) suspects_.push_back(link.other);
    }
  }
  return !is_too_dear();
}

Repair::Support Repair::support(Spot spot) const {
  Support best;
  const Tile* tile = wave_.tiles().find(block_of(spot));
  if (const Source* source = tile != nullptr ? sources_.best_at(*tile, spot) : nullptr)
    best.any = best.firm = source->start;
  wave_.graph().for_each_move(spot, reversed(wave_.sense()), [&](const Move& move) {
    const bool is_inside = tile != nullptr && block_of(move.other) == tile->id;
    const Cost from = is_inside ? tile->cost[index_of(move.other)] : wave_.cost(move.other);
    best.any = std::min(best.any, from + move.cost);
    if (move.cost > 0) best.firm = std::min(best.firm, from + move.cost);
    if (from != no_way && from + move.cost > highest_cost) wave_.note(from + move.cost);
  });
  return best;
}

void Repair::examine(Spot spot) {
  const Cost cost = wave_.cost(spot);
  const Support best = support(spot);
  if (cost != no_way && best.firm > cost) return drop(*wave_.find_tile(block_of(spot)), spot);
  if (best.any < cost) loose_.push_back(spot);
}

void Repair::drop(Tile& tile, Spot spot) {
  const Graph& graph = wave_.graph();
  const Cost old = tile.cost[index_of(spot)];
  if (++dropped_ > most_single_drops && graph.block(tile.id).texture != Texture::winding)
    return plan_retraction(tile, old);
  tile.drop(index_of(spot));
  loose_.push_back(spot);
  graph.for_each_move(spot, wave_.sense(), [&](const Move& move) {
    const Cost theirs = wave_.cost(move.other);
    if (theirs != no_way && theirs >= old + move.cost) suspects_.push_back(move.other);
  });
}

void Repair::plan_retraction(Tile& tile, Cost threshold) {
  if (tile.retract_from == no_way) retracting_.push_back(&tile);
  tile.retract_from = std::min(tile.retract_from, threshold);
}

void Repair::retract(Tile& tile) {
  const Graph& graph = wave_.graph();
  const MoveBlock& block = graph.block(tile.id);
  const int stride = graph.atlas().place(tile.id).stride;
  const Cost threshold = std::exchange(tile.retract_from, no_way);
  const auto is_lost = [&](int index) {
    return tile.cost[index] >= threshold && tile.cost[index] != no_way;
  };
  for (const int index : rim) {
    if (!is_lost(index)) continue;
    for (const int direction : Bits(unsigned(block.moves[wave_.sense()][index] & leaving[index]))) {
      const Spot other = spot_beside(spot_in(tile.id, index), direction, stride);
      const int entry = wave_.sense() == incoming ? block.entry[index] : graph.entry(other);
      pass_on(other, tile.cost[index] + std::int64_t{graph.length(direction)} * entry);
    }
  }
  for (const Link& link : graph.links_in(tile.id)) {
    if (link.sense == wave_.sense() && is_lost(link.index)) suspects_.push_back(link.other);
  }
  drop_from(tile, threshold);
  if (!std::exchange(tile.retracted, true)) retracted_.push_back(&tile);
}

void Repair::pass_on(Spot dependant, std::int64_t cost) {
  Tile* tile = wave_.find_tile(block_of(dependant));
  if (tile == nullptr) return;
  const Cost theirs = tile->cost[index_of(dependant)];
  if (theirs < cost || theirs >= tile->retract_from) return;
  // The corridors of a winding tile have little to do with each other.
  if (wave_.graph().block(tile->id).texture == Texture::winding)
    return suspects_.push_back(dependant);
  plan_retraction(*tile, theirs);
}

void Repair::reseed(Tile& tile) {
  const Graph& graph = wave_.graph();
  tile.retracted = false;
  wave_.wake(tile);
  sources_.replant(wave_, tile);
  for (const int direction : Bits(graph.block(tile.id).exits[reversed(wave_.sense())])) {
    Tile* neighbour =
        wave_.find_tile(block_beside(tile.id, direction, graph.atlas().place(tile.id).stride));
    if (neighbour != nullptr && !neighbour->retracted) wave_.wake(*neighbour);
  }
  for (const Link& link : graph.links_in(tile.id)) loose_.push_back(spot_in(tile.id, link.index));
}

Repair::Progress Repair::run(Work budget, Work& work) {
  const auto charge = [&](Work amount) {
    work += amount;
    spent_ += amount;
  };
  while (examined_ < suspects_.size() || retractions_ < retracting_.size()) {
    if (is_too_dear()) return Progress::not_worth_it;
    if (work >= budget) return Progress::paused;
    if (examined_ < suspects_.size()) {
      examine(suspects_[examined_++]);
      charge(work_per_suspect);
    } else {
      retract(*retracting_[retractions_++]);
      charge(work_per_retraction);
    }
  }
  // Nothing is lowered before this point: a cost that was about to be dropped could have done it.
  while (!retracted_.empty() || !loose_.empty()) {
    if (work >= budget) return Progress::paused;
    if (!retracted_.empty()) {
      reseed(*retracted_.back());
      retracted_.pop_back();
    } else {
      const std::int64_t cost = support(loose_.back()).any;
      if (cost != no_way) wave_.lower(loose_.back(), cost);
      loose_.pop_back();
    }
    work += work_per_suspect;
  }
  clear();
  return Progress::done;
}

std::size_t Repair::bytes() const {
  return (suspects_.capacity() + loose_.capacity()) * sizeof(Spot) +
         (retracting_.capacity() + retracted_.capacity()) * sizeof(void*);
}

}  // namespace gridwend::detail
