"""The phones that journeys are played on, in both engines."""

from PIL import Image

from tests.support.fingers import SIZE
from tests.support.tables import play
from tests.support.waiting import until

MIDDLE = """selector => {
  const box = document.querySelector(selector).getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}"""
LOOKS = "async () => [innerWidth, innerHeight, document.visibilityState, isSecureContext]"
VIEW = "async () => (await fetch('/api/view')).text()"
LISTEN = """() => new Promise(resolve => {
  const source = new EventSource("/api/stream");
  source.addEventListener("view", ({ data }) => resolve(window.heard = data));
})"""


def test_three_phones_are_worked_side_by_side(open_phone, table, tmp_path):
    ann, bo, cy = phones = [open_phone("/join") for _ in range(3)]
    for phone in phones:
        assert phone.evaluate(LOOKS) == [*SIZE, "visible", False]
        phone.touch(*phone.evaluate(MIDDLE, "[name=code]"))

    ann.type(table.snapshot.table_state.seating.keeper_code)
    bo.type("wrong\n")
    cy.type("Zoë 7!")
    ann.tap("Join")
    until(lambda: ann.evaluate("() => location.pathname") == "/")
    until(lambda: bo.evaluate("() => document.body?.innerText.includes(`not this table's code`)"))
    assert cy.evaluate("() => document.activeElement.value") == "Zoë 7!"
    assert ann.evaluate(VIEW) != bo.evaluate(VIEW) == cy.evaluate(VIEW)  # only Ann is signed in

    cy.screenshot(tmp_path / "join.png")
    with Image.open(tmp_path / "join.png") as picture:
        assert picture.size == SIZE
        assert picture.entropy() > 2

    for phone in phones:
        phone.goto("/join")
        phone.evaluate(LISTEN)
    play(table, "new commotion Ann Bo Cyril")
    until(lambda: all("Cyril" in phone.evaluate("() => heard") for phone in phones))
