#include "cli/image.hpp"

#include <png.h>

namespace gridwend::cli {

Result<void> Image::write_png(const std::string& path) const {
  static_assert(sizeof(Colour) == 3);
  png_image header{};
  header.version = PNG_IMAGE_VERSION;
  header.width = width_;
  header.height = height_;
  header.format = PNG_FORMAT_RGB;
  if (png_image_write_to_file(&header, path.c_str(), 0, pixels_.data(), 0, nullptr) != 0) return {};
  return Error{ErrorCode::file_error, "cannot write " + path + ": " + header.message};
}

}  // namespace gridwend::cli
