// The members of Errand that notice what edits and a moving target have made out of date.

#include "crowd/errand.hpp"
#include "crowd/seating.hpp"

namespace gridwend::detail {

void Errand::review(const Member* quarry) {
  const Atlas& atlas = breed_->graph.atlas();
  if (!is_own()) {
    is_readable_ = map_->plan.spread == incoming && map_->floors_born == atlas.floors_born();
    return;
  }
  const EditLog& log = breed_->graph.layer().log();
  bool goals_may_differ = false;
  if (std::exchange(floors_born_, atlas.floors_born()) != atlas.floors_born() ||
      !log.reaches_back_to(revision_)) {
    drop_map();
    forget_route();
    anchor_ = atlas.find(order_.cell);
    goals_may_differ = true;
  } else if (revision_ != log.revision()) {
    goals_may_differ = review_edits(quarry == nullptr && breed_->footprint.size() == 1);
  }
  revision_ = log.revision();
  if (quarry != nullptr) goals_may_differ |= std::exchange(anchor_, quarry->at) != quarry->at;
  if ((users_ > 1 || anchor_ == no_spot) && (std::exchange(needs_route_, false) || !route_.empty()))
    drop_map();
  if (goals_may_differ) list_goals(quarry);
}

// Returns whether the cells beside the target may have changed.
bool Errand::review_edits(bool is_small) {
  const EditLog& log = breed_->graph.layer().log();
  const bool is_in_one_block = is_small && anchor_ != no_spot && leaving[index_of(anchor_)] == 0;
  bool is_near_target = !is_in_one_block;
  for (std::uint64_t revision = revision_; revision != log.revision(); ++revision) {
    const Change& change = log.after(revision);
    is_near_target |= change.block == block_of(anchor_);
    if (!needs_aim_ && is_near(change))
      trusted_below_ = std::min(trusted_below_, least_cost_around(change));
    if (trusted_below_ == no_way) own_.revision = revision + 1;
    if (route_blocks_[hash_of_block(change.block)] && breaks_route(change.block)) forget_route();
  }
  if (order_.kind != Order::Kind::go_to) return is_near_target;
  // A blocked goal may have gained a door in a block that the map has not touched.
  if (is_near_target && route_.empty() && anchor_ != no_spot && breed_->graph.entry(anchor_) == 0) {
    own_.goals_changed = true;
    trusted_below_ = lowest_cost;
  }
  return false;
}

bool Errand::is_near(const Change& change) const {
  const BlockTable<Tile>& tiles = own_.wave.tiles();
  if (tiles.find(change.block) != nullptr) return true;
  for (const Link& link : graph().links_in(change.block)) {
    if (tiles.find(block_of(link.other)) != nullptr) return true;
  }
  constexpr unsigned borders = 0x8001;
  return ((change.rows | change.columns) & borders) != 0 && own_.wave.is_near(change.block);
}

Cost Errand::least_cost_around(const Change& change) const {
  const Tile* tile = own_.wave.tiles().find(change.block);
  Cost least = own_.final_below;
  const auto include = [&](Spot spot) {
    const bool is_inside = tile != nullptr && block_of(spot) == change.block;
    least = std::min(least, is_inside ? tile->cost[index_of(spot)] : own_.wave.cost(spot));
  };
  for (const int row : Bits(change.rows)) {
    for (const int column : Bits(change.columns)) {
      const Spot spot = spot_in(change.block, index_at(column, row));
      include(spot);
      graph().for_each_move(spot, outgoing, [&](const Move& move) { include(move.other); });
    }
  }
  return least;
}

bool Errand::breaks_route(BlockId block) const {
  for (std::size_t i = 1; i < route_.size(); ++i) {
    if ((block_of(route_[i - 1]) == block || block_of(route_[i]) == block) &&
        !breed_->graph.move_cost(route_[i - 1], route_[i]))
      return true;
  }
  return false;
}

void Errand::list_goals(const Member* quarry) {
  static const Footprint one_cell{{0, 0}};
  fresh_goals_.clear();
  if (anchor_ != no_spot && order_.kind == Order::Kind::go_to) {
    fresh_goals_.push_back(anchor_);
  } else if (anchor_ != no_spot) {
    list_cells_beside(quarry != nullptr ? quarry->breed->footprint : one_cell);
  }
  goals_.swap(fresh_goals_);
  needs_aim_ |= route_.empty() && goals_ != fresh_goals_;
}

void Errand::list_cells_beside(const Footprint& body) {
  const Graph& graph = breed_->graph;
  overlaps_.clear();
  for (const Offset theirs : body) {
    for (const Offset ours : breed_->footprint) {
      const Offset offset{theirs.x - ours.x, theirs.y - ours.y};
      overlaps_.push_back(spot_at_offset(graph.atlas(), anchor_, offset));
    }
  }
  std::erase(overlaps_, no_spot);
  std::sort(overlaps_.begin(), overlaps_.end());
  overlaps_.erase(std::unique(overlaps_.begin(), overlaps_.end()), overlaps_.end());
  for (const Spot overlap : overlaps_) {
    graph.for_each_move_or_escape(overlap, incoming, [&](const Move& move) {
      if (move.direction != along_way &&
          !std::binary_search(overlaps_.begin(), overlaps_.end(), move.other))
        fresh_goals_.push_back(move.other);
    });
  }
}

}  // namespace gridwend::detail
