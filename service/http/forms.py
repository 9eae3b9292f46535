"""Declare a body or a query once: marshmallow checks it, and the handler gets typed values.

class NewPlayer(Form):
    name = required(fields.String())           # str
    motto = optional(fields.String())          # str | None
    outside_bot = default(Flag(), False)       # bool
"""

from typing import Any, ClassVar, Generic, Self, TypeVar

import msgspec
from marshmallow import EXCLUDE, RAISE, Schema, ValidationError, fields

from languages import _
from service.http.complaints import faults_in, translate_complaints
from service.http.problems import InvalidRequest

T = TypeVar("T")
F = TypeVar("F", bound="Form")


class Input(Generic[T]):
    """One field of a form."""

    def __init__(self, field: fields.Field[Any]) -> None:
        self.field = field

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, form: "Form", owner: type) -> T:
        value: T = form.loaded.get(self._name)  # type: ignore[assignment]
        return value


def required(field: fields.Field[T]) -> Input[T]:
    field.required = True
    return Input(field)


def optional(field: fields.Field[T]) -> Input[T | None]:
    """None if it is left out.

    A field that is added to a released body must be optional. The loaded body is an
    Idempotency-Key's fingerprint, so a new default would fail a retry that spans an upgrade.
    """
    return Input(field)


def nullable(field: fields.Field[T]) -> Input[T | None]:
    """None if it is left out or null."""
    field.load_default, field.allow_none = None, True
    return Input(field)


def default(field: fields.Field[T], value: T) -> Input[T]:
    field.load_default = value
    return Input(field)


class Form:
    """A JSON body. Its name and docstring go into the spec, and an unknown field is refused."""

    schema: ClassVar[Schema]
    unknown: ClassVar[Any] = RAISE
    exclusive: ClassVar[tuple[str, ...]] = ()
    """Fields of which at most one may be sent."""

    def __init_subclass__(cls) -> None:
        members = {name: one for base in reversed(cls.__mro__) for name, one in vars(base).items()}
        declared = {name: one.field for name, one in members.items() if isinstance(one, Input)}
        meta = type("Meta", (), {"unknown": cls.unknown, "register": False})
        cls.schema = type(
            cls.__name__, (Schema,), declared | {"Meta": meta, "__doc__": cls.__doc__}
        )()
        translate_complaints(cls.schema)

    def __init__(self, loaded: dict[str, Any]) -> None:
        self.loaded = loaded

    @classmethod
    def load(cls, data: object) -> Self:
        if not isinstance(data, dict):
            raise InvalidRequest(_("the body must be a JSON object"))
        if len(sent := [name for name in cls.exclusive if name in data]) > 1:
            raise InvalidRequest(_("send only one of: {fields}", fields=", ".join(sent)))
        try:
            return cls(cls.schema.load(data))
        except ValidationError as error:
            raise InvalidRequest(" ".join(sorted(faults_in(error.messages)))) from None

    def has(self, name: str) -> bool:
        """Tells a field that is null from one that is left out."""
        return name in self.loaded

    def as_data(self) -> Any:
        return msgspec.to_builtins(self, enc_hook=lambda form: form.loaded)


class Empty(Form):
    """A body with no fields."""


class Query(Form):
    """A query string. A parameter that is not declared is ignored."""

    unknown = EXCLUDE


def nested(form: type[F], **options: Any) -> fields.Field[F]:
    """An object inside a body."""

    class Inner(fields.Nested):
        def _deserialize(self, *args: Any, **kwargs: Any) -> F:
            return form(super()._deserialize(*args, **kwargs))

    return Inner(form.schema, **options)


def listed(item: fields.Field[T], **options: Any) -> fields.Field[list[T]]:
    """marshmallow's own type says that an item may be None, though it refuses one."""
    field: fields.Field[Any] = fields.List(item, **options)
    return field
