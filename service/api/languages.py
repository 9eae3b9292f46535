"""The languages on offer."""

from msgspec import Struct

from service.http.calls import Call
from service.http.routing import Routes
from stores.read_model import Page

routes = Routes("Games")


class LanguageName(Struct):
    """`tag` is for `?lang=` and Accept-Language. `name` is what its speakers call it."""

    tag: str
    name: str


@routes.get("/v1/languages")
def list_languages(call: Call) -> Page[LanguageName]:
    """List the languages in which the service has texts."""
    offered = call.services.languages.offered.values()
    return Page([LanguageName(language.tag, language.name) for language in offered], None)
