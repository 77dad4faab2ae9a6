#pragma once

#include "base/memory.hpp"
#include "field/map_cache.hpp"
#include "gridwend/field/hunts.hpp"

namespace gridwend::detail {

/// The hunt of one target by one kind of mover.
struct Hunt {
  Hunt(const WorldState&, MapMemory*) {}

  void begin(CreatureId hunted, MoverId hunting) {
    target = hunted;
    kind = hunting;
  }
  static bool end() { return false; }
  const CreatureId& key() const { return target; }
  MoverId mover() const { return kind; }

  /// Whether the mover's moves are as they were at the last update. The mover may have gone.
  bool is_level(const MoveLayer* layer) const {
    return layer != nullptr &&
           seen == std::pair(layer->log().revision(), layer->atlas().floors_born());
  }
  void set_level(const MoveLayer* layer, bool is_up_to_date) {
    seen.reset();
    if (is_up_to_date && layer != nullptr)
      seen.emplace(layer->log().revision(), layer->atlas().floors_born());
  }

  int users = 0;
  CreatureId target;
  MoverId kind;
  std::optional<GoalMap> map;  ///< Empty if it was evicted, or there is nothing to hunt.
  std::size_t bytes = 0;
  Vector<CellId> goal;  ///< The cells that the target covered at the last update.
  std::optional<std::pair<std::uint64_t, std::uint64_t>> seen;
  Vector<CreatureId> hunters;  ///< Each update lists them anew.
  bool hunters_changed = false;
};

struct Creature {
  void serialize(Archive& archive);

  Cell at;
  MoverId mover;
  CreatureId target;
  Hunt* hunt = nullptr;     ///< That of its target and its mover.
  bool has_changed = true;  ///< Its place or its target is not that of the last update.

  // These are kept when its map is evicted.
  std::optional<Cell> last_step;
  std::optional<Cost> last_cost;
};

/// What a `Hunts` owns. The maps are part of it, since they answer between updates.
struct HuntState {
  using Cache = MapCache<CreatureId, Hunt>;

  /// Null unless the hunter's target lives and was on the map at the last update.
  const Hunt* live_hunt(const Creature& hunter) const {
    const Hunt* hunt = hunter.hunt;
    const bool is_live = hunt != nullptr && creatures.find(hunt->target) != nullptr;
    return is_live && !hunt->goal.empty() ? hunt : nullptr;
  }

  void set_hunt(Creature& hunter, Hunt* hunt);
  void list_body(const Creature* creature);
  void add_map(Hunt& hunt);
  Result<void> follow(Hunt& hunt);
  void drop_map(Hunt& hunt);
  void evict(Hunt& hunt);
  Result<void> update();

  // These are in hunts_saving.cpp.
  void copy_from(const HuntState& other);
  void serialize(Archive& archive);
  void serialize_hunt(Archive& archive, Hunt& hunt);

  WorldRef world;
  HuntOptions options;
  Cache hunts{*world, Cache::Memory::own};
  Slots<CreatureTag, Creature> creatures;
  HuntCounters counters;
  Vector<CellId> body;  ///< Scratch.
  Vector<Hunt*> held;   ///< Scratch.
};

}  // namespace gridwend::detail
