#include "capi/call.hpp"

#include <new>
#include <stdexcept>

namespace gridwend::capi {
namespace {

thread_local std::string last_text;
/// It points to `last_text`, or to a literal if there was no memory for that.
thread_local const char* last_message = "";

Refusal current_refusal() {
  try {
    throw;
  } catch (Refusal& refusal) {
    return std::move(refusal);
  } catch (const std::bad_alloc&) {
    return {GW_OUT_OF_MEMORY, "there is not enough memory"};
  } catch (const std::length_error&) {
    return {GW_TOO_LARGE, "a list is longer than memory can hold"};
  } catch (...) {
    return {GW_INVALID_ARGUMENT, "a callback threw an exception"};
  }
}

}  // namespace

static_assert(GW_FILE_ERROR == int(ErrorCode::file_error));

void refuse_null(const char* argument) {
  refuse(detail::fail(ErrorCode::invalid_argument, argument, " is NULL"));
}

void refuse_choice(const char* argument, int value, int last) {
  refuse(detail::fail(ErrorCode::invalid_argument, argument, " is ", value,
                      ", which is not between 0 and ", last));
}

void refuse_capacity(std::size_t capacity, std::size_t count) {
  throw Refusal{GW_SHORT_BUFFER,
                detail::concat("there are ", count, " items, and room for ", capacity)};
}

void refuse_zero(const char* type, const char* field) {
  refuse(detail::fail(ErrorCode::invalid_argument, field, " is 0, which is not its default; call ",
                      type, "_defaults before you set any field"));
}

gw_status report(const char* function) noexcept {
  try {
    const Refusal refusal = current_refusal();
    last_text = detail::concat(function, ": ", refusal.message);
    last_message = last_text.c_str();
    return refusal.status;
  } catch (...) {
    last_message = "there is not enough memory";
    return GW_OUT_OF_MEMORY;
  }
}

std::unique_ptr<Call::Room>& Call::spare_room() {
  thread_local std::unique_ptr<Room> spare;
  return spare;
}

Call::Room& Call::room() {
  if (room_ == nullptr) room_ = spare_room() ? spare_room().release() : new Room;
  return *room_;
}

void Call::leave_room() noexcept {
  room_->held.clear();
  spare_room().reset(room_);
}

void Call::replace(std::vector<std::vector<Hold>>& kept, std::size_t slot) {
  if (slot >= kept.size()) kept.resize(slot + 1);
  kept[slot].clear();
  if (room_ == nullptr) return;
  for (const Hold* each : room_->held) kept[slot].push_back(*each);
}

const void* Call::lend(Hold result) {
  thread_local std::vector<Hold> lent;
  if (!std::exchange(has_lent_, true)) lent.clear();
  return lent.emplace_back(std::move(result)).get();
}

}  // namespace gridwend::capi

void gridwend::binding::refuse(const Error& error) {
  throw capi::Refusal{gw_status(error.code), error.message};
}

const char* gw_last_message() { return gridwend::capi::last_message; }

void gw_bytes_free(gw_bytes* bytes) {
  if (bytes != nullptr)
    delete static_cast<std::vector<std::uint8_t>*>(std::exchange(*bytes, {}).owner);
}

const char* gw_version() { return GRIDWEND_VERSION; }
