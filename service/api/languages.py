"""The languages on offer."""

from msgspec import Struct

from service.http.calls import Call
from service.http.routing import Routes

routes = Routes("Games")


class LanguageName(Struct):
    """`tag` is for `?lang=` and Accept-Language. `name` is what its speakers call it."""

    tag: str
    name: str


class LanguageList(Struct):
    items: list[LanguageName]


@routes.get("/v1/languages")
def list_languages(call: Call) -> LanguageList:
    """List the languages in which the service has texts."""
    offered = call.services.languages.offered.values()
    return LanguageList([LanguageName(language.tag, language.name) for language in offered])
