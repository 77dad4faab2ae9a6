// Chase scenes and saves. A save that is refused leaves the chase as it was.

#include "gridwend/io.hpp"
#include "tests/fuzz/arguments.hpp"

namespace gridwend::fuzz {
namespace {

void play_any_scene(std::string_view input) {
  Result<ChaseScene> scene = parse_chase_scene(input);
  attempt(scene);
  for (int tick = 0; scene && tick < 100 && !scene->is_over(); ++tick) {
    if (!scene->advance()) return;
  }
}

/// A pack on its way to a lift.
const ChaseScene& chase_under_way() {
  static const ChaseScene scene = [] {
    ChaseScene begun = read_chase_scene(GRIDWEND_SOURCE "/examples/scenes/lift.json").value();
    while (begun.pursuit().time() < 8000) begun.advance().value();
    return begun;
  }();
  return scene;
}

void restore_any_save(std::string_view text) {
  const Result<PursuitState> state = parse_chase_save(text);
  attempt(state);
  if (!state) return;
  World world = chase_under_way().world().clone();
  Pursuit pursuit = Pursuit::from_save(world, chase_under_way().pursuit().save()).value();
  const PursuitState before = pursuit.save();
  if (pursuit.restore(*state)) return attempt(pursuit.step(5000));
  require(pursuit.save() == before, "a refused save changes nothing");
}

/// Chance finds no good checksum, so this spoils a state and then writes it properly.
void restore_forged_save(std::string_view input) {
  Arguments any(input);
  PursuitState state = chase_under_way().pursuit().save();
  const auto long_number = [&]() -> std::int64_t {
    return any.below(8) < 6 ? any.number(248) * 100LL : any.below(2) == 0 ? INT64_MAX : INT64_MIN;
  };
  while (any.has_more()) {
    SavedHunter& hunter = state.hunters[any.below(state.hunters.size())];
    SavedCar& lift = state.cars[0];
    int* const numbers[] = {&hunter.mover,      &hunter.vent,       &hunter.cell.x,
                            &hunter.cell.floor, &lift.car.floor,    &lift.car.bound_for,
                            &lift.car.height,   &lift.car.door_left};
    std::int64_t* const times[] = {&state.time, &hunter.trail_taken, &lift.patience_ends};
    switch (any.below(8)) {
      case 0: *times[any.below(std::size(times))] = long_number(); break;
      case 1: state.trail.push_back({any.number(3), any.number(3), long_number()}); break;
      case 2: state.shut.push_back(any.number(3)); break;
      case 3: (any.below(2) == 0 ? state.party : hunter.home) = any.cell(); break;
      case 4: hunter.aim = Aim(any.below(5)); break;
      case 5:
        lift.car.phase = CarPhase(any.below(4));
        lift.car.holds_party = any.below(2) == 1;
        break;
      default: *numbers[any.below(std::size(numbers))] = any.number(4);
    }
  }
  restore_any_save(format_chase_save(state));
}

const Target chase_targets[] = {{"chase_scene", play_any_scene},
                                {"save", restore_any_save},
                                {"forged_save", restore_forged_save}};

}  // namespace
}  // namespace gridwend::fuzz
