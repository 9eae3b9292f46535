"""Read gettext catalogues. An entry that could fail is left out, so its text stays English."""

import gettext
import io
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from pathlib import Path
from string import Formatter
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from babel import messages

MAX_BYTES = 8 * 2**20
COUNTS = 200
"""A plural rule is kept as its answers for this many counts. Beyond them it repeats each 100."""


class Plural(NamedTuple):
    forms: tuple[str, ...]
    rule: tuple[int, ...]

    def form(self, count: float) -> str:
        whole = abs(int(count)) if count == int(count) else 2
        return self.forms[self.rule[whole if whole < COUNTS else 100 + whole % 100]]


class BadCatalogue(ValueError):
    """The file cannot be read as a catalogue."""


@dataclass
class Catalogue:
    """Translations by their English, with its context. A plural has both its English forms."""

    texts: dict[str, str] = field(default_factory=dict)
    plurals: dict[str, Plural] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)

    def add(self, path: Path) -> None:
        try:
            entries, complaints = read_entries(path)
        except BadCatalogue as error:
            self.faults.append(str(error))
            return
        self.faults += [f"{path}: {complaint}" for complaint in complaints]
        rule = _plural_rule(entries)
        for entry in entries:
            originals, forms = _all_of(entry.id), _all_of(entry.string or "")
            if not entry.id or entry.fuzzy or not any(forms):
                continue
            if fault := _fault_of(originals, forms, rule):
                self.faults.append(f"{path}, line {entry.lineno}: {fault}")
            elif entry.pluralizable:
                self.plurals[key_of(entry)] = Plural(forms, rule)
            else:
                self.texts[key_of(entry)] = forms[0]


def in_context(context: str | None, text: str) -> str:
    return f"{context}\x04{text}" if context else text


def key_of(entry: "messages.Message") -> str:
    """As in a compiled catalogue."""
    return in_context(entry.context, "\0".join(_all_of(entry.id)))


def read_entries(path: Path) -> "tuple[messages.Catalog, list[str]]":
    """The file as Babel reads it, and what Babel says of the lines that it skips."""
    from babel.messages.pofile import read_po

    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise ValueError(f"a catalogue has at most {MAX_BYTES // 2**20} MiB")
        with redirect_stdout(io.StringIO()) as printed:
            entries = read_po(data.removeprefix(b"\xef\xbb\xbf").splitlines())
    except UnicodeDecodeError as error:
        raise BadCatalogue(f"{path}: it is not in {error.encoding}; save it as UTF-8") from None
    except Exception as error:  # Babel raises many kinds, and names none.
        raise BadCatalogue(f"{path}: {getattr(error, 'strerror', None) or error}") from None
    lines = printed.getvalue().splitlines()
    return entries, [line.removeprefix("WARNING: ") for line in lines if "Problem on line" in line]


def _all_of(texts: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (texts,) if isinstance(texts, str) else tuple(texts)


def _plural_rule(entries: "messages.Catalog") -> tuple[int, ...]:
    """Empty if the header's rule is broken."""
    try:
        return tuple(map(gettext.c2py(entries.plural_expr), range(COUNTS)))
    except (ValueError, SyntaxError, ArithmeticError):
        return ()


def _fault_of(originals: tuple[str, ...], forms: tuple[str, ...], rule: tuple[int, ...]) -> str:
    wanted = _parts_of(originals[-1])
    may_lack = set()
    if len(originals) > 1:
        if not rule or not all(0 <= form < len(forms) and forms[form] for form in set(rule)):
            return "it lacks a form that the header's Plural-Forms asks for, or that is broken"
        may_lack = {"{count}"} | (wanted ^ _parts_of(originals[0]))
        wanted |= may_lack
    for form in forms:
        if odd := (_parts_of(form) ^ wanted) - may_lack:
            return f"its parts differ from the original's in {', '.join(sorted(odd))}"
    return ""


def _parts_of(text: str) -> set[str]:
    """Each part just as it is written, so a translation cannot reach into one, or pad it."""
    try:
        return {
            "{"
            + name
            + (f"!{conversion}" if conversion else "")
            + ((spec and f":{spec}") or "")
            + "}"
            for _, name, spec, conversion in Formatter().parse(text)
            if name is not None
        }
    except ValueError:
        return {"a lone brace"}
