/* A small battle for tests of the rules, set up and played in the words of the file formats. */
#pragma once

#include "rules/resolver.h"
#include "support/fixture.h"

/* Pieces of XML; any may be NULL. The map is 1,500 m square, and the sides are "us" and "de". */
typedef struct {
  const char *rules;   /* a shipped ruleset; by default suppression */
  const char *changes; /* to it, as in a rules file */
  const char *map, *objectives, *us, *de;
  const char *game_attributes, *map_attributes, *us_attributes, *de_attributes;
  const char *scenario_attributes; /* by default "us" goes first */
} Setup;

#define SETUP(...) (&(const Setup){__VA_ARGS__})
/* An average unit. `more` holds further attributes. */
#define UNIT(id, type, more) "<unit id='" id "' type='" type "' " more "/>"
#define RIFLE(id, at) UNIT(id, "rifle", "at='" at "'")
#define HIP(id, number, at, units)                                                                 \
  "<hip id='" id "' number='" number "' at='" at "'>" units "</hip>"
#define FAKE(id, at) "<fake id='" id "' at='" at "'/>"
#define FIRE(by, target) "<fire by='" by "' target='" target "'/>"
#define MOVE(counter, path) "<move counter='" counter "' path='" path "'/>"

/* A game whose set-up is all on line 1; `steps` start on line 2. */
char *setup_dup_game(const Setup *setup, const char *steps);
StDocument *setup_parse_game(const Setup *setup, const char *steps);

typedef struct {
  StDocument *document;
  StGround *ground;
  StBattle *battle;
} Table;

/* At the set-up. */
Table *table_new(const Setup *setup);
/* The same after table_begin() of turn 1 for "us". */
Table *table_new_begun(const Setup *setup);
void table_free(Table *table);

/* Starts a side's turn, with command points to spare if the rules have them. */
void table_begin(Table *table, int turn, const char *side);
/* Records steps as they stand, legal or not. */
void table_record(Table *table, const char *steps);

/* Resolves a legal order, which must use exactly these faces, such as "3 4", and records it. */
const StStep *table_play(Table *table, const char *order, const char *faces);
/* Resolves a legal order without recording it. */
StStep *table_try(const Table *table, const StStep *order, StDice *dice);
/* The order must be refused under that rule, with those words in its reason, and change nothing. */
void table_refuse(Table *table, const char *order, StRule rule, const char *words);
/* Ends the game, which must give these points and that winner, or NULL for a draw. */
void table_end(Table *table, int us, int de, const char *winner);
/* The caller owns it. */
StStep *table_parse_order(const char *order);

StCounter *table_counter(const Table *table, const char *id);
void table_set(Table *table, const char *id, StStatus status, int suppression);

#define assert_unit(table, id, expected_status, expected_suppression)                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpint(table_counter(table, id)->status, ==, expected_status);                        \
    g_assert_cmpint(table_counter(table, id)->suppression, ==, expected_suppression);              \
  }                                                                                                \
  G_STMT_END
#define assert_status(table, id, expected)                                                         \
  g_assert_cmpint(table_counter(table, id)->status, ==, expected)
#define assert_hidden(table, id) g_assert_cmpint(table_counter(table, id)->hip, >=, 0)
#define assert_open(table, id) g_assert_cmpint(table_counter(table, id)->hip, <, 0)

void assert_has_words(const char *text, const char *words);
/* Opening and checking the XML gives exactly one error, with those words; none if they are NULL. */
void assert_one_error(const char *xml, const char *words);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)
