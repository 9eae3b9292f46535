"""The Python names on offer, and what a later release has lost of them.

A name is looked for as a program would, by import and getattr. So it may move, as long as its old
place still gives it, with or without a DeprecationWarning.
"""

import ast
import inspect
import pkgutil
import textwrap
import warnings
from enum import Enum
from functools import cache
from importlib import import_module

OFFERED = (
    *("bots", "events", "games", "hosting", "projections", "workers"),
    *("service.app", "service.wiring", "service.settings", "service.cli"),
)
_OURS = {name.partition(".")[0] for name in OFFERED}
_OURS |= {"maintenance", "stores"}  # Released classes have moved into these.
_BY_PLACE = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
_BY_NAME = ("POSITIONAL_OR_KEYWORD", "KEYWORD_ONLY")


def take(packages=OFFERED):
    return {
        module.__name__: {name: described(getattr(module, name)) for name in _defined_in(module)}
        for module in modules_of(packages)
    }


def modules_of(packages):
    for package in map(import_module, packages):
        yield package
        inside = pkgutil.iter_modules(getattr(package, "__path__", ()))
        yield from modules_of(f"{package.__name__}.{m.name}" for m in inside if m.name[0] != "_")


def _defined_in(module):
    names = set(getattr(module, "__all__", ()))
    for statement in ast.parse(inspect.getsource(module)).body:
        match statement:
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                names.add(statement.name)
            case ast.Assign() | ast.AnnAssign():
                names |= {node.id for node in _stored(statement, ast.Name)}
    # A comprehension stores its variable too, though not in the module.
    return sorted(name for name in names if name[0] != "_" and name in vars(module))


def _stored(tree, kind):
    return (n for n in ast.walk(tree) if isinstance(n, kind) and isinstance(n.ctx, ast.Store))


def described(thing):
    if inspect.isclass(thing) and _is_ours(thing):
        return _described_class(thing)
    if isinstance(thing, classmethod | staticmethod):
        thing = thing.__func__
    return {"parameters": _parameters(thing)} if inspect.isfunction(inspect.unwrap(thing)) else {}


def _is_ours(kind):
    return kind.__module__.partition(".")[0] in _OURS


def _described_class(kind):
    members = {}
    for base in filter(_is_ours, reversed(kind.__mro__)):
        members |= {name: {} for name in (*inspect.get_annotations(base), *_attributes(base))}
        members |= {n: described(one) for n, one in vars(base).items() if n[0] != "_"}
    facts = {
        "members": {name: members[name] for name in sorted(members) if name[0] != "_"},
        # A base of ours may be renamed, so it is kept as the place where a program finds it.
        "bases": [f"{b.__module__}:{b.__name__}" for b in kind.__mro__[1:-1] if _is_offered(b)],
        "abstract": sorted(getattr(kind, "__abstractmethods__", ())),
        "fields": list(getattr(kind, "__struct_fields__", getattr(kind, "__match_args__", ()))),
    }
    if issubclass(kind, Enum):
        return facts | {"values": {m.name: m.value for m in kind if isinstance(m.value, str)}}
    try:
        return facts | {"parameters": _parameters(kind)}
    except ValueError:  # An exception that keeps the built-in constructor has no signature.
        return facts | {"parameters": [["args", "VAR_POSITIONAL", False]]}


def _is_offered(kind):
    return kind.__name__[0] != "_" and kind.__module__.startswith((*OFFERED, "builtins"))


@cache
def _attributes(kind):
    """What the class's methods set on `self`."""
    methods = (inspect.unwrap(one) for one in vars(kind).values() if inspect.isfunction(one))
    written = (one for one in methods if not inspect.getfile(one).startswith("<"))
    trees = (ast.parse(textwrap.dedent(inspect.getsource(method))) for method in written)
    stored = (node for tree in trees for node in _stored(tree, ast.Attribute))
    return [node.attr for node in stored if ast.unparse(node.value) == "self"]


def _parameters(function):
    """Each one's name and kind, and whether it is required."""
    return [
        [one.name, one.kind.name, one.default is one.empty and not one.kind.name.startswith("VAR")]
        for one in inspect.signature(function).parameters.values()
    ]


def losses(then):
    for module, names in then.items():
        if _found(module) is _GONE:
            yield f"{module} is gone"
            continue
        for name, old in names.items():
            thing = _found(f"{module}:{name}")
            lost = [" is gone"] if thing is _GONE else _losses(old, described(thing), thing)
            yield from (f"{module}.{name}{loss}" for loss in lost)


_GONE = object()


def _found(place):
    module, _, name = place.partition(":")
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        try:
            return getattr(import_module(module), name) if name else import_module(module)
        except (ImportError, AttributeError):
            return _GONE


def _losses(old, new, thing=None):
    if old.keys() - new.keys():
        yield " is another kind of thing"
        return
    if "parameters" in old:
        yield from _parameter_losses(old["parameters"], new["parameters"])
    if "members" not in old:
        return
    for name, member in old["members"].items():
        lost = _losses(member, new["members"][name]) if name in new["members"] else [" is gone"]
        yield from (f".{name}{loss}" for loss in lost)
    if [name for name in new["fields"] if name in old["fields"]] != old["fields"]:
        yield f" no longer has the fields {', '.join(old['fields'])}, in that order"
    yield from (
        f".{name} is now abstract" for name in new["abstract"] if name not in old["abstract"]
    )
    for name, value in old.get("values", {}).items():
        if new["values"].get(name, value) != value:
            yield f".{name} is no longer {value!r}"
    for base in old["bases"] if thing else ():
        if _found(base) not in thing.__mro__:
            yield f" is no longer a {base}"


def _parameter_losses(old, new):
    kinds = {name: kind for name, kind, _ in new}
    places = [name for name, kind, _ in new if kind in _BY_PLACE]
    required = set()
    for place, (name, kind, was_required) in enumerate(old):
        if kind == "POSITIONAL_ONLY" and place < len(places):
            name = places[place]
        if was_required:
            required.add(name)
        if kind.startswith("VAR"):
            if kind not in kinds.values():
                yield f" no longer takes *{name}"
        elif name not in kinds or (kind in _BY_NAME and kinds[name] not in _BY_NAME):
            yield f" has lost the parameter {name}"
        elif kind in _BY_PLACE and places[place : place + 1] != [name]:
            yield f" has moved the parameter {name}"
    for name, _, is_required in new:
        if is_required and name not in required:
            yield f" now requires {name}"
