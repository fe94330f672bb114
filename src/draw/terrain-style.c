#include "draw/terrain-style.h"

static const StThemeColours temperate = {
    ST_PAPER,
    .crowns = {0x7F9E60, 0x8FAC6E, 0x9DB87B},
    .shade = 0x3F5A2E,
    .crops = {0xE9DBA6, 0xE4DDAE, 0xEBD8A8, 0xDFDBA8},
    .green = 0xE6E8C8,
    .lane = 0xFBF3DC,
    .highway = 0xEDB877,
    .bank = 0xE2D2A8,
    .cutting = 0xCDB98E,
    .bank_edge = 0x4D3823,
    .looks = {
        [ST_LOOK_HILL] = {0xC9A567, 0x9C6B3C},           [ST_LOOK_OPEN] = {ST_PAPER, 0xD8CEB2},
        [ST_LOOK_FIELD] = {0xE9DBA6, 0xBFAC6E},          [ST_LOOK_ROUGH] = {0xDDD3B4, 0x948762},
        [ST_LOOK_MARSH] = {0xD3DEC6, 0x5F8C96},          [ST_LOOK_ORCHARD] = {0xD9E0B4, 0x8FA266},
        [ST_LOOK_WOODS] = {0x86A268, 0x55713F},          [ST_LOOK_WATER] = {0xA9CBD8, 0x4F86A3},
        [ST_LOOK_STREAM] = {0xA9CBD8, 0x4F86A3},         [ST_LOOK_DITCH] = {0xD9CFAE, 0x6F7F76},
        [ST_LOOK_TRACK] = {0xEFE2BD, 0x8A6F47},          [ST_LOOK_ROAD] = {0xF6D9A0, 0x6E5638},
        [ST_LOOK_RAILWAY] = {ST_WHITE, 0x3D3A36},        [ST_LOOK_BRIDGE] = {0xE3DDD0, ST_INK},
        [ST_LOOK_TRENCH] = {0xB99C74, 0x4D3823},         [ST_LOOK_HEDGE] = {0x6E9052, 0x3F5A2E},
        [ST_LOOK_WALL] = {0xB9B4AA, 0x45423D},           [ST_LOOK_BUILDING] = {0xC98F6B, 0x5E3A26},
        [ST_LOOK_STONE_BUILDING] = {0x6C6A69, 0x242220}, [ST_LOOK_RUIN] = {0xCFC6B4, 0x4A433A},
        [ST_LOOK_FENCE] = {0x7A5C3A, 0x54402A},
    }};

static const StThemeColours winter = {0xF3F5F6,
                                      .crowns = {0x5F7F72, 0x86A096, 0xC9D8D5},
                                      .shade = 0x33493F,
                                      .crops = {0xE9ECEE, 0xE6E8E6, 0xECECE8, 0xE3E8EC},
                                      .green = 0xE8EEEC,
                                      .lane = 0xEEEAE2,
                                      .highway = 0xC6B197,
                                      .bank = 0xDDE2E8,
                                      .cutting = 0xC3CBD5,
                                      .bank_edge = 0x465062,
                                      .looks = {
                                          [ST_LOOK_HILL] = {0xA9B9CE, 0x64799A},
                                          [ST_LOOK_OPEN] = {ST_PAPER, 0xD3D9DE},
                                          [ST_LOOK_FIELD] = {0xE9ECEE, 0xA9AEB0},
                                          [ST_LOOK_ROUGH] = {0xE0E3E4, 0x7F858B},
                                          [ST_LOOK_MARSH] = {0xDCE7EA, 0x6F8F9C},
                                          [ST_LOOK_ORCHARD] = {0xE6ECEA, 0x8FA39C},
                                          [ST_LOOK_WOODS] = {0x8BA39A, 0x4A655A},
                                          [ST_LOOK_WATER] = {0xC3DDEB, 0x5F93B4},
                                          [ST_LOOK_STREAM] = {0xC3DDEB, 0x5F93B4},
                                          [ST_LOOK_DITCH] = {0xDADFE3, 0x6F7F86},
                                          [ST_LOOK_TRACK] = {0xE9E6E0, 0x7F7466},
                                          [ST_LOOK_ROAD] = {0xD9CDBB, 0x5C5246},
                                          [ST_LOOK_HEDGE] = {0x7C8A7C, 0x46544A},
                                          [ST_LOOK_BUILDING] = {0xC7A796, 0x54392C},
                                          [ST_LOOK_RUIN] = {0xD9D9D8, 0x4A4744},
                                      }};

static const StThemeColours desert = {0xF1DFB6,
                                      .crowns = {0x8F9A58, 0x9FA766, 0xB0B377},
                                      .shade = 0x5E5A2E,
                                      .crops = {0xDCD59C, 0xE2D29A, 0xD6D3A0, 0xE5CF98},
                                      .green = 0xE8DCAC,
                                      .lane = 0xF6ECD6,
                                      .highway = 0xA89C8C,
                                      .bank = 0xE3C691,
                                      .cutting = 0xCDAB74,
                                      .bank_edge = 0x5C3E20,
                                      .looks = {
                                          [ST_LOOK_HILL] = {0xCF9252, 0x9A5A2B},
                                          [ST_LOOK_OPEN] = {ST_PAPER, 0xDCC694},
                                          [ST_LOOK_FIELD] = {0xDCD59C, 0xAE9E5E},
                                          [ST_LOOK_ROUGH] = {0xDEC392, 0x8F6B41},
                                          [ST_LOOK_MARSH] = {0xEDE8DA, 0x8C9C98},
                                          [ST_LOOK_ORCHARD] = {0xE2D9A2, 0x9A9A5A},
                                          [ST_LOOK_WOODS] = {0xB5B274, 0x73733C},
                                          [ST_LOOK_WATER] = {0x9FCDCE, 0x3F8891},
                                          [ST_LOOK_STREAM] = {0x9FCDCE, 0x3F8891},
                                          [ST_LOOK_DITCH] = {0xDDC08A, 0x8A6B44},
                                          [ST_LOOK_TRACK] = {0xF6EACB, 0x94703F},
                                          [ST_LOOK_ROAD] = {0xCDC2B0, 0x5E5040},
                                          [ST_LOOK_HEDGE] = {0x93965A, 0x5C5C30},
                                          [ST_LOOK_WALL] = {0xD8BD92, 0x63492C},
                                          [ST_LOOK_BUILDING] = {0xE3BE8E, 0x6B4626},
                                          [ST_LOOK_STONE_BUILDING] = {0x94795E, 0x3A2A1C},
                                          [ST_LOOK_RUIN] = {0xDCC7A2, 0x5C4730},
                                      }};

/* Areas get a pale tint of their fill. */
static const StThemeColours ink = {
    0xFFFFFF,
    .outlines = TRUE,
    .crowns = {0xFFFFFF, 0xFFFFFF, 0xFFFFFF},
    .crops = {0xFFFFFF, 0xFFFFFF, 0xFFFFFF, 0xFFFFFF},
    .green = 0xFFFFFF,
    .lane = 0xFFFFFF,
    .highway = 0xD8D8D8,
    .bank = 0xFFFFFF,
    .cutting = 0x909090,
    .bank_edge = 0x101010,
    .looks = {
        [ST_LOOK_HILL] = {0xFFFFFF, 0x606060},           [ST_LOOK_OPEN] = {ST_PAPER, 0xB0B0B0},
        [ST_LOOK_FIELD] = {0xFFFFFF, 0x707070},          [ST_LOOK_ROUGH] = {0xFFFFFF, 0x404040},
        [ST_LOOK_MARSH] = {0xFFFFFF, 0x303030},          [ST_LOOK_ORCHARD] = {0xFFFFFF, 0x404040},
        [ST_LOOK_WOODS] = {0x505050, 0x202020},          [ST_LOOK_WATER] = {0xB8B8B8, 0x202020},
        [ST_LOOK_STREAM] = {0xB8B8B8, 0x202020},         [ST_LOOK_DITCH] = {0xFFFFFF, 0x404040},
        [ST_LOOK_TRACK] = {0xFFFFFF, 0x202020},          [ST_LOOK_ROAD] = {0xFFFFFF, 0x101010},
        [ST_LOOK_RAILWAY] = {0xFFFFFF, 0x101010},        [ST_LOOK_BRIDGE] = {0xFFFFFF, 0x101010},
        [ST_LOOK_TRENCH] = {0xB0B0B0, 0x101010},         [ST_LOOK_HEDGE] = {0x909090, 0x101010},
        [ST_LOOK_WALL] = {0xFFFFFF, 0x101010},           [ST_LOOK_BUILDING] = {0xD0D0D0, 0x101010},
        [ST_LOOK_STONE_BUILDING] = {0x383838, 0x101010}, [ST_LOOK_RUIN] = {0xE8E8E8, 0x202020},
        [ST_LOOK_FENCE] = {0x404040, 0x101010},
    }};

const StThemeColours *
st_theme_colours(const StMap *map)
{
  static const StThemeColours *const themes[] = {[ST_THEME_TEMPERATE] = &temperate,
                                                 [ST_THEME_WINTER] = &winter,
                                                 [ST_THEME_DESERT] = &desert,
                                                 [ST_THEME_INK] = &ink};

  return map ? themes[map->theme] : &temperate;
}

/* Trees shrink with the scale only as far as real ones do. */
double
st_map_grain(const StMap *map)
{
  return map ? CLAMP(map->metres_per_cm / ST_USUAL_METRES_PER_CM, 0.25, 10) : 1;
}

static StPattern
usual_pattern(StLook look)
{
  static const StPattern patterns[ST_N_LOOKS] = {
      [ST_LOOK_FIELD] = ST_PATTERN_FURROWS, [ST_LOOK_ROUGH] = ST_PATTERN_STONES,
      [ST_LOOK_MARSH] = ST_PATTERN_TUFTS,   [ST_LOOK_ORCHARD] = ST_PATTERN_ROWS,
      [ST_LOOK_WOODS] = ST_PATTERN_TREES,   [ST_LOOK_RUIN] = ST_PATTERN_STONES};

  return patterns[look];
}

StTerrainStyle
st_terrain_style(const StTerrain *terrain, const StMap *map)
{
  /* In the order of the words for `colour`. They are muted, as the rest of the map is. */
  static const StColour own[] = {0xCE8A7C, 0xE3AE74, 0xE8D675, 0xB4B56E, 0x8DB57A, 0x82B8AE,
                                 0x93B4DA, 0xB49CC8, 0xE2AFBC, 0xB08E68, 0xAEACA6, 0xFAFAF7};
  const StThemeColours *theme = st_theme_colours(map);
  StLook look = terrain ? terrain->look : ST_LOOK_ROUGH;
  const StThemeColours *source = theme->looks[look].edge ? theme : &temperate;
  StTerrainStyle style = {
      theme, source->looks[look].fill, source->looks[look].edge, usual_pattern(look),
      FALSE, (float)st_map_grain(map)};

  if (theme->outlines && look == ST_LOOK_WATER)
    style.pattern = ST_PATTERN_WAVES;
  if (terrain && terrain->pattern != ST_UNSET)
    style.pattern = terrain->pattern;
  if (terrain && terrain->colour != ST_UNSET && !theme->outlines) {
    style.fill = own[terrain->colour];
    style.edge = st_colour_mix(style.fill, ST_INK, 0.55);
    style.own_colour = TRUE;
  }
  return style;
}

StTerrainStyle
st_look_style(StLook look, const StMap *map)
{
  return st_terrain_style(&(StTerrain){.look = look, .colour = ST_UNSET, .pattern = ST_UNSET}, map);
}
