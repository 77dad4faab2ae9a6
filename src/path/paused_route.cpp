// Saving and copying a route search that a crowd's budget has cut short. One that edits have made
// useless is kept without its costs, since it will start again.

#include "field/goal_map.hpp"
#include "grid/serializing.hpp"
#include "path/route_search.hpp"
#include "world/serializing.hpp"

namespace gridwend::detail {

// The fence is made of the blocks that the search is about to be given.
void GuidedSearch::take_up(bool is_fenced) {
  block_search_.reset(incoming, unlimited, is_fenced ? nullptr : &heuristic_builder_.heuristic());
  if (is_fenced) block_search_.fence({});
}

void GuidedSearch::copy_from(const GuidedSearch& other, std::span<const CellId> goals) {
  start_ = other.start_;
  goals_ = goals;
  limit_ = other.limit_;
  cheapest_ = other.cheapest_;
  has_followed_edits_ = other.has_followed_edits_;
  ends_ = other.ends_;
  const bool is_fenced = other.block_search_.is_fenced();
  if (!is_fenced)
    heuristic_builder_.copy_from(other.heuristic_builder_, block_search_.graph().atlas());
  take_up(is_fenced);
  block_search_.copy_from(other.block_search_);
}

void GuidedSearch::serialize(Archive& archive, CellId start, std::span<const CellId> goals,
                             bool is_fenced) {
  const Atlas& atlas = block_search_.graph().atlas();
  if (archive.is_loading()) {
    start_ = start;
    goals_ = goals;
    limit_ = highest_cost;
    has_followed_edits_ = true;  // So the route is checked, in case the costs are forged.
    ends_.clear();
    take_up(is_fenced);
  }
  archive(cheapest_);
  archive.list(ends_.size(), [&](std::size_t i) {
    Move end = archive.is_loading() ? Move() : ends_[i];
    archive.nest([&] { archive(end.other, end.cost, end.direction); });
    const bool is_sound =
        atlas.holds(end.other) && end.cost >= 0 && end.cost <= highest_cost && !ends_.full();
    if (archive.is_loading() && archive.require(is_sound, "a search ends off the map"))
      ends_.push_back(end);
  });
  if (!is_fenced) heuristic_builder_.serialize(archive, atlas);
  if (archive.ok())
    block_search_.serialize(archive, {}, [&](BlockId id) { return atlas.holds_block(id); });
}

void Corridor::copy_from(const Corridor& other) {
  ends_ = other.ends_;
  centres_ = other.centres_;
  cost_ = other.cost_;
}

void Corridor::serialize(Archive& archive, const Atlas& atlas) {
  serialize_cells(archive, atlas, ends_);
  serialize_cells(archive, atlas, centres_);
  archive(cost_);
}

void RouteSearch::set_hierarchy(const Hierarchy* hierarchy) {
  kept_hierarchy_ = hierarchy != nullptr ? HierarchyBuilder::share(*hierarchy) : nullptr;
  hierarchy_ = kept_hierarchy_.get();
}

/// Sets all that follows from `from_`, `destination_cells_`, the layers of `overlay_` and the kind
/// of `destination_`.
void RouteSearch::take_up_paused(Work budget) {
  prepare({.overlay = overlay_.layers.empty() ? nullptr : &overlay_, .budget = budget});
  destination_ = destination_cells_.empty() ? Destination(destination_.cell)
                                            : Destination::any_of(destination_cells_);
  start_ = world_.atlas.find(from_);
  anchor_ = destination_.cell;
  is_listing_nearest_ = is_turning_ = false;
  landmarks_version_ = 0;
  cursor_ = {};
  revision_ = graph().layer().log().revision();
  reason_ = PathReason::no_route;
  stage_ = Stage::goals;
}

void RouteSearch::copy_from(const RouteSearch& other) {
  from_ = other.from_;
  destination_.cell = other.destination_.cell;
  destination_cells_ = other.destination_cells_;
  overlay_.layers.assign(other.graph().layers().begin(), other.graph().layers().end());
  take_up_paused(other.options_.budget);
  setbacks_ = other.setbacks_;
  work_done_ = other.work_done_ - other.work_at_setback_;
  work_at_setback_ = 0;
  if (!other.can_follow_edits()) return;
  goals_ = other.goals_;
  search_has_begun_ = true;
  width_ = other.width_;
  if (width_) corridor_.copy_from(other.corridor_);
  guided_search_.copy_from(other.guided_search_, goals_);
  cursor_.copy_from(other.cursor_, other.graph().logs(), graph().logs());
}

void RouteSearch::serialize(Archive& archive) {
  Work budget = options_.budget;
  Work work = work_done_ - work_at_setback_;
  enum class Costs : std::uint8_t { none, exact, narrow, wide };
  Costs costs = archive.is_loading() || !can_follow_edits() ? Costs::none
                : !width_                                   ? Costs::exact
                : width_ == Corridor::Width::narrow         ? Costs::narrow
                                                            : Costs::wide;
  archive(from_, destination_.cell, destination_cells_, budget, setbacks_, work,
          UpTo{costs, Costs::wide});
  std::vector<LayerWeight> layers(graph().layers().begin(), graph().layers().end());
  archive(layers);
  if (!archive.require(budget >= 0 && setbacks_ >= 0 && setbacks_ < 1 << 30 && work >= 0 &&
                           work <= no_budget / 2,
                       "a search's work is out of range"))
    return;
  if (archive.is_loading()) {
    overlay_.layers = layers;
    take_up_paused(budget);
    work_done_ = work;
    search_has_begun_ = true;
  }
  if (costs == Costs::none || !archive.require(check(from_, destination_))) return;
  serialize_cells(archive, world_.atlas, goals_);
  cursor_.serialize(archive, graph().logs());
  if (archive.is_loading() && costs != Costs::exact)
    width_ = costs == Costs::narrow ? Corridor::Width::narrow : Corridor::Width::wide;
  if (width_) corridor_.serialize(archive, world_.atlas);
  if (archive.require(!goals_.empty(), "a search has no goal"))
    guided_search_.serialize(archive, start_, goals_, width_.has_value());
}

}  // namespace gridwend::detail
