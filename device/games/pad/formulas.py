"""A pad's arithmetic. A formula has no loops, text or powers, so its length bounds its work."""

import ast
import math
import operator
import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from simpleeval import SimpleEval

from device.common.messages import Joined, Message
from device.games.refusal import Refusal, suggestion
from device.games.text import fold, listing, quoted

LONGEST = 300
LARGEST = 999_999_999
DEEPEST = 30

Number = int | Fraction
Values = Mapping[str, int | tuple[int, ...]]

_TYPED_SIGNS = str.maketrans(
    {"×": "*", "·": "*", "÷": "/", "−": "-", "–": "-", "≥": ">=", "≤": "<=", "≠": "!="}
)
_SIGNS = frozenset(" +-*/%()<>=!,")
_WORD = re.compile(r"[^\s+\-*/%()<>=!,]+")
_DIVISIONS = (ast.Div, ast.FloorDiv, ast.Mod)
_TOO_DEEP = Message("The formula has too many steps, one inside another.")


class BadFormula(Refusal):
    """`text` is that of a Formula which was read, but fails on some numbers."""

    def __init__(self, message: str, text: str = "") -> None:
        super().__init__("bad_formula", message)
        self.text = text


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
    divisors: frozenset[str]  # the names in whatever it divides by

    def __call__(self, values: Values) -> int:
        """A fraction is rounded down, and a comparison is 1 or 0."""
        _values.set(values)
        try:
            result: Number = _EVALUATOR.eval(self.text, self.tree)
            if -LARGEST <= result <= LARGEST:
                return math.floor(result)
        except ZeroDivisionError:
            why = Message(
                "With these numbers, {formula} divides by zero.", formula=quoted(self.text)
            )
            raise BadFormula(why, self.text) from None
        except OverflowError:
            pass
        raise BadFormula(
            Message(
                "With these numbers, {formula} goes past {largest}, which is too large.",
                formula=quoted(self.text),
                largest=LARGEST,
            ),
            self.text,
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
    plain = _plain(text)
    try:
        tree = ast.parse(plain, mode="eval").body
    except (MemoryError, RecursionError):  # the parser's words for too many brackets
        raise BadFormula(_TOO_DEEP) from None
    except SyntaxError as error:
        raise BadFormula(_unreadable(plain, error.offset)) from None
    _check(tree, plain, numbers, lists, DEEPEST)
    divisors = [
        each.right
        for each in ast.walk(tree)
        if isinstance(each, ast.BinOp) and isinstance(each.op, _DIVISIONS)
    ]
    if any(isinstance(each, ast.Constant) and not each.value for each in divisors):
        raise BadFormula(Message("The formula {formula} divides by zero.", formula=quoted(plain)))
    return Formula(plain, tree, _names_in(tree), _names_in(*divisors))


def renamed(text: str, names: Mapping[str, str]) -> str:
    """As it was typed, but for these names. It need not be a formula that can be read."""
    pieces = re.split(f"([{''.join(map(chr, _TYPED_SIGNS))}])", text)
    return "".join(_WORD.sub(lambda w: names.get(fold(w[0]), w[0]), each) for each in pieces)


def _names_in(*trees: ast.expr) -> frozenset[str]:
    used = {each.id for tree in trees for each in ast.walk(tree) if isinstance(each, ast.Name)}
    return frozenset(used - FUNCTIONS.keys())


def _plain(text: str) -> str:
    """With the signs that a phone's keyboard offers, and its capitals, made ordinary."""
    text = " ".join(text.translate(_TYPED_SIGNS).split())
    # Before folding, which would read 2² as 22.
    for each in text:
        if unicodedata.normalize("NFKC", each) not in _SIGNS and not f"a{each}".isidentifier():
            raise BadFormula(
                Message(
                    "A formula cannot have {stray}. "
                    "Use names, whole numbers, + - * / and brackets.",
                    stray=quoted(each),
                )
            )
    plain = fold(text)
    for word in _WORD.findall(plain):
        if word[0].isdigit() and not re.fullmatch("0|[1-9][0-9]*", word):
            raise BadFormula(
                Message(
                    "{word} is neither a name nor a plain whole number. Write * to multiply.",
                    word=quoted(word),
                )
            )
    return plain


def _unreadable(text: str, offset: int | None) -> Message:
    if not text:
        return Message("The formula is empty.")
    if text.count("(") != text.count(")"):
        return Message("The brackets in {formula} do not match.", formula=quoted(text))
    if not offset or offset > len(text):
        return Message("The formula {formula} is not finished.", formula=quoted(text))
    if " x " in text:
        return Message("Write * to multiply, in place of x.")
    return Message(
        "The formula cannot be read from {rest} on. Write * to multiply and == to compare, "
        "and give each if an else.",
        rest=quoted(text[offset - 1 :]),
    )


def _check(
    node: ast.AST, text: str, numbers: Collection[str], lists: Collection[str], depth: int
) -> None:
    if not depth:
        raise BadFormula(_TOO_DEEP)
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
    part = ast.get_source_segment(text, node) or text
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
