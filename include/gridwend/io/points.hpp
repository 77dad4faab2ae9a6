#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "gridwend/base/result.hpp"
#include "gridwend/spatial/spatial_index.hpp"

namespace gridwend {

enum class DecimalMark : std::uint8_t {
  detect,  ///< From the file's numbers. If 1,234 could be read either way, that is an error.
  point,
  comma,
};

struct PointsOptions {
  std::string x_column;  ///< Its heading, in any case. By default `x`, or `q`.
  std::string y_column;  ///< By default `y`, or `r` beside `q`.
  DecimalMark decimal = DecimalMark::detect;
  std::uint64_t max_file_bytes = std::uint64_t{1} << 30;
  std::size_t max_points = max_indexed_points;
};

/// One item for each data row. Titles, the header and empty rows are not data rows.
struct PointsFile {
  std::vector<Point> points;
  std::vector<int> floors;         ///< Empty without a `floor` column.
  std::vector<std::string> names;  ///< Empty without a `name` or `id` column.
};

/// Reads UTF-8 text with commas, semicolons or tabs between cells. Only a file of two columns may
/// do without a header.
Result<PointsFile> read_points(const std::filesystem::path& path,
                               const PointsOptions& options = {});

/// The same from memory. Errors call the text `name`.
Result<PointsFile> parse_points(std::string_view text, std::string_view name,
                                const PointsOptions& options = {});

}  // namespace gridwend
