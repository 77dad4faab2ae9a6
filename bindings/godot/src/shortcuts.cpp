// The methods whose shape in C would be a burden in GDScript.

#include "addon.hpp"
#include "call.hpp"
#include "generated/library.hpp"

namespace gridwend::godot {
namespace {

/// A new path, and C's handle on it.
std::pair<Variant, gw_path*> new_path(Call& call) {
  gw_path* path = nullptr;
  call.check(gw_path_create(&path));
  return {call.adopt(path_type, path), path};
}

/// The invocation starts with `from`, `to` and `options`.
Variant find_with(Call& call, gw_finder* finder) {
  const auto from = call.get<gw_cell>(cell_codec, 0);
  const auto to = call.get<gw_destination>(target_codec, 1);
  const gw_path_query query{from, to.to, to.kind, to.radius, to.goals, to.goal_count};
  const List options = call.pointer(path_options_codec, 2);
  auto [made, path] = new_path(call);
  call.check(gw_finder_find(finder, &query, options, path));
  return std::move(made);
}

Variant finder_find(const Invocation& invocation) {
  Call call(invocation, Access::change);
  Variant path = find_with(call, call.self<gw_finder>());
  call.keep();
  return path;
}

Variant finder_find_each(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const List queries = call.list(route_query_codec, 0);
  const List options = call.pointer(path_options_codec, 1);
  Variant paths = Variant::array(Type::object, queries.count, &path_type.made->known_name);
  const List handles = call.reserve(sizeof(void*), queries.count);
  for (gw_path** handle = handles; Variant & path : paths.items())
    std::tie(path, *handle++) = new_path(call);
  call.check(gw_finder_find_each(call.self<gw_finder>(), queries, queries.count, options, handles));
  call.keep();
  return paths;
}

Variant finder_find_nearest(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto from = call.get<gw_cell>(cell_codec, 0);
  const auto* goals = call.get<const gw_goal_set*>(goal_set_codec, 1);
  const List options = call.pointer(path_options_codec, 2);
  auto [made, path] = new_path(call);
  call.check(gw_finder_find_nearest(call.self<gw_finder>(), from, goals, options, path));
  call.keep();
  return std::move(made);
}

Variant finder_resume(const Invocation& invocation) {
  Call call(invocation, Access::change);
  auto [made, path] = new_path(call);
  call.check(
      gw_finder_resume(call.self<gw_finder>(), path, call.get<std::int64_t>(budget_codec, 0)));
  return std::move(made);
}

/// The world lends its finder to one call at a time. A call on another thread makes its own.
Variant world_path(const Invocation& invocation) {
  Call call(invocation);
  call.count_steps_of(0);
  gw_finder* taken = call.handle().spare_finder.exchange(nullptr);
  if (taken == nullptr) call.check(gw_finder_create(call.world(), 0, &taken));
  const auto give_back = [&](gw_finder* used) {
    gw_finder_free(call.handle().spare_finder.exchange(used));
  };
  const std::unique_ptr<gw_finder, decltype(give_back)> finder(taken, give_back);
  return find_with(call, finder.get());
}

Variant world_field(const Invocation& invocation) {
  Call call(invocation);
  const auto mover = call.get<gw_id>(id_codec, 2);
  call.count_steps_of(mover);
  const List goals = call.list(goal_codec, 0);
  gw_field* field = nullptr;
  call.check(gw_field_create(call.world(), mover, &field));
  Variant made = call.adopt(field_type, field);
  call.check(gw_field_compute(field, goals, goals.count, call.pointer(field_options_codec, 1)));
  return made;
}

Variant world_sight(const Invocation& invocation) {
  Call call(invocation);
  const auto eye = call.get<gw_cell>(cell_codec, 0);
  gw_sight* sight = nullptr;
  call.check(gw_sight_create(call.world(), &sight));
  Variant made = call.adopt(sight_type, sight);
  call.check(gw_sight_compute(sight, eye, call.pointer(sight_options_codec, 1)));
  return made;
}

Variant event_names() { return Variant(chase_event_kind_codec.words).call("split"_name, {{","}}); }

/// The signals go out once the step is over, so that what they call may change the chase.
Variant pursuit_step(const Invocation& invocation) {
  Variant pursuit = Variant::of_object(invocation.self->object);
  {
    Call call(invocation, Access::change);
    call.check(gw_pursuit_step(call.self<gw_pursuit>(), call.get<std::int64_t>(long_codec, 0)));
  }
  Variant events = pursuit.call("events"_name);
  for (const Variant& event : events.items())
    pursuit.call("emit_signal"_name, {event_names().get(event.get({"kind"})), event});
  return events;
}

/// `tile_map_data` is two bytes of version, then twelve for each cell, which start with its x and
/// y. A layer keeps its cells in the order in which they were added, so one pass finds each change.
Variant changed_tiles(const Invocation& invocation) {
  constexpr std::size_t head = 2, each = 12, place = 4;
  const Packed earlier(invocation[0]), later(invocation[1]);
  const std::span before = earlier.items<std::uint8_t>(), after = later.items<std::uint8_t>();
  std::vector<Vector2i> changed;
  const auto add = [&](const std::uint8_t* tile) {
    changed.push_back({std::int16_t(tile[0] | tile[1] << 8), std::int16_t(tile[2] | tile[3] << 8)});
  };
  std::size_t to = head;
  for (std::size_t from = head; from + each <= before.size(); from += each) {
    const bool is_kept =
        to + each <= after.size() && !std::memcmp(&before[from], &after[to], place);
    if (!is_kept || std::memcmp(&before[from], &after[to], each) != 0) add(&before[from]);
    to += is_kept ? each : 0;
  }
  for (; to + each <= after.size(); to += each) add(&after[to]);
  return Call().write_list(offset_codec, {changed.data(), changed.size()});
}

}  // namespace

void declare_shortcuts(Class& library) {
  library.method("static version() -> String",
                 {[](const Invocation&) { return Variant(gw_version()); }}, "Such as \"0.1.0\".");
  library.method("static last_error() -> String",
                 {[](const Invocation&) { return Variant(last_error()); }},
                 "The message of the last call that failed on this thread.");
  library.method(
      "static _changed_tiles(before: PackedByteArray, after: PackedByteArray) -> Array[Vector2i]",
      {changed_tiles});

  const std::string ends =
      "[param to] is a cell, a list of cells to reach the cheapest of, or a [GridwendTarget].\n"
      "[param options] is a [GridwendPathOptions].";
  Class& finder = class_named("GridwendFinder");
  finder.method("find(from: Variant, to: Variant, options: Variant = null) -> GridwendPath",
                {finder_find}, "A cheapest route.\n" + ends);
  finder.method("find_each(queries: Variant, options: Variant = null) -> Array[GridwendPath]",
                {finder_find_each},
                "A route for each [GridwendRouteQuery]. One bad query refuses them all.");
  finder.method(
      "find_nearest(from: Variant, goals: GridwendGoalSet, options: Variant = null) -> "
      "GridwendPath",
      {finder_find_nearest}, "A cheapest route to any of the goals. The path's goal says which.");
  finder.method("resume(budget: Variant = null) -> GridwendPath", {finder_resume},
                "Go on with the last search, whose budget was spent.");

  Class& world = class_named("GridwendWorld");
  world.method("path(from: Variant, to: Variant, options: Variant = null) -> GridwendPath",
               {world_path},
               "A cheapest route for the default mover. Others need a [GridwendFinder].\n" + ends);
  world.method("field(goals: Variant, options: Variant = null, mover: int = 0) -> GridwendField",
               {world_field}, "A new field, computed as by [method GridwendField.compute].");
  world.method("sight(eye: Variant, options: Variant = null) -> GridwendSight", {world_sight},
               "A new view, computed as by [method GridwendSight.compute].");

  Class& pursuit = class_named("GridwendPursuit");
  pursuit.method("step(elapsed: int) -> Array[GridwendChaseEvent]", {pursuit_step},
                 "Go on by so many milliseconds. Each event is emitted as a signal, and returned.");
  const Variant names = event_names();
  for (int kind = 0; kind < int(names.size()); ++kind) {
    const std::string name = names.get(kind).text();
    pursuit.signal(name + "(event: GridwendChaseEvent)",
                   "Emitted by [method step] for each event of the kind `" + name + "`.");
  }
}

}  // namespace gridwend::godot
