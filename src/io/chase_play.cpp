// Playing the script of a scene.

#include <algorithm>

#include "base/errors.hpp"
#include "grid/wedge.hpp"
#include "gridwend/io/chase_scene.hpp"
#include "gridwend/path/finder.hpp"

namespace gridwend {
namespace {

using detail::fail;

/// How long a scene with no duration goes on after its script.
constexpr Milliseconds encore = 30'000;

Result<bool> done_unless(const Result<void>& outcome) {
  if (!outcome) return outcome.error();
  return true;
}

}  // namespace

ChaseScene::ChaseScene(World world, Pursuit pursuit)
    : world_(std::move(world)), pursuit_(std::move(pursuit)) {}

bool ChaseScene::is_over() const {
  if (duration_) return pursuit_.time() >= *duration_;
  return cues_done_ == script_.size() && pursuit_.time() >= busy_until_ + encore;
}

Result<void> ChaseScene::advance() {
  if (pursuit_.time() >= max_time_step) {
    return fail(ErrorCode::too_large, "the scene is not over after its limit of ", max_time_step,
                " ms; give it a duration");
  }
  while (cues_done_ < script_.size() && busy_until_ <= pursuit_.time()) {
    cues_begun_ = cues_done_ + 1;
    const Result<bool> is_done = perform(script_[cues_done_]);
    if (!is_done.ok())
      return fail(is_done.error().code, "script[", cues_done_, "]: ", is_done.error().message);
    cues_done_ += int(*is_done);
  }
  return pursuit_.step(tick_);
}

Result<bool> ChaseScene::perform(const ChaseCue& cue) {
  using enum ChaseCue::Kind;
  switch (cue.kind) {
    case wait: busy_until_ += cue.time; return true;
    case walk: return walk_to(cue.cell);
    case take: return this->take(cue.way);
    case ride: return this->ride(cue);
    case open:
    case shut: return done_unless(world_.set_open(cue.way, cue.kind == open));
    case hunt: return done_unless(pursuit_.hunt(cue.hunter));
    case go_home: return done_unless(pursuit_.go_home(cue.hunter));
    case kill: return done_unless(pursuit_.remove(cue.hunter));
  }
  return true;
}

void ChaseScene::stride(Cell from, Cell to) {
  const StepLengths lengths;
  const bool is_diagonal = detail::is_diagonal_move(world_.grid(), from, to);
  const std::int64_t length = std::int64_t{world_.measures().cell_size} *
                              (is_diagonal ? lengths.diagonal : lengths.straight);
  busy_until_ += std::max<Milliseconds>(length * 1'000 / lengths.straight / party_speed_, 1);
}

Result<bool> ChaseScene::walk_to(Cell goal) {
  const Cell from = *pursuit_.party();
  if (from == goal) return true;
  if (route_.empty()) {
    const Overlay on_foot{.closed_ways = world_.ways()};
    const Result<Path> path = Finder(world_).find(from, goal, {.overlay = &on_foot});
    if (!path) return path.error();
    if (path->cells.empty())
      return fail(ErrorCode::invalid_argument, "the party cannot walk from ", from, " to ", goal);
    route_.assign(path->cells.rbegin(), path->cells.rend() - 1);
  }
  GW_TRY(pursuit_.move_party(route_.back()));
  stride(from, route_.back());
  route_.pop_back();
  return false;
}

Result<bool> ChaseScene::take(WayId id) {
  const Way way = *world_.way(id);
  const Cell party = *pursuit_.party();
  const bool is_back = !way.one_way && party.floor != way.from.floor;
  Result<bool> is_there = walk_to(is_back ? way.to : way.from);
  if (!is_there.ok() || !*is_there) return is_there;
  if (way.cover == Cover::shut)
    return fail(ErrorCode::invalid_argument, "the ", way.kind, " is shut; open it first");
  stride(party, party);
  return done_unless(pursuit_.move_party(is_back ? way.from : way.to, id));
}

Result<bool> ChaseScene::ride(const ChaseCue& cue) {
  const Cell party = *pursuit_.party();
  if (party.floor == cue.cell.floor) return true;
  const std::vector<Cell> stops = world_.lift(cue.lift)->stops;
  const auto stop = std::ranges::find(stops, party.floor, &Cell::floor);
  if (stop == stops.end())
    return fail(ErrorCode::invalid_argument, "the lift has no stop on floor ", party.floor);
  Result<bool> is_there = walk_to(*stop);
  if (!is_there.ok() || !*is_there) return is_there;

  if (pursuit_.car(cue.lift)->holds_party || *pursuit_.enter_car(cue.lift)) {
    GW_TRY(pursuit_.press(cue.lift, cue.cell.floor));
  } else {
    GW_TRY(pursuit_.call(cue.lift, party.floor));
  }
  busy_until_ = pursuit_.time() + tick_;
  return false;
}

}  // namespace gridwend
