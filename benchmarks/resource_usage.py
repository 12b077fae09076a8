"""What processes have used, their children included."""

from contextlib import suppress
from typing import Any

import psutil


def cpu_seconds(*processes: Any) -> float:
    total = 0.0
    for member in (member for process in processes for member in process.family()):
        with suppress(psutil.NoSuchProcess):
            total += sum(member.cpu_times()[:4])
    return total


def resident_bytes(*processes: Any) -> int:
    return sum(psutil.Process(process.pid).memory_info().rss for process in processes)
