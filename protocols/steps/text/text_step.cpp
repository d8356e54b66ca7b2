#include "protocols/steps/text/text_step.h"

#include "engine/core/text.h"
#include "protocols/model/parse_steps.h"
#include "protocols/sitting/step_state.h"

namespace ludus::inline protocols {
namespace {

class TextState final : public StepState {
 public:
  explicit TextState(const TextStep& step) : step_(step) {}
  std::shared_ptr<StepState> clone() const override { return std::make_shared<TextState>(*this); }

  bool apply(const Event& event) override {
    has_read_ = true;
    return event.kind == EventKind::read;
  }

  Phase phase(Seats) const override { return has_read_ ? Phase::step_end : Phase::text; }

  Reaction react(const Input& input, const Viewer& viewer, const StepContext&) const override {
    if (input.kind != Input::Kind::button) viewer.refuse(Phrase::not_now);
    return {{event_of(EventKind::read, "text")}};
  }

  std::vector<OfferedButton> buttons(Seats) const override { return {{button::next}}; }

  void show(const Viewer&, Screen& screen) const override {
    screen.paragraphs = step_.paragraphs;
    screen.picture = step_.picture;
  }

 private:
  const TextStep& step_;
  bool has_read_ = false;
};

}  // namespace

std::shared_ptr<StepState> TextStep::start(int) const { return std::make_shared<TextState>(*this); }

// A blank line starts a paragraph, and other line ends are spaces.
StepSettings parse_text_step(const Setting& table, const ParseContext& context) {
  allow_step_keys(table, {"text", "picture", "picture_description"});
  TextStep step{.picture = parse_picture(table, context)};
  bool starts_paragraph = true;
  for (const std::string& line : split(table.need("text", "text = \"Welcome!\"").text(), '\n')) {
    const std::string_view content = trim(line);
    if (!content.empty()) {
      if (starts_paragraph) step.paragraphs.emplace_back();
      step.paragraphs.back() += (starts_paragraph ? "" : " ") + std::string(content);
    }
    starts_paragraph = content.empty();
  }
  return step;
}

}  // namespace ludus::inline protocols
