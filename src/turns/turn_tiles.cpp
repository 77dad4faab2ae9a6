#include <exception>

#include "base/errors.hpp"
#include "base/memory.hpp"
#include "turns/turn_state.hpp"

namespace gridwend {
namespace {

using detail::TurnState;

Result<void> check_continuable(const TurnState* state, std::uint64_t query) {
  GW_TRY(detail::check_exists(state));
  if (query != state->query_count)
    return detail::fail(ErrorCode::stale_id, "the search has a newer query");
  GW_TRY(state->check_current());
  return state->check_outcome();
}

}  // namespace

/// The error that ended the tiles. Copies of them share it, so reading it once is enough.
struct TurnTiles::Failure {
  explicit Failure(Error cause) : error(std::move(cause)) {}
  Failure(const Failure&) = delete;
  ~Failure() {
    if (has_ended_loop && !is_read && std::uncaught_exceptions() == 0)
      detail::stop("a loop over explore() ended early, and status() was not read: " +
                   error.message);
  }

  Error error;
  bool has_ended_loop = false;
  bool is_read = false;
};

TurnTiles::TurnTiles(std::shared_ptr<TurnState> state)
    : state_(std::move(state)), query_(state_->query_count) {}

void TurnTiles::refill() {
  if (is_finished_ || failure_) return;
  next_ = count_ = 0;
  const Result<void> outcome = run_query(state_, [&](TurnState& state) -> Result<void> {
    GW_TRY(check_continuable(&state, query_));
    state.is_touched = true;
    const std::size_t count = state.search.settle(batch_).size();
    GW_TRY(state.check_complete());
    count_ = count;
    is_finished_ = count == 0;
    return {};
  });
  if (!outcome) failure_ = detail::make_counted<Failure>(outcome.error());
}

bool TurnTiles::note_end() {
  if (failure_) failure_->has_ended_loop = true;
  return true;
}

Result<bool> TurnTiles::read(std::vector<TurnPosition>& tiles, Work budget) {
  GW_TRY(detail::check_between("budget", budget, 0, std::nullopt));
  GW_TRY(status());
  const Result<void> outcome = run_query(state_, [&](TurnState& state) -> Result<void> {
    state.is_touched = true;
    state.search.set_budget(budget);
    const Result<void> finished = state.finish();
    if (!finished) GW_TRY(state.check_outcome());
    state.found.insert(state.found.begin(), batch_.begin() + next_, batch_.begin() + count_);
    tiles.assign(state.found.begin(), state.found.end());
    next_ = count_;
    is_finished_ = is_finished_ || finished.ok();
    state.search.set_budget(state.options->budget);
    return {};
  });
  if (!outcome) return outcome.error();
  return is_finished_;
}

Result<void> TurnTiles::status() const {
  if (!failure_) return check_continuable(state_.get(), query_);
  failure_->is_read = true;
  return failure_->error;
}

}  // namespace gridwend
