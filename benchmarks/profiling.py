"""The `--profile FILE` option, which samples a web process with `py-spy` while it holds the GIL."""

import argparse
import shutil
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager


def add_profile_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--profile", metavar="FILE", type=_if_installed, help="write the web process's stacks; needs py-spy"
    )


@contextmanager
def profiled(pid: int, path: str | None) -> Iterator[None]:
    """Does nothing without a path."""
    if not path:
        yield
        return
    options = f"--pid {pid} --format raw --gil --threads --nonblocking"
    with subprocess.Popen(
        ["py-spy", "record", *options.split(), "-o", path], stdout=subprocess.DEVNULL
    ) as spy:
        try:
            yield
        finally:
            spy.send_signal(signal.SIGINT)


def _if_installed(path: str) -> str:
    if not shutil.which("py-spy"):
        raise argparse.ArgumentTypeError("py-spy is not on the PATH.")
    return path
