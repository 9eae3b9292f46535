"""An alert on an increase needs a series that is there before the first fault."""

import httpx

from tests.rig.waiting import wait_until

AT_ZERO = [
    *(f'bot_faults_total{{bot="{bot}"}}' for bot in ("random", "greedy", "search")),
    *("job_failures_total", "projection_failures_total", 'conflicts_total{kind="table"}'),
    *("late_bot_moves_total", "clocks_set_back_total"),
    'requests_total{method="",route="",status="500"}',
]


def test_counters_start_at_zero(serve):
    def missing():
        lines = httpx.get(f"{serve.url}/metrics", timeout=30).text.splitlines()
        return [series for series in AT_ZERO if f"sobremesa_{series} 0.0" not in lines]

    wait_until(lambda: not missing(), "every counter", seconds=30)
