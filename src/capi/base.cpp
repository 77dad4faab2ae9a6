#include "capi/glue.hpp"

namespace gridwend::capi {
namespace {

std::string& last_message() {
  thread_local std::string message;
  return message;
}

}  // namespace

static_assert(GW_FILE_ERROR == int(ErrorCode::file_error));

void refuse(const Error& error) { throw Refusal{gw_status(error.code), error.message}; }

void refuse_null(const char* argument) {
  throw Refusal{GW_INVALID_ARGUMENT, detail::concat(argument, " is NULL")};
}

void refuse_choice(const char* argument, int value, int last) {
  throw Refusal{GW_INVALID_ARGUMENT,
                detail::concat(argument, " is ", value, ", which is not between 0 and ", last)};
}

void refuse_capacity(std::size_t capacity, std::size_t count) {
  throw Refusal{GW_SHORT_BUFFER,
                detail::concat("there are ", count, " items, and room for ", capacity)};
}

gw_status report(const char* function, const Refusal& refusal) {
  last_message() = detail::concat(function, ": ", refusal.message);
  return refusal.status;
}

}  // namespace gridwend::capi

const char* gw_last_message() { return gridwend::capi::last_message().c_str(); }

const char* gw_version() { return GRIDWEND_VERSION; }
