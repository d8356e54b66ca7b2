#include "app/server/routes.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "app/host/error_words.h"
#include "app/host/stopping.h"
#include "app/web/files.h"
#include "engine/core/problem.h"
#include "protocols/sitting/answers.h"
#include "protocols/sitting/screen_json.h"
#include "storage/study/codes.h"

namespace ludus::server {
namespace {

using Json = nlohmann::json;

constexpr std::string_view device_kinds[] = {"desktop", "browser-phone", "browser-tablet",
                                             "browser-computer"};

class BadRequest : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

std::string text_of(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

// The screen is JSON already.
Response view_response(const View& view, Json more = Json::object()) {
  more.update({{"tag", view.tag}, {"paused", view.is_paused}, {"notice", view.notice}});
  if (view.is_aside) more["aside"] = true;
  if (!view.own_code.empty()) more["code"] = view.own_code;
  return {200, R"({"screen":)" + view.screen_json + "," + text_of(more).substr(1)};
}

Input input_in(const Request& request) {
  try {
    return input_from_json(request.body);
  } catch (const Error& error) {
    throw BadRequest(error.what());
  }
}

// Any other error is in a library's words, and may say where the teacher keeps the study. Only the
// teacher is told those.
std::string cause_for_pupil(const std::exception& error, const Phrases& phrases) {
  if (dynamic_cast<const ProblemError*>(&error) == nullptr) return phrases(Phrase::cause_unknown);
  return phrases.language()(window_words(error));
}

}  // namespace

Response web_file(const std::string& folder, const std::string& path) {
  const std::string name = path.size() <= 1 ? folder + "/index.html" : path.substr(1);
  const web::File* file = web::find_file(name);
  if (file == nullptr || !(name.starts_with(folder + "/") || name.starts_with("shared/")))
    return no_such_route();
  return {200, std::string(file->content), std::string(file->type())};
}

Language language_asked_by(const Request& request) {
  const std::string code = request.language();
  return std::ranges::count(Language::shipped_codes(), code) > 0 ? Language::shipped(code)
                                                                 : Language();
}

Response no_such_route() { return error_response(404, "There is nothing at this address."); }

Response error_response(int status, const std::string& message) {
  return {status, text_of({{"error", message}})};
}

void Routes::handle(const Request& request, const Respond& respond) {
  try {
    requests_.admit(request.address);
    if (request.method == "GET" && request.path == "/v1/watch") {
      const std::string seen = request.query.substr(request.query.find('=') + 1);
      const Watch::Reply reply = [respond](const std::string& notice) {
        respond({200, text_of({{"notice", notice}})});
      };
      if (!waiting_room_.watch(request.token, seen, reply))
        classroom_.watch(request.token, seen, reply);
      return;
    }
    if (request.method != "GET" && request.method != "POST")
      return respond(error_response(405, "Only GET and POST are taken."));
    respond(request.method == "GET" ? get(request) : post(request));
  } catch (const Json::exception& error) {
    respond(error_response(400, std::string("The body could not be read: ") + error.what()));
  } catch (const BadRequest& error) {
    respond(error_response(400, error.what()));
  } catch (const UnknownToken& error) {
    respond(error_response(401, error.what()));
  } catch (const Refusal& refusal) {
    respond(error_response(422, refusal.what()));
  } catch (const TooFast& error) {
    respond(error_response(429, error.what()));
  } catch (const std::exception& error) {
    study_.report_failure(message_of(error));
    const Phrases& phrases = study_.protocol_in(request.language()).phrases;
    respond(error_response(500, cause_for_pupil(error, phrases)));
  }
}

Response Routes::get(const Request& request) {
  constexpr std::string_view pictures = "/v1/pictures/";
  if (request.path == "/v1/lesson") return lesson(request);
  if (request.path == "/v1/screen") {
    const std::optional<View> waiting = waiting_room_.look(request.token);
    return view_response(waiting ? *waiting : classroom_.look(request.token));
  }
  if (request.path.starts_with(pictures)) return picture(request.path.substr(pictures.size()));
  return web_file("pupil", request.path);
}

Response Routes::post(const Request& request) {
  if (request.path == "/v1/sign-in") return sign_in(request);
  if (request.path == "/v1/input") return submit(request);
  if (request.path == "/v1/advance") {
    const Json body = Json::parse(request.body);
    if (!body.at("screen").is_number_integer())
      throw BadRequest("'screen' must be a whole number.");
    return view_response(classroom_.advance(request.token, body["screen"]));
  }
  if (request.path != "/v1/sign-out") return no_such_route();
  if (!waiting_room_.leave(request.token)) classroom_.sign_out(request.token);
  return {200, "{}"};
}

Response Routes::lesson(const Request& request) {
  has_had_a_device_ = true;
  const Protocol& protocol = study_.protocol_in(request.language());
  std::set<std::string> languages = {study_.protocol()->phrases.language().code()};
  // Only those that the lesson can really be shown in.
  for (const std::string& code : Language::shipped_codes())
    languages.insert(study_.protocol_in(code).phrases.language().code());
  Json phrases;
  for (std::size_t i = 0; i < Phrases::keys().size(); ++i)
    phrases[Phrases::keys()[i]] = protocol.phrases.texts[i];
  if (waiting_room_.is_any_class_open()) phrases["sign_in"] = phrases["sign_in_or_join"];
  return {200, text_of({{"title", protocol.pupil_title},
                        {"language", protocol.phrases.language().code()},
                        {"languages", languages},
                        {"phrases", phrases},
                        {"most_characters", most_answer_characters}})};
}

// An id cannot be guessed, so only a pupil who was shown a picture can fetch it.
Response Routes::picture(const std::string& id) {
  return study_.use([&](Study& study) -> Response {
    while (versions_searched_ < study.protocol_version()) {
      for (const auto& [name, bytes] : study.protocol_at(++versions_searched_).source.files) {
        if (!picture_type(bytes).empty()) pictures_[picture_id(bytes)] = &bytes;
      }
    }
    if (!pictures_.contains(id)) return no_such_route();
    return {200, *pictures_[id], std::string(picture_type(*pictures_[id]))};
  });
}

std::string Routes::check_code(const Request& request, const std::string& code) {
  const std::string& address = request.address;
  const std::string language = request.language();
  // A mistyped code fails its check character here, so it is not counted as a guess.
  tidy_code(code, study_.protocol_in(language).phrases);
  guard_.wait_turn(address);
  try {
    return study_.use([&](Study& study) { return pupil_with_code(study, code, language); });
  } catch (const Refusal&) {
    guard_.note_wrong_code(address);
    throw;
  }
}

// None for what is more likely the start of a card's code.
std::optional<Response> Routes::join(const Request& request, const TypedClassCode& typed,
                                     const std::string& device_kind) {
  const bool is_open = waiting_room_.is_any_class_open();
  if (typed.is_mistyped && !is_open) return std::nullopt;
  if (!typed.is_mistyped) {
    guard_.wait_turn(request.address);
    if (const auto joined = waiting_room_.join(
            {typed.code, request.address, device_kind, request.token, request.language()}))
      return view_response(joined->view, {{"token", joined->token}});
    guard_.note_wrong_code(request.address);
  }
  const Phrases& phrases = study_.protocol_in(request.language()).phrases;
  throw Refusal(phrases(is_open ? Phrase::class_code_is_wrong : Phrase::joining_is_closed));
}

Response Routes::sign_in(const Request& request) {
  const Json body = Json::parse(request.body);
  const std::string code = body.at("code");
  const std::string device = body.value("device", "");
  const std::string kind = std::ranges::count(device_kinds, device) > 0 ? device : "other";
  if (const std::optional<TypedClassCode> typed = as_class_code(code)) {
    if (std::optional<Response> joined = join(request, *typed, kind)) return *joined;
  }
  const std::string token = classroom_.sign_in(check_code(request, code), kind, request.language());
  waiting_room_.leave(request.token);
  return view_response(classroom_.look(token), {{"token", token}});
}

Response Routes::submit(const Request& request) {
  const Input input = input_in(request);
  if (input.kind == Input::Kind::code) check_code(request, input.value);
  // Leaving the study counts even if this device has lost its sitting, so it needs no valid token.
  if (const std::optional<std::string> leaver = record_leaving(study_, input))
    classroom_.dismiss([&](const Pupil& pupil) { return pupil.id == *leaver; }, Dismissal::left);
  const std::string tag = Json::parse(request.body).at("tag");
  const std::optional<View> waiting = waiting_room_.submit(request.token, tag, input);
  return view_response(waiting ? *waiting : classroom_.submit(request.token, tag, input));
}

void Routes::tidy() {
  requests_.forget_empty_buckets();
  guard_.forget_the_quiet();
}

}  // namespace ludus::server
