"""Numbers as each language writes them. The catalogs hold the separators."""

from device.common.messages import Term


def decimal(number: float, places: int = 1) -> str:
    whole, _, fraction = f"{number:.{places}f}".replace("-", "−").partition(".")
    return Term("number", "{whole}.{fraction}", whole=whole, fraction=fraction)


def thousands(number: int) -> str:
    """For a limit, which is never negative."""
    if number < 1000:
        return str(number)
    above, rest = divmod(number, 1000)
    return Term("number", "{thousands},{rest}", thousands=thousands(above), rest=str(rest).zfill(3))


def percent(share: float) -> str:
    return Term("number", "{number}%", number=round(100 * share))
