import re
from contextlib import suppress

import pytest

from device.games.refusal import Forbidden
from tests.support.clients import give
from tests.support.tables import play
from web.server.errors import TooOften
from web.server.throttle import FREE_GUESSES, SECONDS_A_GUESS, Throttle


@pytest.fixture(autouse=True)
def _a_game(table):
    play(table, "new commotion Ann Bo")


def join(client, code, player=None):
    return client.post("/api/join", json={"code": code, "player": player})


def viewer(client):
    return client.get("/api/view").json["viewer"]


def test_a_seat_is_given_once(clients):
    code = clients.seating.code
    token = join(clients.script(), code.lower(), "ann").json["token"]
    assert viewer(clients.script(token)) == {"keeper": False, "seat": "Ann"}
    assert join(clients.script(), code, "Ann").status_code == 409
    assert join(clients.script(), "WRONG", "Bo").status_code == 403


def test_joining_again_adds_the_role(clients):
    token = join(clients.seat("Ann"), clients.seating.keeper_code).json["token"]
    assert viewer(clients.script(token)) == {"keeper": True, "seat": "Ann"}


def test_a_scanned_link_signs_in_with_a_cookie_that_scripts_cannot_read(clients):
    phone = clients.app.test_client()
    assert phone.post("/api/seat", json={"player": "Bo"}).status_code == 401
    scanned = phone.get(f"/j/{clients.seating.code}")
    assert (scanned.status_code, scanned.location) == (303, "/")
    assert {"HttpOnly", "SameSite=Lax"} <= set(scanned.headers["Set-Cookie"].split("; "))
    assert phone.post("/api/seat", json={"player": "Bo"}).status_code == 200
    assert viewer(phone) == {"keeper": False, "seat": "Bo"}


@pytest.mark.parametrize(
    ("wanted", "onward"),
    [("/seats", "/seats"), ("//elsewhere.test", "/"), ("/\\elsewhere.test", "/"), ("/a\nb", "/")],
)
def test_a_link_leads_on_only_to_the_tables_own_pages(clients, wanted, onward):
    scanned = clients.script().get(f"/j/{clients.seating.code}", query_string={"next": wanted})
    assert scanned.location == onward


def test_guessing_is_slowed_for_the_guesser_alone(clients):
    seated, guesser = clients.seat("Ann"), clients.script()
    statuses = [join(guesser, "WRONG").status_code for _ in range(FREE_GUESSES + 1)]
    assert statuses == [403] * FREE_GUESSES + [429]
    code = clients.seating.code
    assert int(join(guesser, code).headers["Retry-After"]) > 0
    assert guesser.get(f"/j/{code}").status_code == 429
    assert guesser.post("/join", data={"code": code}).status_code == 429
    assert join(clients.script(address="192.0.2.7"), code, "Bo").status_code == 200
    assert give(seated, "go").status_code == 200


def test_guesses_are_earned_back_with_time_and_not_by_a_right_code():
    now = 0
    throttle = Throttle(lambda: now)

    def guess_wrongly():
        with suppress(Forbidden), throttle.guess("phone"):
            raise Forbidden("wrong_code", "No.")

    for _ in range(FREE_GUESSES):
        guess_wrongly()
    now = SECONDS_A_GUESS
    with throttle.guess("phone"):
        pass
    guess_wrongly()
    with pytest.raises(TooOften, match=f"{SECONDS_A_GUESS} seconds"):
        guess_wrongly()


def test_an_invitation_shares_a_seat_once(clients):
    page = clients.seat("Ann").post("/seats/invitation").text
    code = re.search(r'class="code">(\w+)<', page)[1]
    token = join(clients.script(), code).json["token"]
    assert viewer(clients.script(token))["seat"] == "Ann"
    assert join(clients.script(), code).status_code == 403
    assert clients.keeper().post("/seats/invitation").status_code == 403


def test_renewing_signs_everyone_out(clients):
    seated, old = clients.seat("Ann"), clients.seating.code
    assert give(clients.keeper(), "renew").status_code == 200
    assert give(seated, "go").status_code == 401
    assert join(clients.script(), old).status_code == 403
