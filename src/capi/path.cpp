#include "gridwend/capi/path.h"

#include "capi/world.hpp"
#include "gridwend/path/finder.hpp"

using namespace gridwend;
using namespace gridwend::capi;

struct gw_path {
  Path object;
};

struct gw_landmarks : Tenant<Landmarks> {
  using Tenant::Tenant;
};

struct gw_finder : Tenant<Finder> {
  using Tenant::Tenant;

  /// Runs a search with these options, whose landmarks last until another search succeeds.
  template <class Search>
  void run(const gw_path_options* options, Search search) {
    const gw_path_options wish = given(options, gw_path_options_defaults);
    checked(
        search({wish.max_cost, wish.closest != 0, GW_CHOICE(wish.waypoints, Waypoints::any_angle),
                overlay_of(wish.overlay, overlay),
                wish.landmarks != nullptr ? &wish.landmarks->object : nullptr, wish.budget}));
    landmarks = hold(wish.landmarks);
  }

  Overlay overlay;
  std::shared_ptr<void> landmarks;
};

namespace {

PathQuery path_query(const gw_path_query& query) {
  const Cell from = from_c(query.from);
  const Cell to = from_c(query.to);
  switch (GW_CHOICE(query.kind, Destination::Kind::within)) {
    case Destination::Kind::any_of:
      return {from, Destination::any_of(twin<const Cell>(GW_LIST(query.goals, query.goal_count)))};
    case Destination::Kind::next_to: return {from, Destination::next_to(to)};
    case Destination::Kind::within: return {from, Destination::within(to, query.radius)};
    default: return {from, to};
  }
}

}  // namespace

void gw_path_options_defaults(gw_path_options* options) {
  const PathOptions usual;
  if (options != nullptr)
    *options = {usual.budget, usual.max_cost, usual.closest, int(usual.waypoints)};
}

gw_status gw_path_create(gw_path** path) {
  return guarded([&] {
    gw_path*& made = GW_AT(path);
    made = new gw_path;
  });
}

void gw_path_free(gw_path* path) { delete path; }

gw_status gw_path_get_info(const gw_path* path, gw_path_info* info) {
  return guarded([&] {
    const Path& route = GW_AT(path).object;
    GW_AT(info) = {int(route.status), int(route.reason), route.cost, route.cells.size(),
                   route.waypoints.size()};
  });
}

gw_status gw_path_cells(const gw_path* path, gw_cell* out, size_t capacity, size_t* count) {
  return guarded([&] { Buffer(out, capacity, count).fill(GW_AT(path).object.cells); });
}

gw_status gw_path_waypoints(const gw_path* path, gw_cell* out, size_t capacity, size_t* count) {
  return guarded([&] { Buffer(out, capacity, count).fill(GW_AT(path).object.waypoints); });
}

gw_status gw_finder_create(const gw_world* world, gw_id mover, gw_finder** finder) {
  return guarded([&] { create(finder, world, mover_of(mover)); });
}

void gw_finder_free(gw_finder* finder) { release(finder); }

gw_status gw_finder_find(gw_finder* finder, const gw_path_query* query,
                         const gw_path_options* options, gw_path* path) {
  return guarded([&] {
    const PathQuery ends = path_query(GW_AT(query));
    Path& answer = GW_AT(path).object;
    GW_AT(finder).run(options, [&](const PathOptions& wish) {
      return finder->object.find(ends.from, ends.to, wish, answer);
    });
  });
}

gw_status gw_finder_find_each(gw_finder* finder, const gw_path_query* queries, size_t count,
                              const gw_path_options* options, gw_path* const* paths) {
  return guarded([&] {
    Scratch<std::vector<PathQuery>> ends;
    ends.clear();
    for (const gw_path_query& query : GW_LIST(queries, count)) ends.push_back(path_query(query));
    for (const gw_path* path : GW_LIST(paths, count)) required(path, "one of the paths");
    Scratch<std::vector<Path>> answers;
    answers.resize(count);
    GW_AT(finder).run(options, [&](const PathOptions& wish) {
      return finder->object.find_each(ends, answers, wish);
    });
    for (size_t i = 0; i < count; ++i) std::swap(paths[i]->object, answers[i]);
  });
}

gw_status gw_finder_resume(gw_finder* finder, gw_path* path, int64_t budget) {
  return guarded([&] { checked(GW_AT(finder).object.resume(GW_AT(path).object, budget)); });
}

gw_status gw_finder_work_done(const gw_finder* finder, int64_t* work) {
  return guarded([&] { GW_AT(work) = GW_AT(finder).object.work_done(); });
}

gw_status gw_finder_first_broken_step(const gw_finder* finder, gw_path* path, int64_t* index) {
  return guarded([&] {
    const auto broken = checked(GW_AT(finder).object.first_broken_step(GW_AT(path).object));
    GW_AT(index) = broken ? int64_t(*broken) : -1;
  });
}

gw_status gw_landmarks_create(const gw_world* world, gw_id mover, gw_landmarks** landmarks) {
  return guarded([&] { create(landmarks, world, mover_of(mover)); });
}

void gw_landmarks_free(gw_landmarks* landmarks) { release(landmarks); }

gw_status gw_landmarks_update(gw_landmarks* landmarks, int64_t budget) {
  return guarded([&] { checked(GW_AT(landmarks).object.update(budget)); });
}

gw_status gw_landmarks_get_info(const gw_landmarks* landmarks, gw_landmarks_info* info) {
  return guarded([&] {
    const Landmarks& table = GW_AT(landmarks).object;
    GW_AT(info) = {table.is_current(), table.is_safe(), table.memory_bytes()};
  });
}
