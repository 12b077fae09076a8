"""The Prometheus metrics that each web process keeps about itself."""

from prometheus_client import Gauge, Histogram

MOVE_SECONDS = Histogram(
    "longhouse_move_seconds",
    "Time taken to judge, store and announce a player's move, with its wait in line.",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
WAITING_SOCKETS = Gauge("longhouse_waiting_sockets", "Sockets that wait to be let in, or for a snapshot.")
CLOCKS_RUNNING = Gauge("longhouse_clocks_running", "0 while site time stands still, else 1.")
SOCKETS = Gauge("longhouse_sockets", "Sockets open on this process.")
