"""From a tile of one degree to a scenario, in each form that such tiles come in."""

import gzip
import math
import subprocess
import tempfile
from array import array
from pathlib import Path

from processes import CLI, costs


def tile(side):
    """Ridges a kilometre or two apart, with the noise that keeps real ground from packing well."""
    wave = array("h", (round(400 + 60 * math.sin(i * 400 / side) + i * i * 7919 % 11 / 2) for i in range(2 * side)))
    wave.byteswap()
    return b"".join(wave[shift:shift + side].tobytes() for shift in (row * 2 // 3 for row in range(side)))


with tempfile.TemporaryDirectory() as name:
    coarse, fine, packed, tiff = (Path(name, f) for f in ("N49E011.hgt", "N50E011.hgt", "N50E011.hgt.gz", "utm.tif"))
    coarse.write_bytes(tile(1201))
    fine.write_bytes(tile(3601))
    packed.write_bytes(gzip.compress(fine.read_bytes()))
    warp = "gdalwarp -q -t_srs EPSG:32632 -ot Float32 -co TILED=YES -co COMPRESS=DEFLATE"
    subprocess.run([*warp.split(), fine, tiff], check=True)
    files = {"SRTM, 3″": coarse, "SRTM, 1″": fine, "the same in gzip": packed, "the same as GeoTIFF in UTM": tiff}
    results = costs(*([CLI, "import", path, "-o", Path(name, "out.xml")] for path in files.values()))
    for title, cost in zip(files, results):
        print(f"{title}: {cost}")
