#include "cli/record.hpp"

#include <iomanip>
#include <ostream>

#include <fmt/format.h>

namespace gridwend::cli {

void print_record(const Json& record, Format format, Console& console) {
  if (format == Format::json) {
    console.out << record.dump(-1, ' ', true, Json::error_handler_t::replace) << '\n';
    return;
  }
  for (const auto& [key, value] : record.items()) {
    if (value.is_array()) continue;
    const std::string text = printable(value.is_string() ? value.get<std::string>() : value.dump());
    if (format == Format::text) {
      console.out << fmt::format("{:11} {}\n", key, text);
    } else if (value.is_string()) {
      console.out << key << ',' << std::quoted(text, '"', '"') << '\n';
    } else {
      console.out << key << ',' << text << '\n';
    }
  }
}

}  // namespace gridwend::cli
