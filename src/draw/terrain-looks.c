#include "draw/terrain-looks.h"

gboolean
st_look_is_line(StLook look)
{
  return (look >= ST_LOOK_STREAM && look <= ST_LOOK_WALL) || look == ST_LOOK_FENCE;
}

static const struct {
  StColour fill, edge;
} looks[ST_N_LOOKS] = {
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
};

StColour
st_look_fill(StLook look)
{
  return looks[look].fill;
}

StColour
st_look_edge(StLook look)
{
  return looks[look].edge;
}

void
st_feature_trace(const StPen *pen, const StFeature *feature)
{
  for (guint i = 0; i < feature->n_rings; i++)
    st_pen_path(pen, feature->rings[i], feature->is_area);
}
