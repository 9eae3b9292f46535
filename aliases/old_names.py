"""Give a module's renamed functions, classes, members and parameters their old names too."""

import inspect
import warnings
from collections.abc import Callable, Mapping
from functools import wraps
from pkgutil import resolve_name
from types import ModuleType
from typing import Any


def warn(old: str, new: str) -> None:
    """It points at the line that called the function which calls this."""
    warnings.warn(f"{old} is now {new}", DeprecationWarning, stacklevel=3)


def add_old_names(module: ModuleType, renamed: Mapping[str, str]) -> None:
    names = {}
    for old, new in renamed.items():
        path, _, parameter = old.removesuffix(")").partition("(")
        class_name, _, name = path.rpartition(".")
        owner: Any = getattr(module, class_name) if class_name else module
        if parameter:
            setattr(owner, name, _with_old_parameter(getattr(owner, name), parameter, new))
        elif class_name:
            _add_old_member(owner, name, new)
        else:
            names[old] = new if ":" in new else f"{module.__name__}:{new}"

    def look_up(name: str) -> Any:
        if name == "__all__":  # `from module import *` gives the old names too.
            return [one for one in (*vars(module), *names) if not one.startswith("_")]
        if name not in names:
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
        warn(name, names[name].replace(":", "."))
        return resolve_name(names[name])

    if names:
        vars(module)["__getattr__"] = look_up


def _add_old_member(kind: type[Any], old: str, new: str) -> None:
    class OldMember:
        def __get__(self, instance: object, owner: type) -> Any:
            warn(f"{kind.__name__}.{old}", new)
            return getattr(owner if instance is None else instance, new)

    def carry_override(subclass: type[Any], /, **options: Any) -> None:
        super(kind, subclass).__init_subclass__(**options)
        if old in vars(subclass):
            warn(f"{kind.__name__}.{old}", new)
            setattr(subclass, new, vars(subclass)[old])

    for name, member in (old, OldMember()), ("__init_subclass__", classmethod(carry_override)):
        setattr(kind, name, member)


def _with_old_parameter(function: Callable[..., Any], old: str, new: str) -> Callable[..., Any]:
    """It takes either name. Its signature shows the old one, for callers that bind by it."""

    @wraps(function)
    def with_either(*args: Any, **kwargs: Any) -> Any:
        if old in kwargs:
            warn(f"{function.__qualname__}({old}=)", f"{new}=")
            kwargs[new] = kwargs.pop(old)
        return function(*args, **kwargs)

    signature = inspect.signature(function)
    released = [p.replace(name=old) if p.name == new else p for p in signature.parameters.values()]
    vars(with_either)["__signature__"] = signature.replace(parameters=released)
    return with_either
