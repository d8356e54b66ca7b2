#pragma once

// The pages that show one screen and are then thrown away.

#include "app/pupil/page.h"

namespace ludus::pupil {

// Holds the place until the host first answers.
Page* blank_page();
Page* text_page(const PageContext& context, const Screen& screen);
Page* rules_page(const PageContext& context, const Screen& screen);
Page* question_page(const PageContext& context, const Screen& screen);
Page* finished_page(const PageContext& context, const Screen& screen, Phrase way_out,
                    std::function<void()> on_way_out);
// Puts a button's question, before it is sent.
Page* asking_page(const PageContext& context, const Screen::Button& pressed,
                  const std::function<void(bool is_sure)>& on_answer);
// `on_back` may be empty.
Page* trouble_page(const PageContext& context, const std::string& cause,
                   std::function<void()> on_try_again, std::function<void()> on_back);

}  // namespace ludus::pupil
