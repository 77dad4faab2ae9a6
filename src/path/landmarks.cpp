#include "gridwend/path/landmarks.hpp"

#include "base/errors.hpp"
#include "base/memory.hpp"
#include "path/landmark_builder.hpp"

namespace gridwend {

using namespace detail;

const LandmarkTable& LandmarkTable::of(const Landmarks& landmarks) {
  return landmarks.builder_->table();
}

std::shared_ptr<const LandmarkTable> LandmarkTable::share(const Landmarks& landmarks) {
  return {landmarks.builder_, &of(landmarks)};
}

Landmarks::Landmarks(const World& world, std::optional<MoverId> mover)
    : builder_(make_counted<LandmarkBuilder>(WorldState::share(world), mover)) {}
Landmarks::Landmarks(Landmarks&&) noexcept = default;
Landmarks& Landmarks::operator=(Landmarks&&) noexcept = default;
Landmarks::~Landmarks() = default;

Result<void> Landmarks::update(Work budget) {
  const LandmarkTable& table = builder_->table();
  const Result<const MoveLayer*> layer = table.world->locate_layer(table.mover);
  if (!layer) return layer.error();
  GW_TRY(check_budget(budget));
  if (builder_->is_current(**layer)) return {};
  return or_out_of_memory("the landmarks", [&]() -> Result<void> {
    const std::uint64_t blocks = builder_->work_done() == 0 ? table.world->atlas.block_count() : 0;
    GW_TRY(check_memory("the landmarks", blocks * (sizeof(LandmarkBlock) + 2 * sizeof(RoundedBits) +
                                                   2 * sizeof(CostBlock))));
    builder_->update(**layer, budget);
    return {};
  });
}

bool Landmarks::is_current() const {
  const MoveLayer* layer = builder_->table().world->find_layer(builder_->table().mover);
  return layer != nullptr && builder_->is_current(*layer);
}

bool Landmarks::is_safe() const { return builder_->table().is_safe(); }

Work Landmarks::work_done() const { return builder_->work_done(); }

std::size_t Landmarks::memory_bytes() const { return builder_->bytes(); }

}  // namespace gridwend
