#include "storage/table/xml_archive.h"

#include <unzip.h>

#include <algorithm>
#include <cstring>

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "storage/table/limits.h"

namespace ludus::inline storage {
namespace {

XmlArchive::Source& source_of(void* stream) { return *static_cast<XmlArchive::Source*>(stream); }

// Minizip reads from memory, so that pipes and names in any script work as they do for text.
zlib_filefunc64_def functions_reading(XmlArchive::Source& source) {
  zlib_filefunc64_def functions{};
  functions.opaque = &source;
  functions.zopen64_file = [](void* opaque, const void*, int) { return opaque; };
  functions.zread_file = [](void*, void* stream, void* buffer, uLong size) -> uLong {
    auto& [bytes, position] = source_of(stream);
    const std::size_t count = bytes.copy(static_cast<char*>(buffer), size, position);
    position += count;
    return count;
  };
  functions.ztell64_file = [](void*, void* stream) -> ZPOS64_T {
    return source_of(stream).position;
  };
  functions.zseek64_file = [](void*, void* stream, ZPOS64_T offset, int origin) -> long {
    auto& [bytes, position] = source_of(stream);
    if (origin == ZLIB_FILEFUNC_SEEK_CUR) offset += position;
    if (origin == ZLIB_FILEFUNC_SEEK_END) offset += bytes.size();
    if (offset > bytes.size()) return -1;
    position = offset;
    return 0;
  };
  functions.zclose_file = functions.zerror_file = [](void*, void*) { return 0; };
  return functions;
}

struct PrefixRemover : pugi::xml_tree_walker {
  bool for_each(pugi::xml_node& node) override {
    if (const char* colon = std::strchr(node.name(), ':')) {
      node.set_name(std::string(colon + 1).c_str());
    }
    return true;
  }
};

}  // namespace

XmlArchive::XmlArchive(std::string_view bytes, std::string_view file_name)
    : source_{bytes}, file_name_(file_name) {
  zlib_filefunc64_def functions = functions_reading(source_);
  zip_ = unzOpen2_64("", &functions);
  if (zip_ == nullptr) refuse_as_damaged();
}

XmlArchive::~XmlArchive() { unzClose(zip_); }

bool XmlArchive::contains(const std::string& part) {
  constexpr int ignoring_case = 2;
  return unzLocateFile(zip_, part.c_str(), ignoring_case) == UNZ_OK;
}

pugi::xml_document XmlArchive::parse(const std::string& part) {
  const std::string xml = unpack(part);
  // A parsed tag takes many times the memory of its text.
  if (std::cmp_greater(std::count(xml.begin(), xml.end(), '<'), 2 * table_limits::cells)) {
    fail_at(file_name_, 0, msg("the workbook has too many cells."), msg("Save the sheet as CSV."));
  }
  pugi::xml_document document;
  const unsigned options =
      pugi::parse_default | pugi::parse_ws_pcdata_single | pugi::parse_embed_pcdata;
  if (!document.load_buffer(xml.data(), xml.size(), options)) refuse_as_damaged();
  PrefixRemover remover;
  document.traverse(remover);
  return document;
}

std::string XmlArchive::unpack(const std::string& part) {
  unz_file_info64 info{};
  if (!contains(part) ||
      unzGetCurrentFileInfo64(zip_, &info, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK) {
    refuse_as_damaged();
  }
  if (info.uncompressed_size > table_limits::unpacked_bytes - unpacked_bytes_) {
    fail_at(file_name_, 0,
            msg("the workbook unpacks to more than the limit of {most} MB.",
                table_limits::unpacked_bytes / table_limits::megabyte),
            msg("Save the sheet as CSV."));
  }
  unpacked_bytes_ += info.uncompressed_size;
  // No more than the declared size is unpacked, and closing verifies the checksum.
  std::string bytes(info.uncompressed_size, '\0');
  if (unzOpenCurrentFile(zip_) != UNZ_OK) refuse_as_damaged();
  const int count = unzReadCurrentFile(zip_, bytes.data(), static_cast<unsigned>(bytes.size()));
  if (unzCloseCurrentFile(zip_) != UNZ_OK || std::cmp_not_equal(count, bytes.size())) {
    refuse_as_damaged();
  }
  return bytes;
}

void XmlArchive::refuse_as_damaged() const {
  fail_at(file_name_, 0, msg("the workbook is damaged or cut short."),
          msg("Copy it again, or save it again as .xlsx or CSV."));
}

}  // namespace ludus::inline storage
