"""The import hook: it finds a module that has moved, and adds old names to one that has some."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

from aliases.old_names import add_old_names, warn
from aliases.table import ALIASES

_RENAMED_IN: dict[str, dict[str, str]] = {}
"""By each module's name of today."""
for _old, _new in ALIASES.items():
    _module, _, _name = _old.partition(":")
    if _name:
        _RENAMED_IN.setdefault(ALIASES.get(_module, _module), {})[_name] = _new


class Finder:
    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in ALIASES:
            return ModuleSpec(name, _MovedModule())
        spec = PathFinder.find_spec(name, path) if name in _RENAMED_IN else None
        if spec:
            loader: Any = spec.loader
            run = loader.exec_module

            def run_and_add(module: ModuleType) -> None:
                run(module)
                add_old_names(module, _RENAMED_IN[name])

            loader.exec_module = run_and_add
        return spec


class _MovedModule(Loader):
    def exec_module(self, module: ModuleType) -> None:
        """The old name gives the new module itself, so that patching one patches both."""
        old = module.__name__
        warn(old, ALIASES[old])
        sys.modules[old] = import_module(ALIASES[old])
