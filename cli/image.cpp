#include "cli/image.hpp"

#include <png.h>

namespace gridwend::cli {
namespace {

png_image png_header(const Image& image) {
  static_assert(sizeof(Colour) == 3);
  png_image header{};
  header.version = PNG_IMAGE_VERSION;
  header.width = image.width();
  header.height = image.height();
  header.format = PNG_FORMAT_RGB;
  header.flags = PNG_IMAGE_FLAG_FAST;
  return header;
}

}  // namespace

Result<void> Image::write_png(const std::string& path) const {
  png_image header = png_header(*this);
  if (png_image_write_to_file(&header, path.c_str(), 0, pixels_.data(), 0, nullptr) != 0) return {};
  return Error{ErrorCode::file_error, "cannot write " + path + ": " + header.message};
}

Result<std::string> Image::to_png() const {
  png_image header = png_header(*this);
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&header, bytes.data(), &size, 0, pixels_.data(), 0, nullptr) == 0)
    return Error{ErrorCode::too_large, std::string("cannot make a PNG: ") + header.message};
  bytes.resize(size);
  return bytes;
}

}  // namespace gridwend::cli
