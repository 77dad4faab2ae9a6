#include "pursuit/renaming.hpp"

#include "base/hash.hpp"

namespace gridwend::detail::chasing {

template <class Tag>
void Renaming::serialize_ids(Archive& archive, const Vector<Id<Tag>>& own) {
  Vector<Id<Tag>> saved = own;
  archive(saved);
  is_identity_ &= saved == own;
  for (std::size_t i = 0; i < std::min(saved.size(), own.size()); ++i)
    std::get<Table<Tag>>(tables_).emplace(saved[i], own[i]);
}

bool Renaming::serialize(Archive& archive, const WorldState& world, const Inventory& inventory) {
  Vector<MoverId> movers;
  Vector<std::uint64_t> shapes{0};  // That of the floors is first.
  world.atlas.for_each_floor(
      [&](const Floor& floor) { shapes[0] = hashed(shapes[0], floor.first_block); });
  world.layers.for_each([&](MoverId id, const MoveLayer* layer) {
    movers.push_back(id);
    std::uint64_t& shape = shapes.emplace_back(layer->rules().body.has_value());
    for (const Offset part : layer->rules().footprint) shape = hashed(shape, part.x, part.y);
  });
  Vector<std::uint64_t> saved_shapes = shapes;
  archive(saved_shapes);
  serialize_ids(archive, movers);
  serialize_ids(archive, inventory.ways);
  serialize_ids(archive, inventory.lifts);
  shapes.resize(saved_shapes.size());
  return shapes == saved_shapes;
}

}  // namespace gridwend::detail::chasing
