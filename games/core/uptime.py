"""How the web processes count site time together. Pure Python: elapsed seconds are passed in.

No wall clock takes part, so setting one changes nothing, and machines need not agree on the time.
"""

from dataclasses import dataclass

RECONNECT_SECONDS = 5.0
"""After a disturbance, site time stands still for this long, so that pages can reconnect."""
GIVE_UP_SECONDS = 30.0
"""A silent web process is waited for this long. By then its pages have noticed, and have gone to another."""


@dataclass(frozen=True)
class Uptime:
    """*Uptime* runs while any web process beats. Site time counts only the part in which all of them did."""

    site_time: float
    counted_until: float
    """The uptime before this has been added to site time, or has been skipped."""
    processes: dict[str, float]
    """The uptime at each web process's last heartbeat."""

    @property
    def latest(self) -> float:
        return max(self.processes.values(), default=self.counted_until)

    def after_beat(self, process: str, uptime: float, *, hold: bool) -> "Uptime":
        """`uptime` is the process's own count. With `hold`, its players may have been unable to move."""
        uptime = max(uptime, self.latest)
        processes = {name: at for name, at in self.processes.items() if uptime - at <= GIVE_UP_SECONDS}
        has_lost_one = len(processes) < len(self.processes)
        processes[process] = uptime
        if hold or has_lost_one:
            return Uptime(self.site_time, max(self.counted_until, uptime + RECONNECT_SECONDS), processes)
        until = max(self.counted_until, min(processes.values()))
        return Uptime(self.site_time + until - self.counted_until, until, processes)

    def after_start(self, process: str) -> "Uptime":
        """Nobody waits for the first process of a new site, or for a further one beside others."""
        is_awaited = process in self.processes or (not self.processes and self.counted_until > 0)
        return self.after_beat(process, self.latest, hold=is_awaited)

    def without(self, process: str) -> "Uptime":
        """For a process that stops in good order, and so need not be waited for."""
        others = {name: at for name, at in self.processes.items() if name != process}
        return Uptime(self.site_time, max(self.counted_until, self.latest + RECONNECT_SECONDS), others)
