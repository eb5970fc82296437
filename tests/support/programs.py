"""Real processes: our own command, servers and outside programs."""

import contextlib
import os
import shutil
import socket
import subprocess
import sys
import time

import pytest

POINTCLICK = [sys.executable, "-m", "pointclick"]


def run(*arguments, typed="", **environment):
    """Runs the real command. An environment value of None is unset."""
    merged = {**os.environ, **environment}
    return subprocess.run(
        [*POINTCLICK, *map(str, arguments)],
        input=typed,
        env={key: value for key, value in merged.items() if value is not None},
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextlib.contextmanager
def serving(port, *command, **environment):
    """Runs a server, from when it listens on that port of loopback."""
    options = {"env": {**os.environ, **environment}, "stdout": subprocess.DEVNULL}
    with subprocess.Popen([*map(str, command)], **options) as server:
        try:
            while server.poll() is None:
                with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.05)
            yield server
        finally:
            server.terminate()


def need(*programs):
    """Skips where an outside program is missing, except in CI."""
    for program in programs:
        if not shutil.which(program):
            do_without(f"the program `{program}`")


def do_without(what):
    (pytest.fail if os.environ.get("POINTCLICK_NEVER_SKIP") else pytest.skip)(f"needs {what}")
