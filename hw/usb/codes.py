"""Numbers from the kernel's input-event-codes.h. They name places on a keyboard, not letters."""

BUS_USB = 0x03
EV_SYN, EV_KEY = 0x00, 0x01
SYN_REPORT, SYN_DROPPED = 0, 3
UP, DOWN = 0, 1  # a key's value; 2 is the kernel's own repeat
ENTER, KEYPAD_ENTER, NUM_LOCK = 28, 96, 69
ALTS = (56, 100)
SHIFTS = (42, 54)


def _row(first: int, keys: str) -> dict[int, str]:
    return dict(enumerate(keys, first))


MAIN_KEYS = {
    **_row(2, "1234567890-"),
    **_row(16, "QWERTYUIOP"),
    **_row(30, "ASDFGHJKL:"),
    **_row(44, "ZXCVBNM"),
    14: "\b",
    ENTER: "\n",
    51: ",",
    52: ".",
    57: " ",
}
KEYPAD_KEYS = {**_row(71, "789-456+1230."), 55: "*", 98: "/", KEYPAD_ENTER: "\n", 14: "\b"}
KEYS = MAIN_KEYS | KEYPAD_KEYS
