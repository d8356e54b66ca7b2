#include "app/staff/json_parts.h"

#include <sodium.h>

#include "protocols/sitting/screen_json.h"

namespace ludus::staff {

std::string json_text(const Json& form) {
  return form.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string to_base64(std::string_view bytes) {
  std::string text(sodium_base64_encoded_len(bytes.size(), sodium_base64_VARIANT_ORIGINAL), '\0');
  sodium_bin2base64(text.data(), text.size(), reinterpret_cast<const unsigned char*>(bytes.data()),
                    bytes.size(), sodium_base64_VARIANT_ORIGINAL);
  text.pop_back();  // the C string's final zero
  return text;
}

std::string from_base64(std::string_view text) {
  std::string bytes(text.size(), '\0');
  std::size_t size = 0;
  if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), text.data(),
                        text.size(), nullptr, &size, nullptr, sodium_base64_VARIANT_ORIGINAL) != 0)
    fail("a file or its name was not sent in base64.");
  bytes.resize(size);
  return bytes;
}

void Serializer<Message>::to_json(Json& form, const Message& message) {
  form = staff_language()(message);
}

void Serializer<Message>::from_json(const Json& form, Message& message) {
  message = form.get<std::string>();
}

void Serializer<Scene>::to_json(Json& form, const Scene& scene) {
  form = Json::parse(protocols::to_json(staff_language()(scene)));
}

void Serializer<std::filesystem::path>::to_json(Json& form, const std::filesystem::path& path) {
  form = to_base64(path.empty() ? "" : std::filesystem::absolute(path).string());
}

void Serializer<std::filesystem::path>::from_json(const Json& form, std::filesystem::path& path) {
  path = from_base64(form.get<std::string>());
}

}  // namespace ludus::staff
