#include "app/host/who_reads.h"

namespace ludus::inline host {

Screen with_who_reads(Screen screen, const Protocol& protocol, Keeping keeping) {
  if (!screen.question || screen.question->kind != Question::Kind::text) return screen;
  const Phrases& phrases = protocol.phrases;
  const bool is_research = protocol.consent || !protocol.design.conditions.empty();
  const std::string readers = phrases(is_research ? Phrase::who_reads_in_study : Phrase::who_reads);
  screen.paragraphs.push_back(keeping == Keeping::recorded ? readers
                              : keeping == Keeping::preview
                                  ? phrases(Phrase::who_reads_in_preview, {readers})
                                  : phrases(Phrase::nobody_reads));
  return screen;
}

}  // namespace ludus::inline host
