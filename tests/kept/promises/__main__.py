"""Print what the first Sobremesa on Python's path promises, as JSON."""

import json

from tests.kept.promises import commands, names, settings, spec, wire

parts = (spec, commands, settings, names, wire)
print(json.dumps({part.__name__.rpartition(".")[2]: part.take() for part in parts}))
