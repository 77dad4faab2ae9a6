#include "io/editor_world.hpp"

namespace gridwend::detail {

std::optional<EditorWorld> EditorWorld::start(MapLoad& load, std::string format, Layout own) {
  const MapOptions& options = load.options();
  Grid grid = options.grid.value_or(Grid{});
  if (grid.layout == Layout::square) grid.layout = own;
  if (grid.is_doubled() || (own != Layout::square && grid.layout != own)) {
    load.stop(nullptr, fail(ErrorCode::invalid_argument,
                            "the grid that is asked for is not the one that the map is drawn on"));
  }
  Result<World> world = World::empty({grid, options.mover, options.limits});
  Result<Rulebook> rules = Rulebook::create(options);
  if (!load.accept(nullptr, world) || !load.accept(nullptr, rules)) return std::nullopt;
  return EditorWorld(load, {*std::move(world), std::move(format)}, *std::move(rules));
}

Verdict EditorWorld::judge(const Node& place, const Subject& subject) {
  const Result<Verdict> verdict = rules_.judge(subject);
  return load_.accept(&place, verdict) ? *verdict : Verdict{};
}

std::optional<Rect> EditorWorld::bounds_of(const Extent& extent) {
  if (!load_.ok()) return std::nullopt;
  const Result<Rect> bounds = extent.bounds(file_.world, load_.options().limits);
  return load_.accept(nullptr, bounds) ? std::optional(*bounds) : std::nullopt;
}

bool EditorWorld::settle_rule() {
  const Result<std::string> words = rules_.conclude();
  if (load_.accept(nullptr, words)) file_.wall_rule = *words;
  return load_.ok();
}

}  // namespace gridwend::detail
