"""A program on a pseudo-terminal, with libvterm as its screen."""

import ctypes
import ctypes.util
import os
import select
import time
from collections.abc import Callable, Sequence

from program import Program


class Rect(ctypes.Structure):
    _fields_ = [(side, ctypes.c_int) for side in ("top", "bottom", "left", "right")]


vterm = ctypes.CDLL(ctypes.util.find_library("vterm"))
vterm.vterm_new.restype = ctypes.c_void_p
vterm.vterm_obtain_screen.restype = ctypes.c_void_p


class Viewer(Program):
    """Shows what it writes, and answers its requests."""

    def __init__(self, command: Sequence[str], columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self.emulator = ctypes.c_void_p(vterm.vterm_new(rows, columns))
        vterm.vterm_set_utf8(self.emulator, 1)
        self.screen = ctypes.c_void_p(vterm.vterm_obtain_screen(self.emulator))
        vterm.vterm_screen_reset(self.screen, 1)
        self.buffer = ctypes.create_string_buffer(4096)
        super().__init__(command, columns, rows)

    def status_line(self) -> str:
        last_row = Rect(self.rows - 1, self.rows, 0, self.columns)
        count = vterm.vterm_screen_get_text(self.screen, self.buffer, len(self.buffer), last_row)
        return self.buffer.raw[:count].decode(errors="replace")

    def watch(self, seconds: float, until: Callable[[], bool] = lambda: False) -> float:
        """Returns the time that it took."""
        start = time.monotonic()
        while not until() and (left := start + seconds - time.monotonic()) > 0:
            if select.select([self.terminal], [], [], left)[0]:
                data = self.read()
                vterm.vterm_input_write(self.emulator, data, len(data))
                count = vterm.vterm_output_read(self.emulator, self.buffer, len(self.buffer))
                os.write(self.terminal, self.buffer.raw[:count])
        return time.monotonic() - start
