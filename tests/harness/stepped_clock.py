"""A wall clock that a test can step, for the processes that it starts. The machine's clock is not touched."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path


def missing():
    """Why no clock can be stepped here, or None."""
    return (
        None if sys.platform == "linux" and shutil.which("cc") else "Left out, because it needs Linux and cc."
    )


class SteppedClock:
    """Start the processes with `environment` added to theirs."""

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="longhouse-clock-"))
        library, self._file = self._folder / "stepped_clock.so", self._folder / "offset"
        source = Path(__file__).with_suffix(".c")
        subprocess.run(["cc", "-shared", "-fPIC", "-O2", "-o", library, source], check=True)
        self.offset = 0
        self._file.write_bytes(bytes(8))
        for path in (self._folder, library, self._file):
            path.chmod(0o755)  # PostgreSQL may run as another user.
        self.environment = {"LD_PRELOAD": str(library), "CLOCK_OFFSET_FILE": str(self._file)}
        return self

    def __exit__(self, *_):
        shutil.rmtree(self._folder)

    def step(self, seconds):
        self.offset += seconds
        with self._file.open("r+b") as file:  # Truncating it would crash the processes that have it mapped.
            file.write(self.offset.to_bytes(8, sys.byteorder, signed=True))
