"""A pad's arithmetic. A formula has no loops, text or powers, so its length bounds its work."""

import ast
import math
import operator
import re
from collections.abc import Callable, Collection, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from simpleeval import SimpleEval

from device.common.messages import Joined, Message
from device.games.refusal import Refusal, suggestion
from device.games.text import listing, quoted

LONGEST = 300
LARGEST = 999_999_999
DEEPEST = 30

Number = int | Fraction
Values = Mapping[str, int | tuple[int, ...]]

_TYPED_SIGNS = str.maketrans({"×": "*", "·": "*", "÷": "/", "−": "-", "–": "-"})
_STRAY = re.compile(r"[^\w\s+\-*/%()<>=!,]|\d[^\W\d]")


class BadFormula(Refusal):
    def __init__(self, message: str) -> None:
        super().__init__("bad_formula", message)


def _bounded(operation: Callable[[Number, Number], Number]) -> Callable[[Number, Number], Number]:
    def checked(left: Number, right: Number) -> Number:
        result = operation(left, right)
        if abs(result.numerator) > LARGEST or result.denominator > LARGEST:
            raise OverflowError
        return result

    return checked


def _spread(given: tuple[Number | tuple[int, ...], ...]) -> list[Number]:
    return [each for part in given for each in (part if isinstance(part, tuple) else (part,))]


_OPERATORS: dict[type[ast.AST], Callable[..., object]] = {
    ast.Add: _bounded(operator.add),
    ast.Sub: _bounded(operator.sub),
    ast.Mult: _bounded(operator.mul),
    ast.Div: _bounded(Fraction),
    ast.FloorDiv: _bounded(operator.floordiv),
    ast.Mod: _bounded(operator.mod),
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Not: operator.not_,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_OF_LISTS: dict[str, Callable[..., Number]] = {
    "sum": lambda *given: sum(_spread(given)),
    "min": lambda *given: min(_spread(given), default=0),
    "max": lambda *given: max(_spread(given), default=0),
    "count": lambda *given: sum(map(bool, _spread(given))),
}
FUNCTIONS = {**_OF_LISTS, "abs": abs}
_PARTS = (*_OPERATORS, ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.And, ast.Or, ast.Compare, ast.IfExp)

# One evaluator serves every thread, since making one swaps the process's warning filters.
_values: ContextVar[Values] = ContextVar("values")
_EVALUATOR = SimpleEval(_OPERATORS, FUNCTIONS, lambda node: _values.get()[node.id])


@dataclass(frozen=True)
class Formula:
    text: str
    tree: ast.expr
    names: frozenset[str]

    def __call__(self, values: Values) -> int:
        """A fraction is rounded down, and a comparison is 1 or 0."""
        _values.set(values)
        try:
            result: Number = _EVALUATOR.eval(self.text, self.tree)
            if -LARGEST <= result <= LARGEST:
                return math.floor(result)
        except ZeroDivisionError:
            raise BadFormula(
                Message("With these numbers, {formula} divides by zero.", formula=quoted(self.text))
            ) from None
        except OverflowError:
            pass
        raise BadFormula(
            Message(
                "With these numbers, {formula} goes past {largest}, which is too large.",
                formula=quoted(self.text),
                largest=LARGEST,
            )
        )


@lru_cache(maxsize=512)
def formula(text: str, numbers: frozenset[str], lists: frozenset[str] = frozenset()) -> Formula:
    """Read one that may use these names."""
    if len(text) > LONGEST:
        raise BadFormula(
            Message(
                "A formula may have {most} characters, and this has {length}.",
                most=LONGEST,
                length=len(text),
            )
        )
    plain = " ".join(text.translate(_TYPED_SIGNS).split())
    if stray := _STRAY.search(plain):
        raise BadFormula(
            Message(
                "A formula cannot have {stray}. Use names, whole numbers, + - * / and brackets.",
                stray=quoted(stray[0]),
            )
        )
    try:
        tree = ast.parse(plain, mode="eval").body
    except (SyntaxError, MemoryError) as error:  # the parser's word for too many brackets
        raise BadFormula(_unreadable(plain, getattr(error, "offset", None))) from None
    _check(tree, plain, numbers, lists, DEEPEST)
    used = {each.id for each in ast.walk(tree) if isinstance(each, ast.Name)}
    return Formula(plain, tree, frozenset(used - FUNCTIONS.keys()))


def _unreadable(text: str, offset: int | None) -> Message:
    if not text:
        return Message("The formula is empty.")
    if text.count("(") != text.count(")"):
        return Message("The brackets in {formula} do not match.", formula=quoted(text))
    if not offset or offset > len(text):
        return Message("The formula {formula} is not finished.", formula=quoted(text))
    return Message(
        "The formula cannot be read from {rest} on. Write * to multiply and == to compare, "
        "and give each if an else.",
        rest=quoted(text[offset - 1 :]),
    )


def _check(
    node: ast.AST, text: str, numbers: Collection[str], lists: Collection[str], depth: int
) -> None:
    if not depth:
        raise BadFormula(Message("The formula has too many steps, one inside another."))
    inner = list(ast.iter_child_nodes(node))
    match node:
        case ast.Constant(value=int(value)):
            if value > LARGEST:
                raise BadFormula(Message("A formula's numbers can go up to {most}.", most=LARGEST))
        case ast.Name(id=name):
            return _check_name(name, numbers, lists)
        case ast.Call(func=ast.Name(id="abs"), args=[only], keywords=[]):
            inner = [only]
        case ast.Call(func=ast.Name(id=name), args=[_, *_] as given, keywords=[]) if (
            name in _OF_LISTS
        ):
            inner = [each for each in given if getattr(each, "id", None) not in lists]
        case _ if not isinstance(node, _PARTS):
            raise BadFormula(_not_allowed(node, text))
    for each in inner:
        _check(each, text, numbers, lists, depth - 1)
    return None


def _not_allowed(node: ast.AST, text: str) -> Message:
    part = ast.unparse(node) if isinstance(node, ast.expr) else text
    return Message(
        "A formula cannot work out {part}. It has + - * / // %, comparisons, if and else, "
        "and the functions {functions}.",
        part=quoted(part),
        functions=listing(FUNCTIONS),
    )


def _check_name(name: str, numbers: Collection[str], lists: Collection[str]) -> None:
    if name in lists:
        raise BadFormula(
            Message("{name} is several numbers. Put it inside sum, min, max or count.", name=name)
        )
    if name not in numbers:
        unknown = Message("The formula does not know {name}.", name=quoted(name))
        known = Message("It can use {names}.", names=listing(sorted(numbers)))
        raise BadFormula(Joined([unknown, suggestion(name, [*numbers, *lists]) or known]))
