"""Python names and their arguments, as words that can be kept in a file."""

import inspect
from pkgutil import resolve_name


def arguments_of(thing):
    """ "name" must be given and "name=" may be; "*name" can only be named."""
    is_ours = str(getattr(thing, "__module__", "")).partition(".")[0] in {"cli", "device", "hw"}
    if not (is_ours and (inspect.isfunction(thing) or inspect.isclass(thing))):
        return []
    try:
        parameters = inspect.signature(thing).parameters.values()
    except ValueError:  # an exception with no __init__ of its own
        return []
    return [
        "*" * (each.kind == each.KEYWORD_ONLY) + each.name + "=" * (each.default is not each.empty)
        for each in parameters
    ]


def describe(path):
    """A name, and for a class each of its public members."""
    thing = resolve_name(path)
    found = {path: arguments_of(thing)}
    for name in vars(thing) if inspect.isclass(thing) else ():
        if not name.startswith("_"):
            found[f"{path}.{name}"] = arguments_of(getattr(thing, name))
    return found
