"""The figures of a finished match."""

from collections.abc import Sequence
from math import fsum, sqrt
from statistics import stdev
from typing import Any

from hearts_qt.lab.duplicate import Duplicate, SideResult, Terms

_SEATS_A_SIDE = 2
_SMALL_T_QUANTILES = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}


def summarize(terms: Terms, results: Sequence[Duplicate]) -> dict[str, Any]:
    results = sorted(results, key=lambda result: result.index)
    rounds = [result.rounds for result in results]
    gaps = [(result.b.points - result.a.points) / _SEATS_A_SIDE for result in results]
    margin, ci95 = _ratio_and_ci95(gaps, rounds)
    sides = {"a": [result.a for result in results], "b": [result.b for result in results]}
    summary: dict[str, Any] = {"rounds": sum(rounds), "margin": margin, "ci95": ci95}
    for label, name in (("a", terms.a), ("b", terms.b)):
        summary[label] = {"bot": name} | _side(sides[label], sum(rounds))
        if terms.whole_games:
            wins = [result.wins for result in sides[label]]
            rate, _ = _ratio_and_ci95(wins, [2] * len(wins))
            # Agresti and Coull's two extra results keep the interval wide when one side won all.
            _, error = _ratio_and_ci95([*wins, 0, 2], [2] * (len(wins) + 2))
            # After a game or two, it would reach past both 0% and 100%.
            error = error and min(error, max(rate, 1 - rate))
            summary[label] |= {"win_rate": rate, "win_rate_ci95": error}
    length = {"games": 2 * len(results)} if terms.whole_games else {"deals": len(results)}
    return summary | length | {"preset": terms.preset, "seed": terms.seed, "samples": terms.samples}


def _side(results: list[SideResult], rounds: int) -> dict[str, Any]:
    seconds, moves = fsum(t.seconds for t in results), sum(t.moves for t in results)
    return {
        "points": round(sum(t.points for t in results) / _SEATS_A_SIDE / rounds, 4),
        "moons": sum(t.moons for t in results),
        "ms_per_move": round(1000 * seconds / moves, 4),
        "longest_ms": round(1000 * max(t.longest_seconds for t in results), 4),
    }


def _ratio_and_ci95(amounts: list[float], sizes: list[int]) -> tuple[float, float | None]:
    """The two plays of a deal are one observation, since they share their luck."""
    ratio, count = fsum(amounts) / sum(sizes), len(sizes)
    if count < 2:
        return round(ratio, 4), None
    spread = stdev(amount - ratio * size for amount, size in zip(amounts, sizes, strict=True))
    return round(ratio, 4), round(_t_quantile(count - 1) * spread * sqrt(count) / sum(sizes), 4)


def _t_quantile(freedom: int) -> float:
    """Student's t at 97.5%, by Fisher's series where that is within 1%."""
    return _SMALL_T_QUANTILES.get(freedom, 1.96 + 2.372 / freedom + 2.823 / freedom**2)
