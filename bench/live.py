"""Runs the live view on a pseudo-terminal that answers at once, and measures it from outside."""

import os
import time
from dataclasses import dataclass

from measure import Words
from program import Program

WARM_UP_FRAMES = 10
LEAST_FIRST_FRAME_BYTES = 1000  # more than the set-up that comes before it


@dataclass(frozen=True)
class Session:
    first_frame: float  # seconds from the start of the process
    cpu_per_frame: float
    frames_per_second: float
    megabytes: float  # resident at the end


def watch(
    command: Words,
    size: tuple[int, int] = (200, 50),
    frames: int = 60,
    lanes: int | None = None,
    keys: str = "",
) -> Session:
    """The command must keep its picture moving. `keys` are typed before the timing starts."""
    start = time.monotonic()
    program = Program(command, *size, lanes)
    while program.bytes < LEAST_FIRST_FRAME_BYTES:
        program.await_frames(1)
    first_frame = time.monotonic() - start
    os.write(program.terminal, keys.encode())
    program.await_frames(WARM_UP_FRAMES)

    cpu, wall, counted = program.cpu_seconds(), time.monotonic(), program.frames
    program.await_frames(frames)
    drawn = program.frames - counted
    session = Session(
        first_frame,
        (program.cpu_seconds() - cpu) / drawn,
        drawn / (time.monotonic() - wall),
        program.megabytes(),
    )
    program.close()
    return session
