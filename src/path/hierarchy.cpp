#include "gridwend/path/hierarchy.hpp"

#include "base/errors.hpp"
#include "path/hierarchy_builder.hpp"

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

bool Hierarchy::is_current() const { return builder_->is_current(); }

Work Hierarchy::work_done() const { return builder_->work_done(); }

std::size_t Hierarchy::memory_bytes() const { return builder_->bytes(); }

}  // namespace gridwend
