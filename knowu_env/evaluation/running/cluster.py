"""A worker as an actor on a Ray cluster. Nothing is read from or written to a shared disk."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Any

from knowu_env.errors import InvalidInput, KnowUError
from knowu_env.evaluation.plan import Job
from knowu_env.evaluation.playing import Played, Taken
from knowu_env.evaluation.running.host import Host, Lost, Parcel
from knowu_env.garbage import collect_rarely
from knowu_env.importing import extra

_WAIT_FOR_ROOM = 15  # Seconds.


class NoRoom(Exception):
    """The worker has no CPU to run on: the cluster is full, or has lost a node."""


class _Actor(Host):
    """Its process is ours alone, as a local worker's is."""

    def __init__(self, parcel: Parcel) -> None:
        collect_rarely()
        super().__init__(parcel)


@contextmanager
def connected(address: str) -> Iterator[int]:
    """Gives the number of the cluster's CPUs. A connection that the caller has made is kept."""
    ray = extra("ray", "ray")
    ours = not ray.is_initialized()
    if ours:
        try:
            ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
        except (ConnectionError, ValueError) as error:
            raise InvalidInput(f"No Ray cluster answers at {address!r}: {error}") from None
    try:
        yield max(1, int(ray.cluster_resources().get("CPU", 1)))
    finally:
        if ours:
            ray.shutdown()


class RayWorker:
    """Reserves a CPU when it is first needed, and again after it has died."""

    def __init__(self, parcel: Parcel, lanes: int, patience: float) -> None:
        self._ray, self._lock = extra("ray", "ray"), Lock()
        self._parcel, self._lanes, self._patience = parcel, lanes, patience
        self._actor: Any = None
        self._closed = False

    def play(self, lane: int, job: Job) -> Played:
        with self._lock:
            if self._closed:
                raise Lost
            actor = self._actor = self._actor or self._start()
        errors = self._ray.exceptions
        taken: list[Taken] = []
        try:
            # The actor waits until each action has arrived, or it could die with one unsent.
            stream = actor.play.options(_generator_backpressure_num_objects=1).remote(lane, job)
            while not isinstance(answer := self._next(stream), Played):
                taken.append(answer)
        except errors.RayTaskError as error:
            raise error.cause if isinstance(error.cause, KnowUError) else error from None
        except errors.RayError as error:
            if getattr(error, "actor_init_failed", False):
                raise KnowUError(f"A worker could not start. Is knowu-env there? {error}") from None
            with self._lock:
                if self._actor is actor:
                    self._stop()
            raise Lost(taken) from None
        return answer

    def _next(self, stream: Any) -> Taken | Played:
        if not self._ray.wait([stream], timeout=self._patience)[0]:
            raise self._ray.exceptions.GetTimeoutError
        answer: Taken | Played = self._ray.get(next(stream))
        return answer

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._stop()

    def _start(self) -> Any:
        """Through a placement group, since an actor that has no room would just wait for ever."""
        util = self._ray.util
        self._room = util.placement_group([{"CPU": 1}])
        if not self._room.wait(_WAIT_FOR_ROOM):
            util.remove_placement_group(self._room)
            raise NoRoom
        there = util.scheduling_strategies.PlacementGroupSchedulingStrategy(self._room)
        actors = self._ray.remote(
            num_cpus=1, max_concurrency=self._lanes, scheduling_strategy=there
        )
        return actors(_Actor).remote(self._parcel)

    def _stop(self) -> None:
        if self._actor:
            self._ray.util.remove_placement_group(self._room)  # Which kills its actor.
            self._actor = None
