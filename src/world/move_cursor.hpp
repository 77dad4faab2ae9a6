#pragma once

#include "world/log_cursor.hpp"
#include "world/move_layer.hpp"

namespace gridwend::detail {

/// Names the logs that tell of changes to the moves of a mover under some cost layers.
struct MoveLogs {
  const EditLog& of_layer(std::size_t i) const {
    return mover.atlas().cost_layers().log_of(layers[i].layer);
  }

  const MoveLayer& mover;
  std::span<const LayerWeight> layers = {};
};

/// A reader's place in each of those logs. Its members work as those of `LogCursor`.
class MoveCursor {
 public:
  bool is_at_end(const MoveLogs& logs) const {
    return mover_.is_at_end(logs.mover.log()) && (logs.layers.empty() || has_read_layers(logs));
  }
  bool is_lost(const MoveLogs& logs) const;
  /// Returns whether no layer has changed.
  bool has_read_layers(const MoveLogs& logs) const;

  /// A change to a layer is given as one to the positions that cover its cells.
  void for_each_unread(const MoveLogs& logs, FunctionRef<void(const Change&)> visit) const;
  void skip_to_end(const MoveLogs& logs);

  void copy_from(const MoveCursor& other, const MoveLogs& other_logs, const MoveLogs& logs);
  void serialize(Archive& archive, const MoveLogs& logs);

 private:
  LogCursor mover_;
  Vector<LogCursor> layers_;
};

}  // namespace gridwend::detail
