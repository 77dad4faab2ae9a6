#include "world/log_cursor.hpp"

#include "world/atlas.hpp"

namespace gridwend::detail {

bool Change::lies_in(const Atlas& atlas) const {
  return atlas.holds_block(block) && columns != 0 && rows != 0;
}

void LogCursor::copy_from(const LogCursor& other, const EditLog& other_log, const EditLog& log) {
  GW_ASSERT(this != &other);
  revision_ = LogCursor().revision_;
  backlog_.clear();
  if (other.is_lost(other_log)) return;
  other.for_each_unread(other_log, [&](const Change& change) { backlog_.push_back(change); });
  revision_ = log.revision();
}

void LogCursor::serialize(Archive& archive, const EditLog& log, const Atlas& atlas) {
  LogCursor unread;
  unread.copy_from(*this, log, log);
  bool has_lost_place = unread.is_lost(log);
  archive(has_lost_place, unread.backlog_);
  if (!archive.is_loading()) return;
  for (const Change& change : unread.backlog_)
    archive.require(change.lies_in(atlas), "an unread edit is off the map");
  *this = has_lost_place || !archive.ok() ? LogCursor() : LogCursor(log.revision());
  if (!is_lost(log)) backlog_ = std::move(unread.backlog_);
}

}  // namespace gridwend::detail
