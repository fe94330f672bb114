/* The playing of a game in its page: it feeds the recorder's steps to the session, paces the
 * computer and draws the curtain. It emits "changed". */
#pragma once

#include "app/game/replay-page.h"
#include "record/advice.h"
#include "record/recorder.h"

#define ST_TYPE_RECORDING (st_recording_get_type())
G_DECLARE_FINAL_TYPE(StRecording, st_recording, ST, RECORDING, GObject)

/* The page owns it. It starts to record if the game says how its dice are entered. */
StRecording *st_recording_attach(StReplayPage *page);

/* NULL once the page has gone. */
StPage *st_recording_get_page(StRecording *self);
StGameSession *st_recording_get_session(StRecording *self);
/* NULL unless the game is being recorded. After any input to it, call st_recording_go_on(). */
StRecorder *st_recording_get_recorder(StRecording *self);
/* The same, but also NULL while the curtain is drawn or an earlier step is on show. */
StRecorder *st_recording_get_live(StRecording *self);
/* Whether it is live, and the viewer may select a counter and give it an order. */
gboolean st_recording_takes_orders(StRecording *self);
/* Whether it is the umpire's copy and has no validation errors. */
gboolean st_recording_is_possible(StRecording *self);
gboolean st_recording_is_curtained(StRecording *self);

/* Stores every step that is ready, and shows what comes next. */
void st_recording_go_on(StRecording *self);
/* For a handler of a signal, during which the session and the widgets must stay as they are. */
void st_recording_go_on_soon(StRecording *self);
/* The game's players or dice have been changed. */
void st_recording_apply_play_options(StRecording *self);
/* Gives up any correction, and goes to where play stands. */
void st_recording_resume(StRecording *self);
/* Starts to correct the step on show, or to insert one before it. */
void st_recording_edit(StRecording *self, StEdit edit);

/* As st_revise(). If that refuses, it says why and gives the correction up. */
void st_recording_revise(StRecording *self, StEdit edit, guint number, StStep *step);

/* Whether a person has a choice to make, and the computer is free to think about it. */
gboolean st_recording_can_advise(StRecording *self);
void st_recording_ask_for_advice(StRecording *self);
/* Whether advice has been asked for about the choice that is due. */
gboolean st_recording_wants_advice(StRecording *self);
/* That advice once it is ready, or NULL. */
const StAdvice *st_recording_get_advice(StRecording *self);

/* Gives the screen to the side whose chance it is, or under the players' own rules to the next. */
void st_recording_hand_over(StRecording *self);
void st_recording_lift_curtain(StRecording *self);
