"""What one process tells Prometheus. Gauges are worked out only when they are read."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from rummi.server.live.hub import Hub
from rummi.server.live.work_queue import WorkQueue

_MOVE_SECONDS = (0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)


class Metrics:
    def __init__(self, hub: Hub, solvers: WorkQueue, play: WorkQueue, idle: WorkQueue) -> None:
        rooms, services = hub.rooms, hub.services
        registry = self.registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        Gauge("rummi_rooms", "Tables in memory.", registry=registry).set_function(rooms.__len__)
        Gauge("rummi_sockets", "Open connections to tables.", registry=registry).set_function(
            lambda: sum(len(live.connections) for live in rooms.values())
        )
        Gauge("rummi_database_up", "0 during an outage.", registry=registry).set_function(
            lambda: not services.outages.is_failing
        )
        jobs = Gauge("rummi_worker_jobs", "Jobs that wait or run.", ["queue"], registry=registry)
        jobs.labels("solver").set_function(lambda: solvers.length)
        jobs.labels("play").set_function(lambda: play.length)
        jobs.labels("estimates").set_function(lambda: idle.length)
        jobs.labels("loading").set_function(lambda: services.loader.length)
        jobs.labels("bots").set_function(lambda: services.bots.length)
        self.move_seconds = Histogram(
            "rummi_move_seconds",
            "From receiving a player's move until it is saved and on its way to the others.",
            buckets=_MOVE_SECONDS,
            registry=registry,
        )
        # Error codes are literals in the source, so no visitor can add a series.
        self.refusals = Counter(
            "rummi_refusals", "Refused requests and messages.", ["reason"], registry=registry
        )
