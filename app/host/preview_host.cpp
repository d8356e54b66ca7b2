#include "app/host/preview_host.h"

#include <algorithm>

#include "analysis/coach/coach.h"
#include "app/host/check_in.h"
#include "app/host/who_reads.h"
#include "engine/core/problem.h"
#include "protocols/sitting/conductor.h"
#include "storage/system/crypto.h"

namespace ludus::inline host {
namespace {

std::string chosen(std::string_view what, const std::string& wanted,
                   const std::vector<std::string>& known) {
  if (wanted.empty()) return known.empty() ? "" : known.front();
  if (std::ranges::count(known, wanted) == 0)
    fail("there is no {} '{}'. {}", what, wanted, suggestion(wanted, known));
  return wanted;
}

class PreviewHost final : public Host {
 public:
  PreviewHost(Protocol protocol, const std::string& condition, const std::string& visit)
      : protocol_(std::move(protocol)),
        condition_(chosen("condition", condition, protocol_.design.conditions)),
        visit_(*protocol_.find_visit(chosen("visit", visit, protocol_.visit_ids()))) {}

  std::string lesson_title() const override { return protocol_.pupil_title; }
  const Phrases& phrases() const override { return protocol_.phrases; }

  Screen sign_in(const std::string&) override {
    conductor_.emplace(visit_, std::vector<Event>{},
                       Conductor::Setup{secure_random(), 1, make_coach({}, protocol_.strategies),
                                        &protocol_, condition_});
    const bool asks_assent = protocol_.consent && &visit_ == protocol_.visits.data();
    return asks_assent ? consent_screen(protocol_, condition_, -1) : screen();
  }

  Screen submit(const Input& input) override {
    conductor_.value().take(input);
    return screen();
  }

  Screen advance(int screen_id) override {
    conductor_.value().advance(screen_id);
    return screen();
  }

  void sign_out() override { conductor_.reset(); }

 private:
  Screen screen() const {
    return with_who_reads(conductor_->screen(), protocol_, Keeping::preview);
  }

  Protocol protocol_;
  std::string condition_;
  const Visit& visit_;
  std::optional<Conductor> conductor_;
};

}  // namespace

std::unique_ptr<Host> open_preview_host(const std::string& protocol_or_study,
                                        const std::string& condition, const std::string& visit) {
  return open_preview_host(protocol_in(protocol_or_study), condition, visit);
}

std::unique_ptr<Host> open_preview_host(Protocol protocol, const std::string& condition,
                                        const std::string& visit) {
  return std::make_unique<PreviewHost>(std::move(protocol), condition, visit);
}

}  // namespace ludus::inline host
