"""Read hand-written TOML in any common encoding, and find the line of every value."""

import json
import re
import tomllib
import unicodedata
from collections import Counter
from typing import Any, TypeAlias

KeyPath: TypeAlias = tuple[str | int, ...]

MAX_DEPTH = 12

_TOKEN = re.compile(
    r"""(?P<comment>\#[^\n]*)
      | (?P<string>"{3}(?:[^\\]|\\.)*?(?:"{3,5}|\Z) | '{3}.*?(?:'{3,5}|\Z)
                   | "(?:[^"\\\n]|\\.)*"? | '[^'\n]*'?)
      | (?P<word>[\w+:-]+)
      | (?P<space>[^\S\n]+)
      | .""",
    re.VERBOSE | re.DOTALL,
)
_SKIPPED = ("comment", "space")
_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
_CURLY_QUOTE = re.compile("[\u2018\u2019\u201c\u201d\u201e]")
_PLAIN_MESSAGES = {
    "Invalid value": "Invalid value; text needs quotes around it",
    "Cannot overwrite a value": "This key is given twice; a repeated heading takes [[ ]]",
    "Unclosed array": "A list lacks a comma or its closing ], on this line or the one before",
    "Unclosed inline table": "A { } table lacks a comma or its closing }",
    "Illegal character '\\n'": "Text lacks its closing quote",
    "Invalid statement": "A line holds key = value, a [heading] or a # comment",
    "Expected '=' after a key in a key/value pair": "A key has no spaces, and = must follow it",
    "Invalid initial character for a key part": (
        "A key is missing; a { } table stays on one line, with no comma after its last value"
    ),
}
"""The parser's messages for the slips that people make most, and how to mend each."""


class BadToml(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


def read_toml(raw: bytes) -> tuple[dict[str, Any], dict[KeyPath, int]]:
    """The data, and the line on which each path in it starts. Bare keys come lower-cased."""
    text = _TOKEN.sub(_tidied, _decoded(raw))
    # Scan first, to refuse nesting so deep that the parser would take minutes.
    lines = _Outline(text).lines
    try:
        return tomllib.loads(text), lines
    except ValueError as error:
        raise _explained(str(error), text.split("\n")) from error


def folded(word: str) -> str:
    """The one spelling of a key or an id, however it was typed."""
    return tidy(unicodedata.normalize("NFKC", word)).lower()


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))


def _decoded(raw: bytes) -> str:
    # JSON's detector recognises UTF-8, -16 and -32, with or without a byte order mark.
    encoding = json.detect_encoding(raw)
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8":
            raise BadToml(1, f"the file starts as {encoding}, but does not go on so") from error
        text = _windows_1252(raw)
    return re.sub("\r+\n?", "\n", text).lstrip("\ufeff").rstrip("\x1a")


def _windows_1252(raw: bytes) -> str:
    try:
        return raw.decode("cp1252")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise BadToml(line, "this is not UTF-8, UTF-16 or Windows-1252 text") from error


def _tidied(token: re.Match[str]) -> str:
    match token.lastgroup:
        case "word":
            return token[0].lower()
        case "space":
            return " "
    return token[0]


def _explained(message: str, lines: list[str]) -> BadToml:
    position = _POSITION.search(message)
    line = int(position[1]) if position and position[1] else len(lines)
    cause = _POSITION.sub("", message)
    if _CURLY_QUOTE.search(lines[line - 1]):
        cause += '; use straight quotes ("), not curly ones'
    else:
        cause = _PLAIN_MESSAGES.get(cause, cause)
    return BadToml(line, f"not valid TOML: {cause[0].lower()}{cause[1:]}")


class _Outline:
    """Finds the line of each key and list item, which `tomllib` does not tell.

    It takes any text. What it makes of bad TOML does not matter, since the parser refuses that.
    """

    def __init__(self, text: str) -> None:
        self.lines: dict[KeyPath, int] = {}
        self._tokens = (t[0] for t in _TOKEN.finditer(text) if t.lastgroup not in _SKIPPED)
        self._line = 1
        self._token = next(self._tokens, "")
        self._tables: Counter[KeyPath] = Counter()
        table: KeyPath = ()
        while self._token:
            if self._token == "[":
                table = self._header()
            elif self._token == "\n":
                self._advance()
            else:
                self._pair(table)

    def _advance(self) -> str:
        token, self._token = self._token, next(self._tokens, "")
        self._line += token.count("\n")
        return token

    def _take(self, token: str) -> bool:
        return self._token == token and bool(self._advance())

    def _note(self, path: KeyPath) -> KeyPath:
        if len(path) > MAX_DEPTH:
            raise BadToml(self._line, f"this is nested more than {MAX_DEPTH} deep")
        self.lines.setdefault(path, self._line)
        return path

    def _key(self, path: KeyPath) -> KeyPath:
        while True:
            path = self._note((*path, folded(self._advance().strip("\"'"))))
            if not self._take("."):
                return path
            if path in self._tables:
                path = (*path, self._tables[path] - 1)

    def _header(self) -> KeyPath:
        self._advance()
        one_of_many = self._take("[")
        path = self._key(())
        if one_of_many:
            self._tables[path] += 1
            path = self._note((*path, self._tables[path] - 1))
        while self._take("]"):
            pass
        return path

    def _pair(self, table: KeyPath) -> None:
        path = self._key(table)
        if self._take("="):
            self._value(path)

    def _value(self, path: KeyPath) -> None:
        if self._take("["):
            index = 0
            while self._more_before("]"):
                self._value(self._note((*path, index)))
                index += 1
        elif self._take("{"):
            while self._more_before("}"):
                self._pair(path)
        else:
            self._advance()
            while self._take("."):
                self._advance()

    def _more_before(self, closer: str) -> bool:
        while self._take(",") or self._take("\n"):
            pass
        return bool(self._token) and not self._take(closer)
