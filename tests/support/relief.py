"""Made-up hills, as a scenario keeps them and as GDAL reads them."""

import math

DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"


def rolling(x, y):
    """Ridges and side valleys, with about 70 m between the lowest and the highest."""
    return (
        380
        + 22 * math.sin(x / 310 + math.sin(y / 420)) * math.cos(y / 370)
        + 10 * math.sin(x / 130 - y / 190)
        + 3 * math.sin(x / 47 + 1) * math.sin(y / 61)
    )


def grid(columns, rows, spacing, height=rolling):
    return [
        [round(height(x * spacing, y * spacing), 2) for x in range(columns)] for y in range(rows)
    ]


def _packed(number):
    bits, text = abs(number) << 1 | (number < 0), ""
    while bits >= 32:
        text, bits = text + DIGITS[32 | bits & 31], bits >> 5
    return text + DIGITS[bits]


def element(heights, spacing):
    """Packed as docs/relief.md describes."""
    above, lines = [0] * (len(heights[0]) + 1), []
    for metres in heights:
        row = [0, *(round(each * 100) for each in metres)]
        steps = (row[x] - row[x - 1] - above[x] + above[x - 1] for x in range(1, len(row)))
        lines.append("".join(map(_packed, steps)))
        above = row
    size = f'columns="{len(heights[0])}" rows="{len(heights)}" spacing="{spacing}"'
    return "\n".join([f"<relief {size}>", *lines, "</relief>"])


def added(scenario, heights, spacing):
    return scenario.replace('version="1"', 'version="2"', 1).replace(
        "</map>", element(heights, spacing) + "</map>"
    )


def bare_scenario(heights, spacing):
    width, depth = (len(heights[0]) - 1) * spacing, (len(heights) - 1) * spacing
    table = f'<scenario version="1"><map width="{width}" height="{depth}"></map></scenario>'
    return added(table, heights, spacing)


def esri_grid(heights, spacing):
    """A point x,y of the table is x,-y in it."""
    head = [f"ncols {len(heights[0])}", f"nrows {len(heights)}", "xllcenter 0"]
    head += [f"yllcenter {-(len(heights) - 1) * spacing}", f"cellsize {spacing}"]
    return "\n".join([*head, *(" ".join(f"{each:.2f}" for each in row) for row in heights), ""])


def viewshed_command(source, output, x, y, stilts=0):
    """For two men of 2 m on a flat earth."""
    eyes = ["-oz", str(2 + stilts), "-tz", "2", "-cc", "0", "-ox", str(x), "-oy", str(-y)]
    return ["gdal_viewshed", "-q", *eyes, source, output]
