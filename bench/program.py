"""A program on a pseudo-terminal, measured from outside."""

import fcntl
import os
import struct
import subprocess
import termios
import time
from pathlib import Path

from measure import Words, with_lanes

REQUEST = b"\x1b[6n"  # ends every frame
REPLY = b"\x1b[2;1R"
TERMINAL = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LC_ALL": "C.UTF-8"}


class Program:
    """Counts the frames and bytes that it writes."""

    def __init__(self, command: Words, columns: int, rows: int, lanes: int | None = None) -> None:
        self.terminal, device = os.openpty()
        fcntl.ioctl(device, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))
        self.process = subprocess.Popen(
            command,
            stdin=device,
            stdout=device,
            stderr=device,
            start_new_session=True,
            env=with_lanes(lanes) | TERMINAL,
        )
        os.close(device)
        self.frames = 0
        self.bytes = 0
        self.unsearched = b""

    def read(self) -> bytes:
        data = os.read(self.terminal, 1 << 20)
        joined = self.unsearched + data
        self.unsearched = joined[1 - len(REQUEST) :]
        self.frames += joined.count(REQUEST)
        self.bytes += len(data)
        return data

    def read_and_answer(self) -> None:
        before = self.frames
        self.read()
        os.write(self.terminal, REPLY * (self.frames - before))

    def await_frames(self, count: int) -> None:
        goal = self.frames + count
        while self.frames < goal:
            self.read_and_answer()

    def cpu_seconds(self) -> float:
        """Of all its threads, to the nanosecond. This is how Linux numbers a process's clock."""
        return time.clock_gettime(~self.process.pid << 3 | 2)

    def megabytes(self) -> float:
        pages = Path(f"/proc/{self.process.pid}/statm").read_text(encoding="ascii").split()[1]
        return int(pages) * os.sysconf("SC_PAGESIZE") / 1e6

    def close(self) -> None:
        os.close(self.terminal)
        self.process.terminate()
        self.process.wait()
