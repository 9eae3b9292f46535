"""What marshmallow says of a field, in the reader's language."""

from collections.abc import Iterator
from typing import Any, Self

from marshmallow import Schema, fields

from languages import N_, _

MARSHMALLOW_MESSAGES = (
    N_("Missing data for required field."),
    N_("Field may not be null."),
    N_("Unknown field."),
    N_("Invalid input type."),
    N_("Not a valid boolean."),
    N_("Not a valid integer."),
    N_("Not a valid list."),
    N_("Not a valid mapping type."),
    N_("Not a valid number."),
    N_("Not a valid string."),
    N_("Number too large."),
    N_("Special numeric values (nan or infinity) are not permitted."),
    N_("Must be equal to {other}."),
    N_("Must be one of: {choices}."),
    N_("Must be greater than or equal to {min} and less than or equal to {max}."),
    N_("Length must be between {min} and {max}."),
    N_("Shorter than minimum length {min}."),
    N_("Longer than maximum length {max}."),
)
"""Those of its own messages that the forms can give. Listing them puts them in the catalogue."""

_NOT_A_TIME = N_("Not a valid datetime.")
"""marshmallow would fill in the English word."""
_VALIDATORS_MESSAGES = ("error", "message_all", "message_equal", "message_max", "message_min")


class Complaint(str):
    """A marked message. It is translated when marshmallow fills in its parts, beside these."""

    _parts: dict[str, object]

    def __new__(cls, text: str, **parts: object) -> Self:
        complaint = super().__new__(cls, text)
        complaint._parts = parts
        return complaint

    def format(self, *args: object, **parts: object) -> str:
        return _(str(self), **self._parts, **parts)


def translate_complaints(schema: Schema) -> None:
    """Make each message of the schema, its fields and their validators a `Complaint`."""
    schema.error_messages = {key: _complaint(text) for key, text in schema.error_messages.items()}
    for field in schema.fields.values():
        _translate_field(field)


def faults_in(messages: Any, path: tuple[str, ...] = ()) -> Iterator[str]:
    """A line for each field that a `ValidationError` names."""
    if isinstance(messages, dict):
        for key, inner in messages.items():
            yield from faults_in(inner, path if key == "_schema" else (*path, str(key)))
    else:
        # A schema's own messages have no parts, so marshmallow passes them on as they are.
        texts = (one.format() if isinstance(one, Complaint) else str(one) for one in messages)
        yield f"{'.'.join(path) or 'body'}: {' '.join(texts)}"


def _translate_field(field: fields.Field[Any]) -> None:
    field.error_messages = {key: _complaint(text) for key, text in field.error_messages.items()}
    if isinstance(field, fields.DateTime):
        field.error_messages["invalid"] = Complaint(_NOT_A_TIME)
    if isinstance(field, fields.List):
        _translate_field(field.inner)
    for validator in field.validators:
        for name in _VALIDATORS_MESSAGES:
            if text := getattr(validator, name, None):
                setattr(validator, name, _complaint(text))


def _complaint(text: Any) -> Complaint:
    return text if isinstance(text, Complaint) else Complaint(text)
