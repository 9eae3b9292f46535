"""Every marked text has its Spanish, with the same parts, and no entry is left over."""

import pytest

from languages import Language
from languages.catalogue import key_of
from service.texts import installed_languages, texts_of


@pytest.mark.parametrize("domain", installed_languages().domains, ids=lambda domain: domain.name)
def test_the_catalogue_has_just_the_texts_that_are_marked(domain):
    spanish = Language("es").catalogue(domain)
    marked = {key_of(text) for text in texts_of(domain) if text.id}
    assert spanish.faults == []
    assert marked
    assert marked == {*spanish.texts, *spanish.plurals}, "run: sobremesa translate es --in-source"
