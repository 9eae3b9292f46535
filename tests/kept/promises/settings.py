"""The settings, by their environment variables, and what a later release has lost of them."""

import msgspec

from tests.kept.promises import spec


def take():
    from service.settings import PREFIX, Settings

    return described(Settings, PREFIX)


def described(kind, prefix):
    """As the schema of an object that the operator sends."""
    fields = msgspec.structs.fields(kind)
    return {
        "properties": {
            prefix + field.name.upper(): spec.bare(
                msgspec.json.schema(field.type, schema_hook=lambda _: {"type": "string"})
            )
            for field in fields
        },
        "required": [prefix + field.name.upper() for field in fields if field.required],
    }


def losses(then, now):
    return spec.Shapes({}, {}, sent=True).losses("settings", then, now)
