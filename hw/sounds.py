"""The buzzer's sounds, as notes of (hertz, milliseconds). No sound starts with another."""

SOUNDS: dict[str, tuple[tuple[int, int], ...]] = {
    "click": ((2093, 12),),
    "tap": ((1760, 35),),
    "ok": ((1319, 45), (1976, 70)),
    "error": ((330, 120), (262, 220)),
    "alert": ((1568, 90), (1175, 90), (1568, 90)),
    "tick": ((880, 60),),
    "go": ((1397, 350),),
    "roll": ((659, 25), (988, 25), (740, 25), (1109, 60)),
    "win": ((1047, 110), (1319, 110), (1568, 110), (2093, 320)),
}
