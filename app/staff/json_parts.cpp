#include "app/staff/json_parts.h"

#include "protocols/sitting/screen_json.h"
#include "storage/system/full_path.h"

namespace ludus::staff {

std::string json_text(const Json& form) {
  return form.dump(-1, ' ', false, Json::error_handler_t::replace);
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
  form = to_base64(path.empty() ? "" : full_path_of(path).string());
}

void Serializer<std::filesystem::path>::from_json(const Json& form, std::filesystem::path& path) {
  path = from_base64(form.get<std::string>());
}

}  // namespace ludus::staff
