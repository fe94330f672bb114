/* The forces and typed steps that the referee's tests share. */
#pragma once

#include "support/table.h"

/* One step a line, so step N is on line N + 1. */
#define TURN(number, side) "<turn number='" number "' side='" side "'/>\n"
#define US_TURN(number) TURN(number, "us") "<command side='us' dice='3' points='11'/>\n"
#define STEP(name, attributes, effects) "<" name " " attributes ">" effects "</" name ">\n"
#define IS(unit, suppression, status)                                                              \
  "<condition unit='" unit "' suppression='" suppression "' status='" status "'/>"
#define FALLS(unit) "<condition unit='" unit "' status='eliminated'/>"
#define GO(counter, path) MOVE(counter, path) "\n"
#define SHELL(more, effects) STEP("artillery", "by='guns' spotter='lt' " more, effects)
#define RANGING(more) SHELL("mission='ranging' aim='100,1000' " more, "")
#define EFFECT(turn, more)                                                                         \
  US_TURN(turn) SHELL("mission='effect' aim='100,1000' impact='100,1000' " more, "")
#define MELEE(dice, effects) STEP("melee", "attacker='a' defender='near' " dice, effects)
#define SHOT(target, dice, effects) STEP("fire", "by='b' target='" target "' " dice, effects)
#define BRAVO_IS_PINNED                                                                            \
  TURN("1", "de")                                                                                  \
  "<command side='de' dice='4' points='4'/>\n" STEP("fire", "by='x' target='b' dice='2 2'",        \
                                                    IS("b", "6", "pinned"))
#define RALLY(dice, effect) STEP("rally", "unit='b' leader='lt' " dice, effect)
#define ON_XAVER(effects)                                                                          \
  SHELL("mission='effect' aim='370,100' scatter='hit' impact='370,100'", effects)
#define ATTACK(target, dice) "<attack target='" target "' dice='" dice "'/>"
#define ON_TANK(effects)                                                                           \
  SHELL("mission='effect' aim='600,900' scatter='hit' impact='600,900'", effects)

#define FORCES                                                                                     \
  .us = UNIT("lt", "leader", "rating='1' at='100,100'")                                            \
      UNIT("a", "rifle", "name='Alpha' at='300,300'")                                              \
          UNIT("b", "rifle", "name='Bravo' at='150,100'") UNIT("guns", "battery", "name='Baker'")  \
              HIP("h", "3", "600,900", UNIT("tank", "tank", "")),                                  \
  .de = UNIT("near", "rifle", "name='Nah' at='310,300'")                                           \
      UNIT("x", "rifle", "name='Xaver' at='400,100'") UNIT("s1", "rifle", "at='400,200'")          \
          UNIT("s2", "rifle", "at='400,200'")                                                      \
              HIP("g", "1", "450,20",                                                              \
                  "<unit id='c1' type='rifle'><weapon type='machine-gun'/></unit>" UNIT(           \
                      "c2", "rifle", ""))

#define USUAL SETUP(FORCES)
#define REAL_TABLE SETUP(FORCES, .game_attributes = "measured='true'")
