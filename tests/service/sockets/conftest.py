import pytest

from tests.rig.sockets import Socket


@pytest.fixture
def open_socket():
    opened = []

    def open(api, **more):
        opened.append(Socket(api, **more))
        return opened[-1]

    yield open
    for socket in opened:
        socket.close()


@pytest.fixture
def pair(local):
    """Ana, who is asked, Bo, and their table."""
    ana, bo = local.players("Ana", "Bo")
    table = ana.open("me", "open", game="bambam", options={"first_seat": 0, "modules": []})
    bo.sit(table)
    return ana, bo, ana.look(table)
