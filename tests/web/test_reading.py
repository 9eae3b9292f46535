"""The rig that reads Spanish pages finds what is planted in one."""

from tests.rig.browser import PHONE
from tests.rig.reading import faults_in

PAGE = """<html lang="es"><title>Sobremesa</title>
<p>Hace 2 días, <bdi>Host</bdi> <span lang="en">English</span></p>
<p>Waiting</p> <button aria-label="Close">Tapas</button>
<p style="width: 30px; overflow: hidden; white-space: nowrap">Zumo tinto</p>
<p style="width: 30px; background: red">Gazpacho</p>
<p style="width: 30px; overflow-wrap: anywhere">Salmorejo</p>
<p style="width: 30px; overflow: auto">Berenjenas</p>
<p style="width: 1px; height: 1px; overflow: hidden">Boquerones</p>
<select style="width: 60px"><option>Albóndigas caseras</option></select>
"""


def test_english_and_text_that_is_cut_off_are_found(browser):
    with browser.new_page(viewport=PHONE) as page:
        page.set_content(PAGE)
        assert faults_in(page, names=["Host"]) == [
            "Albóndigas caseras: longer than its field",
            "Close: English (close)",
            "Gazpacho: spills out of its box",
            'Salmorejo: "Salmorejo" is broken in two',
            "Waiting: English (waiting)",
            "Zumo tinto: clipped",
        ]
