// This file has the members of MoveLayer that list a way as links at its two ends, or mouths. A
// mover has links only for the ways that it may take. Adding or removing a way shifts the sorted
// lists of two blocks, but works out no other way's links again.

#include <algorithm>

#include "base/assert.hpp"
#include "base/memory.hpp"
#include "base/sorting.hpp"
#include "world/move_layer.hpp"
#include "world/traveller.hpp"

namespace gridwend::detail {

/// Returns null if the block has no links. It also drops a list that has become empty.
const MoveLayer::LinkList* MoveLayer::find_links(BlockId id) {
  if (links_.empty()) return nullptr;
  const auto found = links_.find(id);
  if (found == links_.end()) return nullptr;
  if (!found->second.empty()) return &found->second;
  links_.erase(found);
  return nullptr;
}

std::span<const Link> MoveLayer::links_of(WayId id, CellId mouth) const {
  const std::span<const Link> links = links_in(block_of(mouth));
  const std::pair key(index_of(mouth), id);
  const auto key_of = [](const Link& link) { return std::pair(int(link.index), link.way); };
  return {std::ranges::lower_bound(links, key, {}, key_of),
          std::ranges::upper_bound(links, key, {}, key_of)};
}

/// Lists a way at both mouths. If `keeps_order` is false the links are appended, and the caller
/// must sort the lists afterwards.
void MoveLayer::list_links(WayId id, int steps, bool keeps_order) {
  const Way& way = *atlas_.ways().find(id);
  const auto list = [&](CellId here, CellId there, Sense sense) {
    const Link link{std::uint8_t(index_of(here)), 0, sense, there, id, steps, !way.one_way};
    LinkList& links = links_[block_of(here)];
    links.insert(keeps_order ? std::ranges::upper_bound(links, link, comes_before) : links.end(),
                 link);
  };
  const CellId from = atlas_.find(way.from);
  const CellId to = atlas_.find(way.to);
  GW_ASSERT(from != to && from != no_cell_id && to != no_cell_id);
  list(from, to, outgoing);
  list(to, from, incoming);
  if (way.one_way) return;
  list(to, from, outgoing);
  list(from, to, incoming);
}

void MoveLayer::list_all_way_links() {
  atlas_.ways().for_each([&](WayId id, const Way& way) {
    const std::optional<int> steps = Traveller{atlas_, rules_}.steps_through(way);
    if (steps && way.from != way.to) list_links(id, *steps, false);
  });
  for (auto& [id, links] : links_) std::ranges::sort(links, comes_before);
}

/// Points a block at its list of links. The block is stored again, because one with links cannot be
/// shared and one that has lost them may be.
void MoveLayer::renew_link_pointer(BlockId id) {
  const LinkList* links = find_links(id);
  if (links == block(id).links) return;
  MoveBlock fresh = block(id);
  fresh.links = links;
  summaries_[atlas_.place(id).floor].replace(atlas_.coords(cell_id_in(id, 0)), block(id), fresh);
  store(id, fresh);
}

void MoveLayer::renew_ways(std::span<const WayId> ways) {
  Vector<std::pair<WayId, int>>& gained = gained_ways_;
  gained.clear();
  for (const WayId id : ways) {
    const Way& way = *atlas_.ways().find(id);
    const std::optional<int> steps = Traveller{atlas_, rules_}.steps_through(way);
    const std::span<const Link> old = links_of(id, atlas_.find(way.from));
    if (way.from == way.to || (!old.empty() && old[0].steps == steps)) continue;
    remove_way(id);
    if (steps) gained.emplace_back(id, *steps);
  }

  // Many links are quicker to append and sort than to insert one by one.
  const bool keeps_order = gained.size() < 256;
  stale_.clear();
  for (const auto& [id, steps] : gained) {
    list_links(id, steps, keeps_order);
    for (const Cell mouth : {atlas_.ways().find(id)->from, atlas_.ways().find(id)->to}) {
      stale_.push_back(block_of(atlas_.find(mouth)));
      log_.record(change_at(atlas_.find(mouth)), true);
    }
    log_.note_way_gained();
  }
  keep_each_once(stale_);
  for (const BlockId id : stale_) {
    if (!keeps_order) std::ranges::sort(links_[id], comes_before);
    renew_link_pointer(id);
  }
  for (const auto& [id, steps] : gained) {
    const Way& way = *atlas_.ways().find(id);
    regions_.add_way(atlas_.find(way.from), atlas_.find(way.to), !way.one_way);
  }
}

void MoveLayer::remove_way(WayId id) {
  const Way& way = *atlas_.ways().find(id);
  const CellId from = atlas_.find(way.from);
  const CellId to = atlas_.find(way.to);
  if (links_of(id, from).empty()) return;
  for (const CellId mouth : {from, to}) {
    const std::span<const Link> own = links_of(id, mouth);
    LinkList& links = links_[block_of(mouth)];
    const auto first = links.begin() + (own.data() - links.data());
    links.erase(first, first + std::ssize(own));
    renew_link_pointer(block_of(mouth));
    touch(change_at(mouth));
  }
  regions_.remove_way(from, to, !way.one_way);
}

}  // namespace gridwend::detail
