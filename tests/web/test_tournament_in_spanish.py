"""Tournaments are hosted and played in Spanish on phones, with no English and nothing cut off."""

import itertools

import pytest
from playwright.sync_api import expect

from tests.rig.browser import DESKTOP, PHONE
from tests.rig.reading import check_reading
from tests.web.playing import click_to_the_end

ANA, BEA, CIRO, DORA = "Ana García", "Beatriz Olmo", "Ciro Núñez", "Dora Quesada"
ROSTER = f"Nombre;Peña\n{ANA};Norte\n{BEA};Sur\n{CIRO};Sur\n{DORA};Sur\n"
_PICTURES = itertools.count()


def test_a_league_night_with_real_cards(visit):
    host, ana, bea = (visit(name, viewport=PHONE, locale="es") for name in ("Hugo", None, None))
    page = host.open("/tournaments")
    press(host, "Crear una liga", role="link")
    page.get_by_label("Nombre", exact=True).fill("Liga de invierno")
    press(host, "Crear la liga")
    press(host, "Organizar el próximo torneo", role="link")
    page.get_by_label("Presencial").check()
    fill_in_the_plan(host)
    page.get_by_label("Tiempo por ronda").fill("45")
    page.get_by_role("checkbox", name="Confirmación de asistencia").check()
    press(host, "Crear el torneo")
    enter_the_roster(host)

    press(host, "Enlaces de acceso", role="link")
    links = [page.get_by_label(f"Enlace para {name}").input_value() for name in (ANA, BEA)]
    press(host, "Volver al torneo", role="link")
    for phone, link in zip((ana, bea), links, strict=True):
        phone.open(link)
        press(phone, "Sí, ocupar mi plaza", "Confirmar asistencia")
    press(host, "Confirmar a varios")
    page.get_by_role("dialog").get_by_label(CIRO).check()
    press(host, "Confirmar asistencia")
    press(host, "Vista previa", "Cambiar dos asientos", "Cancelar", "Cerrar")
    press(
        host, "Empezar", "Empezar la ronda 1", "Pausar el cronómetro", "Añadir tiempo", "Cancelar"
    )
    press(host, "Más", "Ceder", "Cancelar", "Jueces", "Cancelar")
    press(host, "Mesas", "Decidir sobre la mesa 1", "Anotar incomparecencia", "Cancelar")

    press(ana, "Comunicar el resultado")
    report(ana, {ANA: 21, BEA: 12, CIRO: 7})
    press(bea, "Impugnar")
    report(bea, {BEA: 22})
    expect(page.get_by_text("El resultado de la mesa 1 de la ronda 1 está impug")).to_be_visible()
    room = visit(viewport=DESKTOP, locale="es")
    room.open(page.url.partition("?")[0] + "/projector")
    read(room)
    press(host, "Resolver la mesa 1", "Guardar el resultado")

    press(host, "Participantes", f"Gestionar a {CIRO}", "Sancionar")
    page.get_by_label("Puntos que se restan").fill("0.5")
    page.get_by_label("Motivo").fill("Llegó tarde")
    press(host, "Aplicar la sanción", "Decisiones")
    expect(page.get_by_text(f"{CIRO} perdió 0,5 puntos")).to_be_visible()
    read(host)
    expect(bea.page.get_by_role("heading", name="¡Has ganado el torneo!")).to_be_visible()
    press(bea, "Clasificación", "Cómo se desempata", "Cerrar")
    read(room)
    press(host, "Liga", role="link")
    press(host, ANA, "Unir", "Cancelar")
    host.open("/tournaments")
    expect(page.get_by_role("heading", name="Tus ligas")).to_be_visible()


@pytest.mark.long
def test_a_tournament_online_from_its_form_to_the_check_of_its_record(visit):
    host, ana = (visit(name, viewport=PHONE, locale="es") for name in ("Hugo", ANA))
    page = host.open("/tournaments/new")
    page.get_by_label("Tapas").check()
    fill_in_the_plan(host)
    page.locator("[name=clock]").select_option("")
    page.locator("[name='option card_set']").select_option("short-tapas")
    press(host, "Crear el torneo", "Añadir bots")
    page.get_by_label("Cuántos").fill("2")
    press(host, "Añadir")
    address = page.url
    ana.open(address)
    press(ana, "Inscribirme")
    press(host, f"Gestionar a {ANA}", "Evitar que coincida", "Cancelar", "Compartir", "Cerrar")
    press(host, "Empezar", "Empezar la ronda 1", "Mesas", "Decidir sobre la mesa 1")
    press(host, "Terminar la partida", "Cancelar")

    press(ana, "Ir a mi mesa", role="link")
    expect(ana.page.locator(".prompt.mine")).to_be_visible()
    read(ana)
    click_to_the_end(ana)
    ana.page.locator(".fairness summary").click()
    read(ana)

    ana.open(address)
    expect(ana.page.get_by_text("Gracias por jugar")).to_be_visible()
    with ana.page.expect_download() as saved:
        press(ana, "Descargar el acta")
    ana.open("/check")
    ana.page.get_by_label("Acta", exact=True).set_input_files(saved.value.path())
    press(ana, "Comprobar el acta")
    expect(ana.page.get_by_text("La cadena del registro está intacta")).to_be_visible()
    read(ana)


def fill_in_the_plan(host):
    host.page.get_by_label("Nombre", exact=True).fill("Noche de club")
    host.page.get_by_label("Rondas", exact=True).fill("1")
    for folded in host.page.locator(".folded > summary").all():
        folded.click()


def enter_the_roster(host):
    def upload(text):
        file = {"name": "club.csv", "mimeType": "text/csv", "buffer": text.encode()}
        host.page.get_by_label("Archivo con la lista").set_input_files(file)

    host.allow("status of 422.*/roster")
    press(host, "Subir una lista")
    upload("Equipo;Pareja\nSol Pons;Luz Mora\nPaz Rey;Leo Gil\n")
    expect(host.page.locator(".roster-preview")).to_contain_text("Elige abajo cómo leer el archivo")
    expect(host.page.locator(".roster-preview")).not_to_contain_text("name_columns")
    read(host)
    upload(ROSTER)
    expect(host.page.get_by_text("Se añadirían 4 participantes")).to_be_visible()
    press(host, "Inscribir a todos")


def report(visitor, scores):
    for name, score in scores.items():
        visitor.page.get_by_label(f"Tanteo de {name}").fill(str(score))
    press(visitor, "Enviar el resultado")


def press(visitor, *names, role="button"):
    """Read the page that has each control, and then press it."""
    for name in names:
        control = visitor.page.locator("main, dialog").get_by_role(role, name=name, exact=True).last
        expect(control).to_be_enabled()
        read(visitor)
        control.click()


def read(visitor):
    names = [ANA, "Hugo"]
    if visitor.page.url.endswith("#/tournaments"):  # It lists what other tests have named.
        lists = "/v1/tournaments", "/v1/leagues"
        names += [one["name"] for path in lists for one in visitor.api.items(path)]
    check_reading(visitor.page, names, f"tournament-{next(_PICTURES):02}")
