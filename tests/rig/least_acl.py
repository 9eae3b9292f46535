"""The Redis user that the manual gives, so that the tests run under those very words."""

import re
import shlex
from pathlib import Path

USER, PASSWORD = "sobremesa", "PASSWORD"
LOGIN = f"{USER}:{PASSWORD}@"

_MANUAL = (Path(__file__).parents[2] / "docs" / "redis.md").read_text()
_COMMAND = re.search(rf"ACL SETUSER {USER} (.*?)```", _MANUAL, re.S)[1]
RULES = shlex.split(_COMMAND.replace("\\\n", " "))
CONFIG = f"user {USER} {' '.join(RULES)}\n"
"""A line for Redis's configuration file."""
ASKED_IN_CASE = {"info", "config|get"}
"""Commands that the service tries, and does without."""


def set_rules(server, *changes):
    """Give the user the manual's rules, and then these. Its connections stay open."""
    rules = [rule for rule in RULES if not rule.startswith(">")]
    server.client.execute_command("ACL", "SETUSER", USER, "-@all", "resetkeys", *rules, *changes)


def denials(server):
    """What the ACL has denied since the server started."""
    return {entry["object"] for entry in server.client.acl_log(128)}
