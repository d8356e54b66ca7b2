#include "app/staff/action_forms.h"

namespace ludus::staff {

void to_json(Json& form, const SentFile& file) {
  form = {{"name", file.name}, {"bytes", to_base64(file.bytes)}};
}

void from_json(const Json& form, SentFile& file) {
  file = {form.value("name", ""), from_base64(form.value("bytes", ""))};
}

void to_json(Json& form, const TableFile& file) {
  form = {{"name", file.name}, {"bytes", to_base64(file.bytes)}, {"options", file.options}};
}

void from_json(const Json& form, TableFile& file) {
  file = {form.value("name", "the table"), from_base64(form.value("bytes", "")),
          form.value("options", TableOptions{})};
}

void to_json(Json& form, const Amend& action) {
  form = {
      {"name", action.protocol.name}, {"text", action.protocol.text}, {"files", Json::object()}};
  for (const auto& [name, bytes] : action.protocol.files) form["files"][name] = to_base64(bytes);
}

void from_json(const Json& form, Amend& action) {
  action.protocol = {form.value("name", "the protocol"), form.value("text", ""),
                     form.value("files", decltype(ProtocolSource::files){})};
  for (auto& [name, bytes] : action.protocol.files) bytes = from_base64(bytes);
}

}  // namespace ludus::staff
