#include "world/log_cursor.hpp"

#include "world/move_layer.hpp"

namespace gridwend::detail {

void LogCursor::copy_from(const LogCursor& other, const EditLog& other_log, const EditLog& log) {
  GW_ASSERT(this != &other);
  revision_ = LogCursor().revision_;
  backlog_.clear();
  if (other.is_lost(other_log)) return;
  other.for_each_unread(other_log, [&](const Change& change) { backlog_.push_back(change); });
  revision_ = log.revision();
}

void LogCursor::serialize(Archive& archive, const MoveLayer& layer) {
  const EditLog& log = layer.log();
  LogCursor unread;
  unread.copy_from(*this, log, log);
  bool has_lost_place = unread.is_lost(log);
  archive(has_lost_place, unread.backlog_);
  if (!archive.is_loading()) return;
  for (const Change& change : unread.backlog_)
    archive.require(change.lies_in(layer.atlas()), "an unread edit is off the map");
  *this = has_lost_place || !archive.ok() ? LogCursor() : LogCursor(log.revision());
  if (!is_lost(log)) backlog_ = std::move(unread.backlog_);
}

}  // namespace gridwend::detail
