"""Count and time moves, and see which processes the processor's time went to."""

import asyncio
import statistics
import time
from collections import Counter
from collections.abc import Awaitable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field

import psutil

LEAD_IN_SECONDS = 2
GENERATOR = "load generator"
_ROLES = ("redis", "valkey", "projector", "worker", "api", "gunicorn", "node")


@dataclass
class Meter:
    """One contender's totals, over all its rounds."""

    latencies: list[float] = field(default_factory=list)
    seconds: float = 0
    processor: Counter[str] = field(default_factory=Counter)

    @property
    def rate(self) -> float:
        return len(self.latencies) / self.seconds

    @property
    def median(self) -> float:
        return statistics.median(self.latencies)

    @property
    def p99(self) -> float:
        return statistics.quantiles(self.latencies, n=100)[98]

    def cost(self, role: str) -> float:
        """The processor's seconds for each move."""
        return self.processor[role] / len(self.latencies)

    async def run(
        self, work: Iterable[Awaitable[None]], seconds: float | None = None, lead_in: float = 0
    ) -> None:
        """Until one piece of the work ends, or for some seconds, counted once it is under way."""
        tasks, timed = [asyncio.ensure_future(piece) for piece in work], len(self.latencies)
        if seconds:
            await asyncio.sleep(max(lead_in, LEAD_IN_SECONDS))
        before, began = _processor_time(), time.perf_counter()
        del self.latencies[timed:]
        done, pending = await asyncio.wait(tasks, timeout=seconds, return_when="FIRST_COMPLETED")
        self.seconds += time.perf_counter() - began
        for task in pending:
            task.cancel()
        await asyncio.gather(*pending, return_exceptions=True)
        for task in done:
            task.result()
        for role, used in _processor_time().items():
            self.processor[role] += used - before[role]

    def __str__(self) -> str:
        moves = len(self.latencies)
        shares = ((role, used * 1e6 / moves) for role, used in self.processor.most_common())
        busy = self.processor[GENERATOR] / self.seconds
        return (
            f"{self.rate:,.0f}/s, median {self.median * 1e3:.1f} ms, p99 {self.p99 * 1e3:.1f} ms; "
            f"processor µs a move: {', '.join(f'{r} {us:.0f}' for r, us in shares if us >= 5)}; "
            f"the generator was {busy:.0%} busy"
        )


def _processor_time() -> Counter[str]:
    used: Counter[str] = Counter()
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            words = " ".join(child.cmdline()).replace("/", " ").replace("-", " ").split()
            role = next((role for role in _ROLES if role in words[:12]), "other")
            used[role] += sum(child.cpu_times()[:2])
    used[GENERATOR] += time.process_time()
    return used
