#include "gridwend/path/hierarchy.hpp"

#include "base/errors.hpp"
#include "path/hierarchy_builder.hpp"
#include "world/area_edit.hpp"

namespace gridwend {

using namespace detail;

Hierarchy::Hierarchy(const World& world, std::optional<MoverId> mover)
    : Hierarchy(WorldState::of(world), mover) {}
Hierarchy::Hierarchy(const WorldState& world, std::optional<MoverId> mover)
    : builder_(make_counted<HierarchyBuilder>(world.shared_from_this(), mover)) {}
Hierarchy::Hierarchy(Hierarchy&&) noexcept = default;
Hierarchy& Hierarchy::operator=(Hierarchy&&) noexcept = default;
Hierarchy::~Hierarchy() = default;

Result<void> Hierarchy::update(Work budget) {
  const Result<const MoveLayer*> layer = builder_->world().locate_layer(builder_->mover());
  if (!layer) return layer.error();
  GW_TRY(check_budget(budget));
  return or_out_of_memory("the hierarchy", [&] { return builder_->update(**layer, budget); });
}

Result<void> Hierarchy::remember(Rect area, int floor) {
  const WorldState& world = builder_->world();
  const Result<Patch> patch = patch_over_chunk(world.atlas, area, floor);
  if (!patch) return patch.error();
  GW_TRY(update());
  return or_out_of_memory("the hierarchy", [&]() -> Result<void> {
    builder_->remembered.remember(*world.find_layer(builder_->mover()),
                                  builder_->usable_levels()[0], *patch);
    return {};
  });
}

Result<void> Hierarchy::forget(Rect area, int floor) {
  const Result<Patch> patch = patch_over_chunk(builder_->world().atlas, area, floor);
  if (!patch) return patch.error();
  builder_->remembered.forget(*patch);
  return {};
}

Result<std::vector<std::uint8_t>> Hierarchy::to_bytes() const {
  GW_TRY(builder_->world().check_alive());
  return or_out_of_memory("the save", [&]() -> Result<std::vector<std::uint8_t>> {
    return write_save(SaveKind::hierarchy, [&](Archive& archive) {
      MoverId mover = builder_->mover();
      archive(mover);
      builder_->remembered.serialize(archive, builder_->world().atlas);
    });
  });
}

Result<Hierarchy> Hierarchy::from_bytes(const World& world, std::span<const std::uint8_t> bytes) {
  return or_out_of_memory("the hierarchy", [&]() -> Result<Hierarchy> {
    GW_TRY(WorldState::of(world).check_alive());
    MoverId mover;
    RememberedLand remembered;
    GW_TRY(read_save(SaveKind::hierarchy, bytes, [&](Archive& archive) {
      archive(mover);
      remembered.serialize(archive, WorldState::of(world).atlas);
    }));
    Hierarchy loaded(world, mover);
    loaded.builder_->remembered = std::move(remembered);
    return loaded;
  });
}

bool Hierarchy::is_current() const { return builder_->is_current(); }

Work Hierarchy::work_done() const { return builder_->work_done(); }

std::size_t Hierarchy::memory_bytes() const { return builder_->bytes(); }

}  // namespace gridwend
