"""Prints what the whole sky adds to a live frame and to start-up.

usage: sky.py HALFLIGHT [SCENE]
"""

import sys
from itertools import product
from statistics import mean

import inputs
import live

PLAIN = "--set day.sky=gradient --set day.clouds=0 --set day.stars=0"
WHOLE = "--set day.sky=atmosphere --set day.clouds=0.4 --place 37.5,0 --date 2024-03-20"
LOOKS = {"ascii": (120, 36), "blocks": (200, 50)}
TIMES = ("05:00", "11:00", "17:00", "23:00")
RUNS = 3


def measure(command: list[str], size: tuple[int, int]) -> list[tuple[float, float]]:
    """For each sky: milliseconds of CPU a frame over the day, and until the first frame.

    The skies take turns, so that a busy moment on the machine falls on both.
    """
    runs: dict[str, dict[str, list[live.Session]]] = {PLAIN: {}, WHOLE: {}}
    for time, _, sky in product(TIMES, range(RUNS), runs):
        session = live.watch([*command, "--time", time, *sky.split()], size, 45)
        runs[sky].setdefault(time, []).append(session)
    return [
        (
            1000 * mean(min(run.cpu_per_frame for run in alike) for alike in by_time.values()),
            1000 * max(min(run.first_frame for run in alike) for alike in by_time.values()),
        )
        for by_time in runs.values()
    ]


def main() -> None:
    scene = sys.argv[2] if len(sys.argv) > 2 else str(inputs.SPHERES)
    for glyphs, size in LOOKS.items():
        command = [sys.argv[1], scene, "--glyphs", glyphs]
        (plain, plain_start), (whole, whole_start) = measure(command, size)
        print(
            f"{size[0]}x{size[1]} {glyphs}: {plain:.2f} ms plain, {whole:.2f} ms whole, "
            f"{whole / plain:.2f} times; first frame {plain_start:.0f} and {whole_start:.0f} ms"
        )


if __name__ == "__main__":
    main()
