#pragma once

#include "base/archive.hpp"
#include "world/edit_log.hpp"

namespace gridwend::detail {

/// A reader's place in an edit log, in a form that can be saved and copied.
///
/// The logs of a world and its copy differ, and no log is saved. So a cursor that is copied or
/// loaded takes its unread changes along as a backlog, and starts at the end of its new log. It
/// then reads just what the original will.
class LogCursor {
 public:
  /// Makes a cursor that is lost.
  LogCursor() = default;
  explicit LogCursor(std::uint64_t revision) : revision_(revision) {}

  bool is_at_end(const EditLog& log) const {
    return revision_ == log.revision() && backlog_.empty();
  }

  /// Returns whether some unread change is not known, so that the reader must start afresh.
  bool is_lost(const EditLog& log) const {
    return !log.reaches_back_to(revision_) || unread_count(log) > EditLog::capacity;
  }

  /// These two need a cursor that is not lost.
  std::size_t unread_count(const EditLog& log) const {
    return backlog_.size() + std::size_t(log.revision() - revision_);
  }
  template <class Visit>
  void for_each_unread(const EditLog& log, Visit&& visit) const {
    for (const Change& change : backlog_) visit(change);
    log.for_each_since(revision_, visit);
  }

  void skip_to_end(const EditLog& log) {
    revision_ = log.revision();
    backlog_.clear();
  }

  /// `other` reads `other_log`, and this one will read `log`. Their worlds must be level.
  void copy_from(const LogCursor& other, const EditLog& other_log, const EditLog& log);
  void serialize(Archive& archive, const EditLog& log, const Atlas& atlas);

 private:
  std::uint64_t revision_ = ~std::uint64_t{0};
  Vector<Change> backlog_;  ///< These come before the changes of the log.
};

}  // namespace gridwend::detail
