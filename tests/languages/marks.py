"""A walk of a module's syntax tree, for texts that would not follow the reader's language."""

import ast
import re
from string import Formatter

TEXTS_TAKEN = {"_": [0], "N_": [0], "pgettext": [1], "ngettext": [0, 1]}
"""Which arguments of each marker are texts."""
TRANSLATORS = {"_", "pgettext", "ngettext"}
EXCUSE = "# untranslated: "

_PROSE = re.compile(r"[A-Za-z]{2}[,:;]? [A-Za-z{]|\} [a-z]{2}")
_FOR_PROGRAMMERS = re.compile(
    r"\w*(Assertion|Connection|Lookup|NotImplemented|Runtime|Timeout|Type|Value)Error|Damaged\w+|Contended"
    r"|ArchiveUnavailable|NotReplicated|Meta|CardFault|FileFault|BadToml|Counter|derive|new_id|Chance|compile"
    r"|debug|info|warning|error|exception"
)
"""Calls whose strings go to a log, the spec, a card set's author, a metric, a hash or a pattern."""
_CACHES = {"cache", "lru_cache", "cached", "cached_property"}
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_SCOPES = (*_FUNCTIONS, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def faults_in(source, *, errors, domain="languages", is_excused=lambda pieces: False):
    """Each fault as its line and its kind.

    `errors` names the classes whose messages users read, and `domain` the module that the file's
    own texts are marked by. `is_excused` is asked about any other prose.
    """
    walk = _Walk(source, errors, domain, is_excused)
    walk.visit(ast.parse(source), [])
    return sorted(set(walk.faults))


class _Walk:
    def __init__(self, source, errors, domain, is_excused):
        self.lines, self.errors = source.splitlines(), errors
        self.domain, self.is_excused = domain, is_excused
        self.faults, self.imported_from = [], {}

    def visit(self, node, above):
        if isinstance(node, ast.ImportFrom):
            self.imported_from |= {one.asname or one.name: node.module for one in node.names}
        elif _name_called(node) in TEXTS_TAKEN:
            self.faults += [(node.lineno, kind) for kind in self._marker_faults(node, above)]
        elif (pieces := _pieces(node)) and self._is_unmarked(node, pieces, above):
            self.faults.append((node.lineno, "unmarked"))
        above.append(node)
        for child in ast.iter_child_nodes(node):
            self.visit(child, above)
        above.pop()

    def _is_unmarked(self, node, pieces, above):
        if isinstance(above[-1], ast.Expr | ast.JoinedStr):
            return False
        around = self.lines[max(node.lineno - 2, 0) : node.end_lineno]
        if any(EXCUSE in line for line in around):
            return False
        is_prose, parent = _PROSE.search("{}".join(pieces)), above[-1]
        if _name_called(parent) in TEXTS_TAKEN and node in parent.args:
            return False
        calls = [_name_called(one) for one in above if isinstance(one, ast.Call)]
        if self.errors.intersection(calls):
            is_message = _name_called(parent) in self.errors and parent.args[:1] == [node]
            return bool(is_prose or (is_message and re.search("[A-Za-z]", "".join(pieces))))
        if not is_prose or any(isinstance(one, ast.Assert) for one in above):
            return False
        return not any(map(_FOR_PROGRAMMERS.fullmatch, calls)) and not self.is_excused(pieces)

    def _marker_faults(self, call, above):
        marker = _name_called(call)
        texts = [call.args[place] for place in TEXTS_TAKEN[marker] if place < len(call.args)]
        literals = [text.value for text in texts if isinstance(text, ast.Constant)]
        if any(map(_is_built, texts)) or (marker == "N_" and not literals):
            yield "built"
        if literals and any(isinstance(one, ast.JoinedStr) for one in above):
            yield "inside an f-string"  # Babel does not look there.
        if marker not in TRANSLATORS:
            return
        if literals and self.imported_from.get(marker, self.domain) != self.domain:
            yield "another domain"
        given = {keyword.arg for keyword in call.keywords}
        wanted = {name for text in literals for _, name, _, _ in Formatter().parse(text) if name}
        if literals and None not in given and (given ^ wanted) - _implied_parts(marker):
            yield "parts"
        if marker == "_" and any(map(_binds_underscore, above)):
            yield "_ is rebound"
        path = [*above, call]
        functions = [one for at, one in enumerate(above) if _runs_later(one, path[at + 1])]
        decorators = [one for each in functions for one in getattr(each, "decorator_list", [])]
        if not functions or _CACHES.intersection(map(_name, decorators)):
            yield "kept"


def _name(node):
    node = node.func if isinstance(node, ast.Call) else node
    return getattr(node, "id", None) or getattr(node, "attr", "")


def _name_called(node):
    return _name(node) if isinstance(node, ast.Call) else ""


def _pieces(node):
    """A string's own text, split where it has a part. None for any other node."""
    if isinstance(node, ast.JoinedStr):
        return [one.value if isinstance(one, ast.Constant) else "" for one in node.values]
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def _is_built(text):
    if isinstance(text, ast.IfExp):
        return any(_pieces(one) or _is_built(one) for one in (text.body, text.orelse))
    return isinstance(text, ast.JoinedStr | ast.BinOp) or _name_called(text) in ("format", "join")


def _implied_parts(marker):
    return {"count"} if marker == "ngettext" else set()


def _runs_later(node, child):
    """A function's body does, but not its defaults or its decorators."""
    if isinstance(node, ast.Lambda):
        return child is node.body
    return isinstance(node, _FUNCTIONS) and child in node.body


def _binds_underscore(scope):
    inside = list(ast.iter_child_nodes(scope)) if isinstance(scope, _SCOPES) else []
    for node in inside:
        if isinstance(node, ast.arg) and node.arg == "_":
            return True
        if isinstance(node, ast.Name) and node.id == "_" and isinstance(node.ctx, ast.Store):
            return True
        if not isinstance(node, _SCOPES):
            inside += ast.iter_child_nodes(node)
    return False
