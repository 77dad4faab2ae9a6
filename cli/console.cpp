#include "cli/console.hpp"

#include <cstdlib>
#include <iostream>

#include <fmt/format.h>

#ifndef _WIN32
#include <sys/ioctl.h>
#include <unistd.h>
#endif

namespace gridwend::cli {

Console standard_console() {
  Console console{std::cout, std::cerr};
#ifndef _WIN32
  console.progress = isatty(STDERR_FILENO) != 0;
  if (winsize size{}; ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0) {
    const char* no_colour = std::getenv("NO_COLOR");
    console.colour = no_colour == nullptr || *no_colour == '\0';
    console.columns = size.ws_col > 0 ? size.ws_col : 80;
    console.rows = size.ws_row > 0 ? size.ws_row : 24;
  }
#endif
  return console;
}

std::string printable(std::string_view text) {
  std::string safe;
  unsigned char previous = 0;
  for (const unsigned char byte : text) {
    const bool high_control = previous == 0xC2 && byte >= 0x80 && byte < 0xA0;  // U+0080 to U+009F
    if (high_control) safe.pop_back();
    if (high_control || byte < 0x20 || byte == 0x7F) {
      safe += fmt::format("\\x{:02x}", byte);
    } else {
      safe += static_cast<char>(byte);
    }
    previous = byte;
  }
  return safe;
}

std::string csv_text(std::string_view text) {
  std::string cell = text.find_first_of("=+-@") == 0 ? "\"'" : "\"";
  for (const char letter : printable(text)) cell.append(letter == '"' ? 2 : 1, letter);
  return cell + '"';
}

}  // namespace gridwend::cli
