#pragma once

#include "base/archive.hpp"
#include "pursuit/fingerprint.hpp"
#include "world/world_state.hpp"

namespace gridwend::detail::chasing {

/// Turns the ids of the world on which a `PursuitState` was saved into those of the world that the
/// game has built again. Until it has been loaded, it leaves every id as it is.
class Renaming {
 public:
  /// Returns false while loading if the world numbers its cells differently, or a mover has another
  /// shape, so that only the summary of the chase can be used.
  bool serialize(Archive& archive, const WorldState& world, const Inventory& inventory);

  /// An id of something that had been removed becomes null, unless the worlds share their ids.
  template <class Tag>
  Id<Tag> operator()(Id<Tag> id) const {
    const Table<Tag>& table = std::get<Table<Tag>>(tables_);
    if (is_identity_) return id;
    return table.contains(id) ? table.at(id) : Id<Tag>();
  }

 private:
  template <class Tag>
  using Table = Map<Id<Tag>, Id<Tag>>;

  template <class Tag>
  void serialize_ids(Archive& archive, const Vector<Id<Tag>>& own);

  std::tuple<Table<Mover>, Table<Way>, Table<Lift>> tables_;
  bool is_identity_ = true;
};

}  // namespace gridwend::detail::chasing
