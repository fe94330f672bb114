/* A game being recorded, with the test in the window's place. */
#pragma once

#include "record/opponents.h"
#include "record/recorder.h"
#include "rules/forecast.h"
#include "support/table.h"

/* When every step is stored. */
#define NOON 1773489600

#define TWO_SQUADS .us = RIFLE("a", "100,100"), .de = RIFLE("b", "300,100")
#define GUNS                                                                                       \
  .us = UNIT("guns", "battery", "") UNIT("fo", "observer", "at='100,100'"),                        \
  .de = RIFLE("b", "700,150")

typedef struct {
  StDocument *game;
  StRecorder *recorder;
  StOpponents *opponents;
} Desk;

/* Takes the game. */
Desk desk_at(StDocument *game, guint64 seed);
/* In the first turn of "us", with points to spare. `attributes` are the game's. */
Desk desk_new(const Setup *setup, const char *attributes);
void desk_clear(Desk *desk);

/* Stores the steps that are ready, the computer's too. Gives the first, or NULL. */
const StStep *desk_store(Desk *desk);

/* Each of these acts as the player would, and then stores. */
const StStep *desk_click(Desk *desk, const char *counter, double x, double y);
/* `onto` is the counter at that place, or NULL. */
const StStep *desk_drag(Desk *desk, const char *counter, const char *onto, double x, double y);
/* One digit for each die. */
const StStep *desk_type(Desk *desk, const char *faces);
/* As XML. It must not be refused. */
const StStep *desk_give(Desk *desk, const char *order);
void desk_take_back(Desk *desk);

void desk_assert_findings(const Desk *desk, guint n_breaches, guint n_rulings);
double chance_of(const StForecast *forecast, const char *outcome);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Desk, desk_clear)
