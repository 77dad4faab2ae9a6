#pragma once

#include <chrono>
#include <ostream>
#include <string>

#include "cli/console.hpp"

namespace gridwend::cli {

/// A line on the terminal that says what long work is under way, and is wiped when it ends.
class Progress {
 public:
  explicit Progress(Console& console) : console_(console) {}
  Progress(const Progress&) = delete;
  ~Progress() {
    if (is_shown_) console_.err << "\r\x1b[K" << std::flush;
  }

  void show(const std::string& text) {
    if (!console_.progress) return;
    console_.err << "\r\x1b[K" << text << std::flush;
    is_shown_ = true;
    last_ = Clock::now();
  }

  /// Shows the text only if there has been no sign of life for a moment.
  void tick(const std::string& text) {
    if (Clock::now() - last_ > std::chrono::milliseconds(100)) show(text);
  }

 private:
  using Clock = std::chrono::steady_clock;

  Console& console_;
  Clock::time_point last_ = Clock::now();
  bool is_shown_ = false;
};

}  // namespace gridwend::cli
