"""Prints how far halflight's sun and moon are from PyEphem's, at random places and times.

usage: against_pyephem.py HALFLIGHT [COUNT]
"""

import json
import math
import random
import subprocess
import sys
from datetime import datetime, timedelta

import ephem  # type: ignore

LIMITS = {"sun": 0.02, "moon": 0.1}  # degrees
FIRST = datetime(1950, 1, 1)
LAST = datetime(2051, 1, 1)


def direction(elevation: float, azimuth: float) -> tuple[float, float, float]:
    level = math.cos(elevation)
    return level * math.cos(azimuth), level * math.sin(azimuth), math.sin(elevation)


def errors(program: str, latitude: float, longitude: float, time: datetime) -> dict[str, float]:
    command = [program, "probe", "--json", "--point", "0,0,0", "--normal", "0,1,0"]
    command += ["--place", f"{latitude:.4f},{longitude:.4f}"]
    command += ["--date", f"{time:%Y-%m-%d}", "--time", f"{time:%H:%M:%S}"]
    report = json.loads(subprocess.check_output(command, env={"TZ": "UTC0"}))

    observer = ephem.Observer()
    observer.lat, observer.lon = math.radians(latitude), math.radians(longitude)
    observer.date = time
    observer.pressure = 0  # no refraction
    found = {}
    for name, body in ("sun", ephem.Sun(observer)), ("moon", ephem.Moon(observer)):
        ours = direction(*(math.radians(report[name][key]) for key in ("elevation", "azimuth")))
        found[name] = math.degrees(math.dist(ours, direction(body.alt, body.az)))
    return found


def main() -> int:
    chance = random.Random(1)
    worst = dict.fromkeys(LIMITS, 0.0)
    for _ in range(int(sys.argv[2]) if len(sys.argv) > 2 else 5000):
        time = FIRST + timedelta(seconds=chance.randrange(int((LAST - FIRST).total_seconds())))
        found = errors(sys.argv[1], chance.uniform(-90, 90), chance.uniform(-180, 180), time)
        worst = {name: max(worst[name], found[name]) for name in worst}
    for name, error in worst.items():
        print(f"{name}: at worst {error:.4f} degrees")
    return any(worst[name] > limit for name, limit in LIMITS.items())


if __name__ == "__main__":
    sys.exit(main())
