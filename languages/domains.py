"""Mark a text, and get it in the current language."""

from pathlib import Path

from languages.catalogue import in_context
from languages.language import current_language


class Domain:
    """The texts of one package. Its translations are in `catalogues/LANGUAGE/NAME.po` there.

    A text's named parts, such as `{card}`, are filled in from the keywords.
    """

    def __init__(self, name: str, package: Path) -> None:
        self.name, self.package = name, package
        self.folder = package / "catalogues"

    def gettext(self, text: str, /, **parts: object) -> str:
        text = current_language().catalogue(self).texts.get(text, text)
        return text.format_map(parts) if parts else text

    def pgettext(self, context: str, text: str, /, **parts: object) -> str:
        """For a text that has another meaning elsewhere."""
        text = current_language().catalogue(self).texts.get(in_context(context, text), text)
        return text.format_map(parts) if parts else text

    def ngettext(self, one: str, many: str, count: float, /, **parts: object) -> str:
        """The form that suits `count`, which is also the part `{count}` unless that is given."""
        plural = current_language().catalogue(self).plurals.get(f"{one}\0{many}")
        text = plural.form(count) if plural else one if count == 1 else many
        return text.format_map({"count": count, **parts})


def N_(text: str) -> str:
    """Mark a constant, which stays English until it is passed to `gettext`."""
    return text
