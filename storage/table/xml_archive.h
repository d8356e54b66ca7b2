#pragma once

#include <pugixml.hpp>
#include <string>
#include <string_view>

namespace ludus::inline storage {

// A zip file of XML parts, as office programs save. The bytes must outlive it.
class XmlArchive {
 public:
  XmlArchive(std::string_view bytes, std::string_view file_name);
  ~XmlArchive();
  XmlArchive(const XmlArchive&) = delete;
  XmlArchive& operator=(const XmlArchive&) = delete;

  bool contains(const std::string& part);
  // Elements lose their namespace prefixes, which differ between programs.
  pugi::xml_document parse(const std::string& part);
  [[noreturn]] void refuse_as_damaged() const;

  struct Source {
    std::string_view bytes;
    std::size_t position = 0;
  };

 private:
  std::string unpack(const std::string& part);

  Source source_;
  std::string file_name_;
  std::size_t unpacked_bytes_ = 0;
  void* zip_ = nullptr;
};

}  // namespace ludus::inline storage
