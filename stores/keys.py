"""The read model's keys. They share one hash tag, so that one script can write them together."""

from events.keys import PREFIX

READ = f"{PREFIX}:{{read}}:"
LIVE = f"{READ}live"
BUILDING = f"{READ}building"
UPGRADE_PULSE = f"{READ}upgrading"
LEASES = f"{READ}leases"
HOLDERS = f"{READ}holders"
GENERATIONS = f"{READ}g:"
FIRST_GENERATION = "first"


def inbox_key(player: str) -> str:
    return f"{READ}inbox:{player}"
