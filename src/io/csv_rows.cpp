// RFC 4180, with any separator and any line ends.

#include "io/csv_rows.hpp"

#include <deque>
#include <vector>

#include "base/errors.hpp"

namespace gridwend::detail {
namespace {

constexpr std::size_t max_columns = 1 << 20;

class CsvCells {
 public:
  CsvCells(std::string_view text, char separator)
      : at_(text.data()), end_(at_ + text.size()), separator_(separator) {}

  bool is_done() const { return at_ == end_; }
  std::size_t line() const { return line_; }

  /// The cells last until the next call.
  Result<void> read_row(std::vector<std::string_view>& cells) {
    cells.clear();
    unquoted_.clear();
    do {
      skip_blanks();
      if (take('"')) {
        GW_TRY(read_quoted(unquoted_.emplace_back()));
        cells.push_back(without_blanks(unquoted_.back()));
      } else {
        const char* start = at_;
        while (!is_done() && *at_ != separator_ && !is_line_end() && *at_ != '"') ++at_;
        cells.push_back(without_blanks({start, at_}));
      }
      if (cells.size() > max_columns)
        return fail(ErrorCode::too_large, "line ", line_, ": a row may have ", max_columns,
                    " cells");
    } while (take(separator_));
    if (is_done() || take_line_end()) return {};
    return fail(ErrorCode::bad_format, "line ", line_,
                ": a quote is out of place; quote the whole cell, and double the quotes in it");
  }

 private:
  bool is_line_end() const { return *at_ == '\n' || *at_ == '\r'; }
  bool is_blank(char letter) const {
    return letter == ' ' || (letter == '\t' && separator_ != '\t');
  }

  bool take(char letter) {
    if (is_done() || *at_ != letter) return false;
    ++at_;
    return true;
  }

  bool take_line_end() {
    const bool has_return = take('\r');
    if (!take('\n') && !has_return) return false;
    ++line_;
    return true;
  }

  void skip_blanks() {
    while (!is_done() && is_blank(*at_)) ++at_;
  }

  std::string_view without_blanks(std::string_view cell) const {
    while (!cell.empty() && is_blank(cell.back())) cell.remove_suffix(1);
    while (!cell.empty() && is_blank(cell.front())) cell.remove_prefix(1);
    return cell;
  }

  Result<void> read_quoted(std::string& cell) {
    for (const std::size_t opened = line_; !take('"') || (!is_done() && *at_ == '"');) {
      if (is_done())
        return fail(ErrorCode::bad_format, "line ", opened, ": a quote is never closed");
      cell += take_line_end() ? '\n' : *at_++;
    }
    skip_blanks();
    return {};
  }

  const char* at_;
  const char* end_;
  char separator_;
  std::size_t line_ = 1;
  std::deque<std::string> unquoted_;
};

}  // namespace

Result<void> for_each_csv_row(std::string_view text, char separator,
                              FunctionRef<bool(const CsvRow&)> visit) {
  std::vector<std::string_view> cells;
  for (CsvCells reader(text, separator); !reader.is_done();) {
    const std::size_t line = reader.line();
    GW_TRY(reader.read_row(cells));
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    if (!cells.empty() && !visit({line, cells})) break;
  }
  return {};
}

}  // namespace gridwend::detail
