"""The web client's catalogue, in the form that `ui/language.js` reads."""

from functools import cache

import msgspec
from flask import Blueprint, Response

from languages import WEB, Language, current_language
from service.http.headers import WEB_TEXTS
from service.http.routing import JSON, revalidated

blueprint = Blueprint("web_texts", __name__)


@blueprint.get(WEB_TEXTS)
def send_texts() -> Response:
    return revalidated(Response(_encoded(current_language()), content_type=JSON))


@cache
def _encoded(language: Language) -> bytes:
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
