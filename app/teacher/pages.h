#pragma once

// The tabs of an open study. Each keeps itself up to date from the model.

#include "app/teacher/study_model.h"
#include "engine/core/message.h"

namespace ludus::teacher {

QWidget* start_page(StudyModel& model, std::function<void()> on_add_lesson);
QWidget* grid_page(StudyModel& model);
QWidget* results_page(StudyModel& model, std::function<void()> on_pupil);
QWidget* questions_page(StudyModel& model);
QWidget* pupils_page(StudyModel& model);

void show_replay(StudyModel& model, std::shared_ptr<const views::PupilView> pupil, std::size_t play,
                 const Message& title);

}  // namespace ludus::teacher
