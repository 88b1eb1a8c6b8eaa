"""Runs the live view on a pseudo-terminal that answers at once, and measures it from outside."""

import fcntl
import os
import pty
import signal
import struct
import termios
import time
from dataclasses import dataclass
from pathlib import Path

from measure import Words, with_lanes

REQUEST = b"\x1b[6n"  # ends every frame
REPLY = b"\x1b[1;1R"
TERMINAL = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LC_ALL": "C.UTF-8"}
WARM_UP_FRAMES = 10
LEAST_FIRST_FRAME_BYTES = 1000  # more than the set-up that comes before it


@dataclass(frozen=True)
class Session:
    first_frame: float  # seconds from the start of the process
    cpu_per_frame: float
    frames_per_second: float
    megabytes: float  # resident at the end


class Terminal:
    def __init__(self, command: Words, columns: int, rows: int, lanes: int | None) -> None:
        self.pid, self.device = pty.fork()
        if self.pid == 0:
            fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))
            os.execve(command[0], [str(word) for word in command], with_lanes(lanes) | TERMINAL)
        self.frames = 0
        self.bytes = 0
        self.unsearched = b""

    def await_frames(self, count: int) -> None:
        goal = self.frames + count
        while self.frames < goal:
            data = os.read(self.device, 1 << 20)
            self.bytes += len(data)
            joined = self.unsearched + data
            self.unsearched = joined[1 - len(REQUEST) :]
            self.frames += joined.count(REQUEST)
            os.write(self.device, REPLY * joined.count(REQUEST))

    def cpu_seconds(self) -> float:
        """Of all its threads, to the nanosecond. This is how Linux numbers a process's clock."""
        return time.clock_gettime(~self.pid << 3 | 2)

    def megabytes(self) -> float:
        pages = Path(f"/proc/{self.pid}/statm").read_text(encoding="ascii").split()[1]
        return int(pages) * os.sysconf("SC_PAGESIZE") / 1e6

    def close(self) -> None:
        os.kill(self.pid, signal.SIGKILL)
        os.waitpid(self.pid, 0)
        os.close(self.device)


def watch(
    command: Words,
    size: tuple[int, int] = (200, 50),
    frames: int = 60,
    lanes: int | None = None,
    keys: str = "",
) -> Session:
    """The command must keep its picture moving. `keys` are typed before the timing starts."""
    start = time.monotonic()
    terminal = Terminal(command, *size, lanes)
    while terminal.bytes < LEAST_FIRST_FRAME_BYTES:
        terminal.await_frames(1)
    first_frame = time.monotonic() - start
    os.write(terminal.device, keys.encode())
    terminal.await_frames(WARM_UP_FRAMES)

    cpu, wall, counted = terminal.cpu_seconds(), time.monotonic(), terminal.frames
    terminal.await_frames(frames)
    drawn = terminal.frames - counted
    session = Session(
        first_frame,
        (terminal.cpu_seconds() - cpu) / drawn,
        drawn / (time.monotonic() - wall),
        terminal.megabytes(),
    )
    terminal.close()
    return session
