#include "world/move_cursor.hpp"

namespace gridwend::detail {

bool MoveCursor::is_lost(const MoveLogs& logs) const {
  if (mover_.is_lost(logs.mover.log()) || layers_.size() != logs.layers.size()) return true;
  for (std::size_t i = 0; i < layers_.size(); ++i) {
    if (layers_[i].is_lost(logs.of_layer(i))) return true;
  }
  return false;
}

bool MoveCursor::has_read_layers(const MoveLogs& logs) const {
  if (layers_.size() != logs.layers.size()) return false;
  for (std::size_t i = 0; i < layers_.size(); ++i) {
    if (!layers_[i].is_at_end(logs.of_layer(i))) return false;
  }
  return true;
}

void MoveCursor::for_each_unread(const MoveLogs& logs,
                                 FunctionRef<void(const Change&)> visit) const {
  mover_.for_each_unread(logs.mover.log(), visit);
  const Atlas& atlas = logs.mover.atlas();
  const int reach = logs.mover.rules().reach;
  for (std::size_t i = 0; i < layers_.size(); ++i) {
    layers_[i].for_each_unread(logs.of_layer(i), [&](const Change& change) {
      if (reach == 0) return visit(change);
      const Coords corner = atlas.coords(cell_id_in(change.block, 0));
      atlas.floor_of(cell_id_in(change.block, 0))
          .for_each_block(corner + change.first() + Offset{-reach, -reach},
                          corner + change.last() + Offset{reach, reach},
                          [&](BlockId id, auto columns, auto rows) {
                            visit({id, columns, rows});
                          });
    });
  }
}

void MoveCursor::skip_to_end(const MoveLogs& logs) {
  layers_.resize(logs.layers.size());
  mover_.skip_to_end(logs.mover.log());
  for (std::size_t i = 0; i < layers_.size(); ++i) layers_[i].skip_to_end(logs.of_layer(i));
}

void MoveCursor::copy_from(const MoveCursor& other, const MoveLogs& other_logs,
                           const MoveLogs& logs) {
  mover_ = {};
  if (other.is_lost(other_logs)) return;
  layers_.resize(logs.layers.size());
  for (std::size_t i = 0; i < layers_.size(); ++i)
    layers_[i].copy_from(other.layers_[i], other_logs.of_layer(i), logs.of_layer(i));
  mover_.copy_from(other.mover_, other_logs.mover.log(), logs.mover.log());
}

// A cursor that is lost in one log is stored as lost in all, since the others may name lost floors.
void MoveCursor::serialize(Archive& archive, const MoveLogs& logs) {
  MoveCursor kept;
  kept.copy_from(*this, logs, logs);
  kept.layers_.resize(logs.layers.size());
  const Atlas& atlas = logs.mover.atlas();
  kept.mover_.serialize(archive, logs.mover.log(), atlas);
  for (std::size_t i = 0; i < kept.layers_.size(); ++i)
    kept.layers_[i].serialize(archive, logs.of_layer(i), atlas);
  if (archive.is_loading()) *this = std::move(kept);
}

}  // namespace gridwend::detail
