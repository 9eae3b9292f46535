"""The web client's catalogue, in the form that `ui/language.js` reads."""

from functools import cache

import msgspec

from languages import WEB, Language


@cache
def catalogue_json(language: Language) -> bytes:
    catalogue = language.catalogue(WEB)
    rules = list({plural.rule: None for plural in catalogue.plurals.values()})
    plurals = {
        key: {"forms": plural.forms, "rule": rules.index(plural.rule)}
        for key, plural in catalogue.plurals.items()
    }
    return msgspec.json.encode(
        {
            "language": language.tag,
            "direction": "ltr" if language.is_english else language.locale.text_direction,
            "texts": catalogue.texts,
            "plurals": plurals,
            "rules": rules,
        }
    )
