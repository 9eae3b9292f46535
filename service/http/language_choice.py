"""Which language a request asks for."""

from functools import lru_cache
from urllib.parse import parse_qsl
from wsgiref.types import WSGIEnvironment

from werkzeug.http import parse_accept_header

from languages import Language
from languages.offer import Languages

_MOST_READ = 200
"""Of Accept-Language. Browsers put the most wanted first."""


def language_of(environ: WSGIEnvironment, languages: Languages) -> Language:
    """`?lang=` outranks Accept-Language. One that is not offered is passed over."""
    query, accepted = environ.get("QUERY_STRING", ""), environ.get("HTTP_ACCEPT_LANGUAGE", "")
    named = dict(parse_qsl(query)).get("lang", "") if "lang=" in query else ""
    if len(accepted) > _MOST_READ:
        # A wish that lost its `q` in the cut would outrank the others.
        accepted = accepted[: _MOST_READ + 1].rpartition(",")[0]
    return _chosen(languages, named[:_MOST_READ], accepted)


@lru_cache(maxsize=1024)
def _chosen(languages: Languages, named: str, accepted: str) -> Language:
    ranked = sorted(parse_accept_header(accepted), key=lambda wish: -wish[1])
    return languages.choose([named, *(tag for tag, quality in ranked if quality > 0)])
