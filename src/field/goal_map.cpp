#include "field/goal_map.hpp"

#include "base/errors.hpp"
#include "world/proximity.hpp"

namespace gridwend::detail {
namespace {

// A map that shares memory starts with room for these. Left to grow, each of hundreds would go on
// allocating until it had met its own worst case.
constexpr std::size_t usual_cost_blocks = 256;
constexpr std::size_t usual_goals = 8;

bool steps_onto_target(const MoveLayer& layer, Target::Kind kind) {
  return kind == Target::Kind::attack && Proximity(layer).is_single_cell();
}

}  // namespace

void list_target_goals(const MoveLayer& layer, const Target& target, Vector<CellId>& goals) {
  const Proximity body(layer);
  const LayerSum sum{&layer.atlas(), {}, target.layers};
  const auto is_blocked = [&](CellId position) {
    bool is_barred = layer.entry(position) == 0;
    if (!sum.empty())
      body.for_each_covered(position,
                            [&](CellId cell) { is_barred |= sum.at(cell) == sum.barred; });
    return is_barred;
  };
  const auto drop_blocked = [&] { std::erase_if(goals, is_blocked); };
  goals.assign(target.cells.begin(), target.cells.end());
  if (goals.empty() || steps_onto_target(layer, target.kind)) return;
  switch (target.kind) {
    case Target::Kind::any_of: break;
    case Target::Kind::within:
      body.list_positions_within(target.cells, target.radius, goals);
      break;
    case Target::Kind::onto:
      if (!is_blocked(target.cells[0])) return;
      body.list_positions_within(target.cells, 0, goals);
      drop_blocked();
      if (!goals.empty()) return;
      [[fallthrough]];
    case Target::Kind::beside:
    case Target::Kind::attack: body.list_positions_beside(target.cells, goals); break;
  }
  drop_blocked();
}

void confine_to_floor(const Floor& floor, const Atlas& atlas, Overlay& overlay) {
  overlay.only_floor = floor.number;
  overlay.closed_ways.clear();
  for (const WayId id : floor.ways) {
    const Way& way = *atlas.ways().find(id);
    if (way.from.floor == way.to.floor) overlay.closed_ways.push_back(id);
  }
}

Result<void> check_followable(const Field& field, const WorldState& world, MoverId mover) {
  if (FieldState::share(field).expired())
    return fail(ErrorCode::invalid_argument, "the field has been moved from");
  const FieldState& state = FieldState::of(field);
  if (&state.world != &world)
    return fail(ErrorCode::invalid_argument, "the field is of another world than the agent");
  if (state.mover.value_or(world.default_mover) != mover)
    return fail(ErrorCode::invalid_argument, "the field is for another mover than the agent's");
  if (state.plan.spread != incoming)
    return fail(ErrorCode::invalid_argument, "an outward field leads to no goal");
  return {};
}

void serialize_cells(Archive& archive, const Atlas& atlas, Vector<CellId>& cells) {
  archive(Packed{cells});
  if (!archive.is_loading()) return;
  const auto is_on_map = [&](CellId cell_id) { return atlas.holds(cell_id); };
  if (!archive.require(std::ranges::all_of(cells, is_on_map), "a cell is off the map"))
    cells.clear();
}

GoalMap::GoalMap(const WorldState& world, MapMemory* shared)
    : field_(FieldState::make_field(world, {})) {
  reader_ = FieldReader(state());
  for (Vector<CellId>* list : {&cells_, &goals_, &scratch_, &one_a_region_})
    list->reserve(usual_goals);
  starts_.reserve(usual_goals);
  if (shared == nullptr) return;
  const std::size_t cost_blocks =
      std::min<std::size_t>(usual_cost_blocks, world.atlas.block_count());
  state().block_search.borrow(*shared, cost_blocks);
  state().repair.reserve(std::min(usual_cost_blocks, 2 * cost_blocks));
  for (Sources* sources : {&state().sources, &state().earlier_sources})
    sources->reserve(usual_goals);
}

void GoalMap::reset(MoverId mover, Limits limits) {
  state().mover = mover;
  limits_ = limits;
  keep_to({});
  forget_costs();
  floors_born_ = ~std::uint64_t{0};
}

void GoalMap::keep_to(FloorRange range) {
  if (range != floors()) pending_ = Pending::restart;
  state().block_search.graph().keep_to(range);
}

void GoalMap::forget_costs() {
  state().discard_costs();
  state().work = 0;
  pending_ = Pending::restart;
  is_readable_ = false;
  postponed_ = 0;
}

bool GoalMap::is_aimed() const {
  return state().layer() != nullptr && floors_born_ == layer().atlas().floors_born() &&
         !cursor_.is_lost(logs());
}

void GoalMap::aim(const Target& target) {
  scratch_.assign(target.cells.begin(), target.cells.end());
  std::ranges::sort(scratch_);
  if (!is_aimed()) {
    forget_costs();
    floors_born_ = layer().atlas().floors_born();
    cursor_.skip_to_end(logs());
  }
  if (!is_readable_ || kind_ != target.kind || radius_ != target.radius || cells_ != scratch_) {
    pending_ = Pending::restart;
    cells_ = scratch_;
    kind_ = target.kind;
    radius_ = target.radius;
    list_goals();
  }
  follow_edits();
}

void GoalMap::follow_edits() {
  const Atlas& atlas = layer().atlas();
  const MoveLogs log = logs();
  if (limits_.is_on_foot && pending_ != Pending::restart && !cells_.empty() &&
      std::exchange(layout_revision_, atlas.layout_revision()) != atlas.layout_revision()) {
    const std::vector<WayId> closed = overlay_.closed_ways;
    confine_to_floor(atlas.floor_of(cells_[0]), atlas, overlay_);
    if (closed != overlay_.closed_ways) pending_ = Pending::restart;
  }
  if (cursor_.is_at_end(log)) return;
  one_a_region_.clear();
  bool goals_may_differ = cursor_.is_lost(log);
  if (goals_may_differ) {
    forget_costs();
  } else {
    cursor_.for_each_unread(log, [&](const Change& change) {
      goals_may_differ = goals_may_differ || may_move_goals(change);
      if (is_current() && may_change_costs(change)) pending_ = Pending::repair;
    });
  }
  cursor_.skip_to_end(log);
  if (is_current()) state().cursor.skip_to_end(state().logs(layer()));
  if (goals_may_differ) list_goals();
}

void GoalMap::list_goals() {
  list_target_goals(layer(), {kind_, cells_, radius_, limits_.layers}, scratch_);
  if (scratch_ != goals_) pending_ = Pending::restart;
  goals_.swap(scratch_);
  one_a_region_.clear();
}

bool GoalMap::may_move_goals(const Change& change) {
  if (cells_.empty()) return false;
  if (kind_ == Target::Kind::any_of) {
    const auto first = std::ranges::lower_bound(cells_, cell_id_in(change.block, 0));
    return first != cells_.end() && block_of(*first) == change.block;
  }
  const Atlas& atlas = layer().atlas();
  const BlockPlace& edited = atlas.place(change.block);
  const BlockPlace& own = atlas.place(block_of(cells_[0]));
  const int reach = std::min(radius_, max_coordinate) / block_side + 3;  // Two bodies at most.
  return edited.floor == own.floor &&
         (atlas.grid().wrap != Wrap::none ||
          std::max(std::abs(edited.column - own.column), std::abs(edited.row - own.row)) <= reach);
}

bool GoalMap::may_change_costs(const Change& change) {
  const BlockSearch& block_search = state().block_search;
  const auto is_reached = [&](BlockId block) {
    return block_search.cost_blocks().find(block) != nullptr;
  };
  const auto leads_in = [&](const Link& link) { return is_reached(block_of(link.other)); };
  constexpr unsigned borders = 0x8001;
  // A blocked goal may gain a approach in a block that the map has not touched.
  return is_reached(change.block) || (kind_ == Target::Kind::attack && may_move_goals(change)) ||
         std::ranges::any_of(block_search.graph().links_in(change.block), leads_in) ||
         (((change.rows | change.columns) & borders) != 0 && block_search.is_near(change.block));
}

void GoalMap::restart() {
  const Atlas& atlas = layer().atlas();
  const bool is_a_step_short = kind_ == Target::Kind::attack && !steps_onto_target(layer(), kind_);
  starts_.clear();
  for (const CellId goal : goals_)
    starts_.push_back({atlas.cell(goal), is_a_step_short * layer().rules().grid.lengths.straight});
  const bool is_confined = limits_.is_on_foot && !cells_.empty();
  overlay_.only_floor.reset();
  overlay_.closed_ways.clear();
  if (is_confined) confine_to_floor(atlas.floor_of(cells_[0]), atlas, overlay_);
  layout_revision_ = atlas.layout_revision();
  atlas.cost_layers().list_live(limits_.layers, overlay_.layers);
  field_.compute(starts_, {.max_cost = limits_.max_cost, .overlay = &overlay_, .budget = 0})
      .value();
  reader_ = FieldReader(state(), cells_.empty() ? no_cell_id : cells_[cells_.size() / 2]);
  pending_ = Pending::nothing;
  is_readable_ = true;
  ++restarts_;
  ++upsets_;
}

// The regions are asked first, since a cell with no route would make the map cover all that it can.
bool GoalMap::regions_allow(CellId from) {
  const Graph& graph = reader_.graph();
  if (goals_.empty() || !floors().contains(graph.atlas().place(block_of(from)).floor)) return false;
  const auto leads_to = [&](CellId goal) {
    return from == goal || graph.may_reach_goal(from, goal);
  };
  if (leads_to(goals_[0])) return true;
  if (steps_onto_target(layer(), kind_)) return std::ranges::any_of(goals_, leads_to);
  if (one_a_region_.empty()) {
    const auto region_of = [&regions = layer().regions()](CellId goal) { return regions.at(goal); };
    one_a_region_ = goals_;
    std::ranges::sort(one_a_region_, {}, region_of);
    const auto are_joined = [&](CellId a, CellId b) { return region_of(a) == region_of(b); };
    one_a_region_.erase(std::unique(one_a_region_.begin(), one_a_region_.end(), are_joined),
                        one_a_region_.end());
  }
  return std::ranges::any_of(one_a_region_, leads_to);
}

// An edit leaves lower costs exact, so its repair is put off until somebody asks for a higher one.
bool GoalMap::cover(CellId cell_id, Allowance& allowance) {
  FieldState& field = state();
  const MoveLayer& moves = layer();
  const auto charged = [&](auto&& work) {
    const Work before = field.work;
    work();
    allowance.charge(field.work - before);
  };
  const auto repair = [&] {
    charged([&] { field.work_on(moves, allowance.left, lowest_cost - 1); });
    postponed_ = field.repair.is_idle() ? 0 : postponed_;
  };
  if (!is_current() && allowance.is_spent()) return false;
  if (pending_ == Pending::restart) {
    charged([&] { restart(); });
    repair();
  } else if (pending_ == Pending::repair) {
    charged([&] { field.catch_up(moves, allowance.left); });
    pending_ = Pending::nothing;
    ++upsets_;
    postponed_ = field.repair.is_idle() ? 0 : postponed_ + 1;
    if (postponed_ > limits_.most_postponed) repair();
  }
  const auto reach = [&](CellId wanted) {
    while (!reader_.is_complete() && reader_.cost(wanted) == no_way) {
      if (allowance.is_spent()) return false;
      field.repair.is_idle() ? charged([&] { field.work_on(moves, 1); }) : repair();
    }
    return true;
  };
  if (reader_.cost(cell_id) != no_way || !may_reach_goal(cell_id)) return true;
  if (reader_.graph().entry(cell_id) != 0 || std::ranges::find(goals_, cell_id) != goals_.end())
    return reach(cell_id);
  // A mover in a wall is led off it.
  return std::ranges::all_of(reader_.graph().moves_of_blocked(cell_id, outgoing),
                             [&](const Move& move) { return reach(move.other); });
}

// A cell that a layer bars never gets a cost. Once its neighbours have theirs, `cover` is done.
bool GoalMap::is_led_off_bar(CellId cell_id) const {
  const Graph& graph = reader_.graph();
  return !limits_.layers.empty() && graph.entry(cell_id) == 0 &&
         std::ranges::all_of(graph.moves_of_blocked(cell_id, outgoing),
                             [&](const Move& move) { return reader_.cost(move.other) != no_way; });
}

std::size_t GoalMap::nominal_bytes() const {
  // These allow for the field's own lists, and for the pool and the table of its blocks.
  constexpr std::size_t bytes_per_map = 2048;
  constexpr std::size_t bytes_per_block = 1600;
  return bytes_per_map + bytes_per_block * state().block_search.cost_blocks().entries().size();
}

// A map that is not aimed may name cells that have gone. It can still be read, until `aim` starts
// it afresh.
void GoalMap::copy_from(const GoalMap& other) {
  floors_born_ = ~std::uint64_t{0};
  other.is_readable_ ? state().copy_from(other.state()) : forget_costs();
  reader_ = FieldReader(state(), other.reader_.aim());
  is_readable_ = other.is_readable_;
  pending_ = other.pending_;
  postponed_ = other.postponed_;
  one_a_region_.clear();
  if (!other.is_aimed()) return;
  kind_ = other.kind_;
  radius_ = other.radius_;
  cells_ = other.cells_;
  goals_ = other.goals_;
  cursor_.copy_from(other.cursor_, other.logs(), logs());
  floors_born_ = layer().atlas().floors_born();
}

void GoalMap::serialize(Archive& archive) {
  FieldState& field = state();
  const std::optional<MoverId> mover = field.mover;
  bool has_target = is_aimed();
  archive(has_target, is_readable_);
  if (is_readable_) {
    CellId aim = reader_.aim();
    archive(field, aim, UpTo{pending_, Pending::restart}, postponed_);
    if (archive.is_loading()) reader_ = FieldReader(field, aim);
    archive.require(field.mover == mover && field.plan.kind == FieldKind::goals &&
                        field.plan.spread == incoming && !field.is_repair_put_off &&
                        postponed_ >= 0 && postponed_ < 1 << 30,
                    "a map's field is not one that leads to its target");
  }
  if (!has_target || !archive.require(field.layer() != nullptr, "a map has no mover")) return;
  const Atlas& atlas = layer().atlas();
  archive(UpTo{kind_, Target::Kind::attack}, radius_);
  serialize_cells(archive, atlas, cells_);
  serialize_cells(archive, atlas, goals_);
  cursor_.serialize(archive, logs());
  if (archive.is_loading()) floors_born_ = atlas.floors_born();
  archive.require(radius_ >= 0 && std::ranges::is_sorted(cells_) &&
                      (!is_readable_ || field.floors_born == atlas.floors_born()) &&
                      (!is_current() || !field.cursor.is_lost(field.logs(layer()))),
                  "a map is not of the world that it follows");
}

}  // namespace gridwend::detail
