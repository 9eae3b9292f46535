"""`sobremesa slots`: which slots to give each primary of a Cluster."""

import click
from redis.crc import key_slot

from events.keys import PARTITIONS
from events.slots import PARTITION_SLOTS, spread
from stores.keys import LIVE


@click.command("slots")
@click.option(
    "--primaries",
    type=click.IntRange(1, PARTITIONS + 1),
    required=True,
    metavar="N",
    help="How many the Cluster has. With 17, the read model has one to itself.",
)
def command(primaries: int) -> None:
    """Print the slots that spread the load evenly over a Cluster.

    It connects to nothing. Primaries are numbered in the order of their first slots.
    """
    read_model = key_slot(LIVE.encode())
    plan = spread(primaries, read_model)
    click.echo("For a new Cluster, give each primary its ranges:")
    for primary in range(primaries):
        count = sum(plan.primary_of(slot) == primary for slot in PARTITION_SLOTS)
        load = f"{count} partition{'' if count == 1 else 's'}"
        load += " and the read model" if plan.primary_of(read_model) == primary else ""
        ranges = " ".join(f"{first} {last}" for first, last in plan.ranges(primary))
        click.echo(f"  primary {primary + 1}, {load}: CLUSTER ADDSLOTSRANGE {ranges}")
    if not plan.moves:
        click.echo("A Cluster with even ranges needs no change.")
        return
    click.echo("For a Cluster that has even ranges, move these:")
    for slot, primary in plan.moves.items():
        click.echo(f"  slot {slot} from primary {plan.even[slot] + 1} to primary {primary + 1}")
