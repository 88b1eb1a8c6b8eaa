"""A private OpenSSH server on a loopback port, and a slow way to reach it."""

import contextlib
import getpass
import os
import queue
import socket
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

LOOPBACK = "127.0.0.1"
SEGMENT_BYTES = 1448
HEADER_BYTES = 52  # TCP and IP take their share of the link


@dataclass(frozen=True)
class Server:
    port: int
    folder: Path

    def client(self, port: int) -> list[str]:
        """The ssh command that logs in by way of `port`."""
        options = [
            "BatchMode=yes",
            "HostKeyAlias=bench",
            "IdentitiesOnly=yes",
            "IdentityAgent=none",
            f"IdentityFile={self.folder}/user",
            f"UserKnownHostsFile={self.folder}/known_hosts",
            "SendEnv=COLORTERM LC_ALL",
        ]
        flags = [f"-o{option}" for option in options]
        return ["ssh", "-F", "none", "-t", *flags, f"-p{port}", f"{getpass.getuser()}@{LOOPBACK}"]


@contextlib.contextmanager
def ssh_server(more_configuration: str = "") -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for key in "host", "user":
            subprocess.run(["ssh-keygen", "-qted25519", "-N", "", "-f", folder / key], check=True)
        (folder / "known_hosts").write_text("bench " + (folder / "host.pub").read_text())
        with socket.create_server((LOOPBACK, 0)) as unused:
            port = unused.getsockname()[1]
        (folder / "config").write_text(
            f"ListenAddress {LOOPBACK}:{port}\n"
            f"HostKey {folder}/host\n"
            f"AuthorizedKeysFile {folder}/user.pub\n"
            "AuthenticationMethods publickey\n"
            "StrictModes no\n"
            "PidFile none\n"
            "AcceptEnv COLORTERM LC_ALL\n" + more_configuration
        )
        if os.geteuid() == 0:
            os.makedirs("/run/sshd", exist_ok=True)  # as Debian's service does before it starts
        command = ["/usr/sbin/sshd", "-D", "-e", "-f", f"{folder}/config"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as sshd:
            try:
                greeting = sshd.stderr.readline() if sshd.stderr else ""
                if "listening" not in greeting:
                    raise RuntimeError(f"sshd did not start: {greeting}")
                yield Server(port, folder)
            finally:
                sshd.terminate()


def carry(source: socket.socket, sink: socket.socket, kilobits: float, delay: float) -> None:
    """One direction of a link with an endless buffer, until either end closes."""
    segments: queue.SimpleQueue[tuple[float, bytes]] = queue.SimpleQueue()

    def deliver() -> None:
        with contextlib.suppress(OSError):
            while (segment := segments.get())[1]:
                time.sleep(max(segment[0] - time.monotonic(), 0))
                sink.sendall(segment[1])
            sink.shutdown(socket.SHUT_WR)

    sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    threading.Thread(target=deliver, daemon=True).start()
    busy_until = 0.0
    with contextlib.suppress(OSError):
        while data := source.recv(SEGMENT_BYTES):
            busy_until = max(busy_until, time.monotonic())
            busy_until += (len(data) + HEADER_BYTES) / (kilobits * 125)
            segments.put((busy_until + delay, data))
    segments.put((0, b""))


def slow_port(port: int, kilobits: float, round_trip: float) -> int:
    """A loopback port that passes one connection on to `port`."""
    listener = socket.create_server((LOOPBACK, 0))

    def serve() -> None:
        with listener:
            near = listener.accept()[0]
        with near, socket.create_connection((LOOPBACK, port)) as far:
            delay = round_trip / 2
            threading.Thread(target=carry, args=(near, far, kilobits, delay), daemon=True).start()
            carry(far, near, kilobits, delay)

    threading.Thread(target=serve, daemon=True).start()
    return int(listener.getsockname()[1])
