"""How often something may be done: token buckets."""

from collections.abc import Hashable
from time import monotonic

_MAX_KEYS = 50_000


class Allowance:
    __slots__ = ("_burst", "_checked", "_left", "_per_second")

    def __init__(self, burst: float, per_second: float) -> None:
        self._burst = self._left = burst
        self._per_second = per_second
        self._checked = monotonic()

    def spend(self, amount: float = 1) -> bool:
        """False, with nothing spent, if too little is left."""
        self._refill()
        if self._left < amount:
            return False
        self._left -= amount
        return True

    def seconds_to_wait(self) -> float:
        self._refill()
        return max(0.0, (1 - self._left) / self._per_second)

    def _refill(self) -> None:
        now = monotonic()
        self._left = min(self._burst, self._left + (now - self._checked) * self._per_second)
        self._checked = now


class Failures:
    """Wrong tries by key, of which `limit` come back over `seconds`."""

    def __init__(self, limit: int, seconds: float) -> None:
        self._limit = limit
        self._per_second = limit / seconds
        self._allowances: dict[Hashable, Allowance] = {}

    def seconds_to_wait(self, key: Hashable) -> float:
        allowance = self._allowances.get(key)
        return allowance.seconds_to_wait() if allowance else 0.0

    def count(self, key: Hashable) -> None:
        allowance = self._allowances.pop(key, None) or Allowance(self._limit, self._per_second)
        allowance.spend()
        self._allowances[key] = allowance
        if len(self._allowances) > _MAX_KEYS:
            del self._allowances[next(iter(self._allowances))]
