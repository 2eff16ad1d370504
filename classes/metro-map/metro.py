"""A journey planner for a metro.

Tracks run both ways, and times are in minutes.
"""

import heapq
from dataclasses import dataclass


class NoRoute(Exception):
    """No open stations connect the two ends."""


@dataclass(frozen=True)
class Route:
    stations: tuple[str, ...]
    minutes: int
    changes: int

    def fare(self) -> int:
        """In cents: 150 for up to three stops, then 20 a stop, and 50 off for
        two changes or more.
        """
        stops = len(self.stations) - 1
        if stops <= 0:
            return 0
        cents = 150 + 20 * max(0, stops - 3)
        return cents - 50 if self.changes >= 2 else cents


class Metro:
    """A network in which each change of line takes `change_minutes`."""

    def __init__(self, change_minutes: int = 3) -> None:
        if change_minutes < 0:
            raise ValueError("a change cannot save time")
        self.change_minutes = change_minutes
        self.closed: set[str] = set()
        self._tracks: dict[str, list[tuple[str, str, int]]] = {}

    def add_line(
        self, line: str, stations: list[str], minutes: int = 2
    ) -> None:
        """Add a line with `minutes` between its stops.

        A ring ends at the station where it starts.
        """
        if not line:
            raise ValueError("a line needs a name")
        if len(stations) < 2 or minutes <= 0:
            raise ValueError("a line needs two stations, and time between them")
        hops = [
            (stations[index - 1], stations[index])
            for index in range(1, len(stations))
        ]
        if any(here == there for here, there in hops):
            raise ValueError("a station cannot follow itself")
        for here, there in hops:
            self._tracks.setdefault(here, []).append((there, line, minutes))
            self._tracks.setdefault(there, []).append((here, line, minutes))

    def toggle(self, station: str) -> bool:
        """Close or reopen a station, and return whether it is open now."""
        self._check(station)
        if station in self.closed:
            self.closed.remove(station)
            return True
        self.closed.add(station)
        return False

    def interchanges(self) -> list[str]:
        """The open stations that more than one line serves, in alphabetical
        order.
        """
        return sorted(
            station
            for station, tracks in self._tracks.items()
            if station not in self.closed
            and len({line for _, line, _ in tracks}) > 1
        )

    def route(self, start: str, end: str) -> Route:
        """The quickest route, and of those the one with the fewest changes.

        Trains run through a closed station, but nobody gets on, gets off or
        changes there.
        """
        for station in start, end:
            self._check(station)
            if station in self.closed:
                raise NoRoute(f"{station} is closed")
        queue: list[tuple[int, int, tuple[str, ...], str]] = [
            (0, 0, (start,), "")
        ]
        settled = set()
        while queue:
            minutes, changes, path, riding = heapq.heappop(queue)
            here = path[-1]
            if here == end:
                return Route(path, minutes, changes)
            if (here, riding) in settled:
                continue
            settled.add((here, riding))
            for there, line, ride in self._tracks[here]:
                if not riding or line == riding:
                    heapq.heappush(
                        queue, (minutes + ride, changes, (*path, there), line)
                    )
                elif here not in self.closed:
                    arrival = minutes + self.change_minutes + ride
                    heapq.heappush(
                        queue, (arrival, changes + 1, (*path, there), line)
                    )
        raise NoRoute(f"{end} cannot be reached from {start}")

    def _check(self, station: str) -> None:
        if station not in self._tracks:
            raise KeyError(station)
