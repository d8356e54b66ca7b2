#pragma once

// What the menus and buttons do to an open study, each with the questions that it must ask first.

#include "app/teacher/study_model.h"

namespace ludus::teacher {

// For the chosen class and visit.
void print_cards(StudyModel& model);
void record_permissions(StudyModel& model);
void start_lesson(StudyModel& model);
void end_lesson(StudyModel& model);
void make_pack(StudyModel& model);

// For the chosen pupil.
void move_on(StudyModel& model);
void reissue(StudyModel& model);
void swap_cards(StudyModel& model);

void withdraw(StudyModel& model);
void write_report(StudyModel& model, bool with_names);
void export_data(StudyModel& model);
void merge_copies(StudyModel& model);
void back_up(StudyModel& model);

}  // namespace ludus::teacher
