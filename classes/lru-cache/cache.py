"""A cache with limited room, whose entries may also expire.

Its clock moves only when told to.
"""

from dataclasses import dataclass


class CacheFull(Exception):
    """There is no room, and every entry is pinned."""


@dataclass
class Entry:
    value: int
    expires: int | None
    pinned: bool = False


class Cache:
    """When room is needed, the entry that was used longest ago goes first."""

    def __init__(self, capacity: int) -> None:
        if capacity < 1:
            raise ValueError("the capacity is at least 1")
        self.capacity = capacity
        self.now = 0
        self.hits = 0
        self.misses = 0
        self._entries: dict[str, Entry] = {}

    def put(
        self, key: str, value: int, lifetime: int | None = None
    ) -> str | None:
        """Store a value, for `lifetime` seconds or for ever.

        Return the key that had to make room, if any.
        """
        if lifetime is not None and lifetime <= 0:
            raise ValueError("a lifetime is positive")
        evicted = None
        old = self._entries.pop(key, None)
        if len(self._entries) == self.capacity:
            evicted = self._evict()
        expires = None if lifetime is None else self.now + lifetime
        self._entries[key] = Entry(
            value, expires, old is not None and old.pinned
        )
        return evicted

    def get(self, key: str) -> int | None:
        """The value under `key`, or None.

        A hit makes the entry the most recently used.
        """
        if key not in self._entries:
            self.misses += 1
            return None
        self.hits += 1
        self._entries[key] = self._entries.pop(key)
        return self._entries[key].value

    def pin(self, key: str) -> None:
        """Protect an entry from being evicted. It can still expire."""
        if key not in self._entries:
            raise KeyError(key)
        self._entries[key].pinned = True

    def wait(self, seconds: int) -> list[str]:
        """Move the clock, and return the keys whose lifetime has run out."""
        if seconds < 0:
            raise ValueError("time does not run backwards")
        self.now += seconds
        expired = [
            key
            for key, entry in self._entries.items()
            if entry.expires is not None and entry.expires <= self.now
        ]
        for key in expired:
            del self._entries[key]
        return expired

    def keys(self) -> list[str]:
        """The keys, from the least to the most recently used."""
        return list(self._entries)

    def hit_rate(self) -> float:
        """The share of lookups that found something; 0 before the first."""
        lookups = self.hits + self.misses
        return self.hits / lookups if lookups > 0 else 0.0

    def _evict(self) -> str:
        for key, entry in self._entries.items():
            if not entry.pinned:
                del self._entries[key]
                return key
        raise CacheFull("every entry is pinned")
