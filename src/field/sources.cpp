#include "field/sources.hpp"

#include <tuple>

#include "base/assert.hpp"
#include "base/errors.hpp"
#include "base/rollback.hpp"
#include "base/sorting.hpp"
#include "gridwend/field/field.hpp"

namespace gridwend::detail {
namespace {

// These are in the units of `Work`, and follow the measured times.
constexpr Work work_per_goal = 16;
constexpr Work work_per_blocked_goal = 128;
constexpr std::uint32_t free_goals = 16;

Source goal_at(const Atlas& atlas, CellId cell_id, Cost start) {
  return {cell_id, cell_id, start, std::uint32_t(atlas.floor_of(cell_id).born)};
}

}  // namespace

bool is_live_goal(const Atlas& atlas, const Source& source) {
  return source.cell_id != no_cell_id && source.cell_id == source.goal &&
         atlas.holds_block(block_of(source.cell_id)) &&
         std::uint32_t(atlas.floor_of(source.cell_id).born) == source.floor_born;
}

bool is_lasting_goal(const Atlas& atlas, const Source& source) {
  return is_live_goal(atlas, source) && !atlas.floor_of(source.cell_id).is_endless();
}

void Sources::clear() {
  endless_goals_.clear();
  start_values_.clear();
  records_.clear();
  vacant_.clear();
}

void Sources::note_goal(const Atlas& atlas, Goal goal) {
  const Floor& floor = *atlas.floor(goal.cell.floor);
  if (floor.is_endless()) {
    endless_goals_.push_back(
        {goal.cell, goal.start, std::uint32_t(floor.born), !atlas.is_loaded(goal.cell)});
  } else {
    records_.push_back(goal_at(atlas, floor.find(goal.cell), goal.start));
  }
}

void Sources::begin_seeding(const Atlas& atlas) {
  start_values_.begin_seeding(atlas);
  std::erase_if(records_, [&](const Source& source) { return !is_lasting_goal(atlas, source); });
  std::erase_if(endless_goals_, [&](const EndlessGoal& goal) { return !goal.is_live(atlas); });
  for (EndlessGoal& goal : endless_goals_) {
    goal.is_absent = !atlas.is_loaded(goal.cell);
    if (!goal.is_absent) records_.push_back(goal_at(atlas, atlas.find(goal.cell), goal.start));
  }
  vacant_.clear();
  stale_goals_.clear();
  touched_.clear();
  has_had_entrances_ = false;
  highest_start_ = lowest_cost;
  goal_count_ = goal_parity_ = seeded_ = 0;
  to_seed_ = std::uint32_t(records_.size());
}

Work Sources::seed(BlockSearch& block_search, Work budget) {
  Work work = 0;
  for (; seeded_ < to_seed_ && (work < budget || seeded_ < free_goals); ++seeded_) {
    const Source goal = records_[seeded_];
    CostBlock& cost_block = block_search.cost_block(block_of(goal.cell_id));
    const bool is_blocked = block_search.graph().entry(goal.cell_id) == 0;
    if (seeded_ >= free_goals) work += is_blocked ? work_per_blocked_goal : work_per_goal;
    const bool may_repeat =
        cost_block.cost[index_of(goal.cell_id)] != no_way || highest_start_ > block_search.limit();
    if (Source* twin = may_repeat ? goal_in(block_search, cost_block, goal.cell_id) : nullptr) {
      vacant_.push_back(seeded_);
      records_[seeded_].cell_id = no_cell_id;
      if (twin->start <= goal.start) continue;
      twin->start = goal.start;
    } else {
      attach(cost_block, seeded_);
    }
    block_search.lower(goal.cell_id, goal.start);
    if (!is_blocked) continue;
    for (const Source& entrance : entrances_of(block_search, goal)) {
      link(block_search, entrance);
      block_search.lower(entrance.cell_id, entrance.start);
    }
  }
  return work + start_values_.seed(block_search, budget - work);
}

void Sources::attach(CostBlock& cost_block, std::uint32_t index) {
  Source& source = records_[index];
  source.next = std::exchange(cost_block.first_source, index);
  highest_start_ = std::max(highest_start_, source.start);
  if (source.cell_id != source.goal) return;
  ++goal_count_;
  goal_parity_ ^= source.cell_id;
}

void Sources::link(BlockSearch& block_search, Source source) {
  CostBlock& cost_block = block_search.cost_block(block_of(source.cell_id));
  auto index = std::uint32_t(records_.size());
  if (vacant_.empty()) {
    records_.push_back(source);
  } else {
    index = vacant_.back();
    vacant_.pop_back();
    records_[index] = source;
  }
  attach(cost_block, index);
}

template <class Visit>
void Sources::for_each_in(const CostBlock& cost_block, Visit&& visit) const {
  for (std::uint32_t index = cost_block.first_source; index != no_source;
       index = records_[index].next)
    visit(records_[index]);
}

Source* Sources::goal_in(const BlockSearch& block_search, const CostBlock& cost_block,
                         CellId cell_id) {
  for (std::uint32_t index = cost_block.first_source; index != no_source;
       index = records_[index].next) {
    if (records_[index].cell_id == cell_id &&
        is_live_goal(block_search.graph().atlas(), records_[index]))
      return &records_[index];
  }
  return nullptr;
}

template <class Unwanted>
void Sources::unlink(CostBlock& cost_block, Unwanted&& unwanted) {
  for (std::uint32_t* index = &cost_block.first_source; *index != no_source;) {
    Source& source = records_[*index];
    if (!unwanted(source)) {
      index = &source.next;
      continue;
    }
    touched_.push_back(source.cell_id);
    vacant_.push_back(std::exchange(*index, source.next));
    if (source.cell_id == source.goal) {
      --goal_count_;
      goal_parity_ ^= source.cell_id;
    }
    source.cell_id = no_cell_id;
  }
}

void Sources::add_goal(BlockSearch& block_search, Goal goal) {
  GW_ASSERT(is_seeded());
  const Atlas& atlas = block_search.graph().atlas();
  const CellId cell_id = atlas.find(goal.cell);
  reserve_more(touched_);
  reserve_more(stale_goals_);
  if (atlas.floor(goal.cell.floor)->is_endless()) note_goal(atlas, goal);
  if (!atlas.is_loaded(goal.cell)) return;
  Rollback rollback([&] {
    if (atlas.floor(goal.cell.floor)->is_endless()) endless_goals_.pop_back();
  });
  if (Source* twin = goal_in(block_search, block_search.cost_block(block_of(cell_id)), cell_id)) {
    twin->start = std::min(twin->start, goal.start);
  } else {
    link(block_search, goal_at(atlas, cell_id, goal.start));
  }
  rollback.commit();
  touched_.push_back(cell_id);
  stale_goals_.push_back(cell_id);
}

bool Sources::remove_goal(BlockSearch& block_search, Cell cell) {
  const CellId cell_id = block_search.graph().atlas().find(cell);
  const bool was_source = cell_id != no_cell_id && remove_source(block_search, cell_id);
  const auto is_there = [&](const EndlessGoal& goal) { return goal.cell == cell; };
  return std::erase_if(endless_goals_, is_there) > 0 || was_source;
}

bool Sources::remove_source(BlockSearch& block_search, CellId cell_id) {
  CostBlock* cost_block = block_search.find_cost_block(block_of(cell_id));
  const Source* goal =
      cost_block != nullptr ? goal_in(block_search, *cost_block, cell_id) : nullptr;
  if (cost_block == nullptr) return false;
  reserve_more(touched_);
  reserve_more(vacant_);
  if (goal == nullptr) {
    if (!start_values_.remove(cell_id)) return false;
    touched_.push_back(cell_id);
    return true;
  }
  stale_goals_.push_back(cell_id);
  start_values_.remove(cell_id);
  unlink(*cost_block, [goal](const Source& source) { return &source == goal; });
  return true;
}

// A blocked cell's moves are in no block, so the log does not show when they change. They depend on
// the cells around it, and on the thin walls that the mover's body would touch there.
void Sources::notice(const BlockSearch& block_search, const Change& change) {
  const Graph& graph = block_search.graph();
  const auto look_into = [&](BlockId id, std::uint16_t columns, std::uint16_t rows) {
    const CostBlock* cost_block = block_search.cost_blocks().find(id);
    if (cost_block == nullptr) return;
    for_each_in(*cost_block, [&](const Source& source) {
      const int index = index_of(source.cell_id);
      if (source.cell_id != source.goal || !Change{id, columns, rows}.covers(index)) return;
      if (graph.entry(source.cell_id) == 0 || (id == change.block && change.covers(index)))
        stale_goals_.push_back(source.cell_id);
    });
  };
  if (!start_values_.empty() && block_search.cost_blocks().find(change.block) != nullptr) {
    change.for_each_cell([&](CellId cell_id) {
      if (start_values_.at(cell_id) < block_search.cost(cell_id) && graph.entry(cell_id) != 0)
        touched_.push_back(cell_id);
    });
  }
  // While no goal is blocked, only one that the edit has just blocked can need entrances.
  if (!has_had_entrances_) return look_into(change.block, change.columns, change.rows);
  const Coords corner = graph.atlas().coords(cell_id_in(change.block, 0));
  // An edge is logged at one of its cells. It bars moves of cells up to two from that one, and so
  // of any body that covers those.
  const int margin = graph.layer().rules().reach + 2;
  graph.atlas()
      .floor_of(cell_id_in(change.block, 0))
      .for_each_block(corner + change.first() + Offset{-margin, -margin},
                      corner + change.last() + Offset{margin, margin}, look_into);
}

ShortList<Source, 8> Sources::entrances_of(BlockSearch& block_search, Source goal) {
  has_had_entrances_ = true;
  ShortList<Source, 8> entrances;
  for (const Move& move :
       block_search.graph().moves_of_blocked(goal.cell_id, block_search.sense())) {
    const std::int64_t start = goal.start + move.cost;
    block_search.note(start);
    if (start <= highest_cost) entrances.push_back({move.other, goal.cell_id, Cost(start)});
  }
  return entrances;
}

/// Keeps the entrances that are still right, so that the repair hears only of real changes.
void Sources::renew_entrances(BlockSearch& block_search, CellId goal) {
  const Atlas& atlas = block_search.graph().atlas();
  const Source* blocked =
      block_search.graph().entry(goal) == 0
          ? goal_in(block_search, *block_search.find_cost_block(block_of(goal)), goal)
          : nullptr;
  const ShortList<Source, 8> entrances =
      blocked != nullptr ? entrances_of(block_search, *blocked) : ShortList<Source, 8>();
  if (!has_had_entrances_) return;

  unsigned missing = bit(int(entrances.size())) - 1;
  const auto is_outdated = [&](const Source& source) {
    if (source.goal != goal || source.cell_id == goal) return false;
    bool is_wanted = false;
    for (std::size_t i = 0; i < entrances.size(); ++i) {
      if (entrances[i].cell_id != source.cell_id || entrances[i].start != source.start) continue;
      is_wanted = true;
      missing &= ~bit(int(i));
    }
    return !is_wanted;
  };
  atlas.floor_of(goal).for_each_block(
      atlas.coords(goal) + compass[north_west], atlas.coords(goal) + compass[south_east],
      [&](BlockId id, auto, auto) {
        if (CostBlock* cost_block = block_search.find_cost_block(id))
          unlink(*cost_block, is_outdated);
      });
  for (const int i : Bits(missing)) {
    link(block_search, entrances[i]);
    touched_.push_back(entrances[i].cell_id);
  }
}

Work Sources::settle_changes(BlockSearch& block_search, FunctionRef<void(CellId)> visit) {
  keep_each_once(stale_goals_);
  for (const CellId goal : stale_goals_) renew_entrances(block_search, goal);
  for (const CellId cell_id : touched_) visit(cell_id);
  const Work work = has_had_entrances_ ? std::ssize(stale_goals_) * work_per_blocked_goal : 0;
  stale_goals_.clear();
  touched_.clear();
  return work;
}

void Sources::reseed(BlockSearch& block_search, const CostBlock& cost_block) const {
  for_each_in(cost_block,
              [&](const Source& source) { block_search.lower(source.cell_id, source.start); });
  start_values_.lower(block_search, cost_block.id);
}

Cost Sources::start_at(const Graph& graph, const CostBlock& cost_block, CellId cell_id) const {
  const Source* listed = best_at(cost_block, cell_id);
  const Cost value = start_values_.at(cell_id);
  return std::min(listed != nullptr ? listed->start : no_way,
                  value != no_way && graph.entry(cell_id) != 0 ? value : no_way);
}

CellId Sources::goal_of(const CostBlock& cost_block, CellId cell_id) const {
  if (holds_start_value(cost_block, cell_id)) return cell_id;
  const Source* listed = best_at(cost_block, cell_id);
  return listed != nullptr ? listed->goal : cell_id;
}

const Source* Sources::best_at(const CostBlock& cost_block, CellId cell_id) const {
  const Source* best = nullptr;
  for_each_in(cost_block, [&](const Source& source) {
    if (source.cell_id != cell_id) return;
    if (best == nullptr || std::tie(source.start, source.goal) < std::tie(best->start, best->goal))
      best = &source;
  });
  return best;
}

void Sources::serialize(Archive& archive, const Atlas& atlas) {
  // The flags share a number, so that a field takes no room for what it does not have.
  unsigned flags = unsigned(has_had_entrances_) | unsigned(!start_values_.empty()) << 1 |
                   unsigned(!endless_goals_.empty()) << 2;
  archive(records_, Packed{vacant_}, seeded_, to_seed_, Packed{stale_goals_}, Packed{touched_},
          UpTo{flags, 7}, highest_start_, goal_count_, goal_parity_);
  if (archive.is_loading()) {
    start_values_.clear();
    endless_goals_.clear();
  }
  if ((flags & 4) != 0) archive(endless_goals_);
  if ((flags & 2) != 0) start_values_.serialize(archive, atlas);
  if (!archive.is_loading()) return;
  has_had_entrances_ = (flags & 1) != 0;
  for (const EndlessGoal& goal : endless_goals_)
    archive.require(check_start({goal.cell, goal.start}));
  for (const Source& source : records_) {
    const bool is_goal = is_lasting_goal(atlas, source);
    archive.require(source.start >= lowest_cost &&
                        source.start <= (is_goal ? max_start : highest_cost) &&
                        (!is_goal || atlas.holds(source.cell_id)),
                    "a goal is off the map, or starts too far from 0");
  }
}

void Sources::serialize_goals(Archive& archive, const Atlas& atlas) {
  Sources goals;
  for (const Source& goal : records_) {
    if (is_lasting_goal(atlas, goal))
      goals.records_.push_back(goal_at(atlas, goal.cell_id, goal.start));
  }
  goals.endless_goals_ = endless_goals_;
  goals.start_values_ = start_values_;
  goals.start_values_.begin_seeding(atlas);
  goals.serialize(archive, atlas);
  if (!archive.is_loading() || !archive.ok()) return;
  *this = std::move(goals);
  begin_seeding(atlas);
}

Result<void> Sources::check(const BlockSearch& block_search, bool will_go_on) const {
  const Atlas& atlas = block_search.graph().atlas();
  const auto broken = [] { return fail(ErrorCode::bad_format, "the lists of goals are broken"); };
  Vector<bool> is_listed(records_.size());
  const auto claim = [&](std::uint32_t index) {
    return index < records_.size() && !is_listed[index] && (is_listed[index] = true);
  };
  if (seeded_ > to_seed_ || to_seed_ > records_.size()) return broken();
  for (std::uint32_t index = seeded_; index < to_seed_; ++index) {
    if (!claim(index) || (will_go_on && !is_live_goal(atlas, records_[index]))) return broken();
  }
  for (const std::uint32_t index : vacant_) {
    if (!claim(index) || records_[index].cell_id != no_cell_id) return broken();
  }
  for (const CostBlock* cost_block : block_search.cost_blocks().entries()) {
    for (std::uint32_t index = cost_block->first_source; index != no_source;
         index = records_[index].next) {
      if (!claim(index) || block_of(records_[index].cell_id) != cost_block->id ||
          !atlas.holds(records_[index].cell_id) || !atlas.holds(records_[index].goal))
        return broken();
    }
  }
  for (const Vector<CellId>* cells : {&stale_goals_, &touched_}) {
    for (const CellId cell_id : will_go_on ? std::span(*cells) : std::span<const CellId>()) {
      if (!atlas.holds(cell_id) || block_search.cost_blocks().find(block_of(cell_id)) == nullptr)
        return broken();
    }
  }
  return {};
}

std::size_t Sources::bytes() const {
  return start_values_.bytes() + records_.capacity() * sizeof(Source) +
         endless_goals_.capacity() * sizeof(EndlessGoal) +
         (vacant_.capacity() + stale_goals_.capacity() + touched_.capacity()) * sizeof(CellId);
}

}  // namespace gridwend::detail
