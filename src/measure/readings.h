/* Measurements in words, the same on the map and in the panel. */
#pragma once

#include "model/scenario.h"
#include "rules/sight.h"

/* On the table and on the ground: "10 in · 254 m". */
char *st_dup_length_reading(double metres, const StMap *map);
/* East and south, likewise: "10.0 / 4.5 in · 254 / 114 m". */
char *st_dup_place_reading(StPoint at, StScale scale);
/* "33%". Only what is impossible reads 0%, and only what is certain 100%. */
char *st_dup_chance_reading(double chance);
/* A sentence: the line is clear, or what blocks it and how far away. */
char *st_dup_sight_reading(StPoint eye, StObstacle obstacle, const StMap *map);
