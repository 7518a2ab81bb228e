"""The codes, and which token has which rights."""

import hashlib
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from device.games.players import Actor, PlayerId
from device.store.store import Store

# No vowels, so no words; nothing that the OLED's font lets one mistake for something else.
_CODE_LETTERS = "CDFHJKMNPRTVWXY34679"
TABLE_CODE_LENGTH = 5
KEEPER_CODE_LENGTH = 8


def new_code(length: int) -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(length))


@lru_cache(64)  # a command looks its token up several times
def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def renew_codes(store: Store) -> None:
    store.meta.put("codes", [new_code(TABLE_CODE_LENGTH), new_code(KEEPER_CODE_LENGTH)])


@dataclass(frozen=True)
class Seating:
    code: str = field(repr=False)
    keeper_code: str = field(repr=False)
    sign_ins: Mapping[str, Actor] = field(repr=False)

    @classmethod
    def load(cls, store: Store) -> "Seating":
        code, keeper_code = store.meta.get("codes")
        return cls(code, keeper_code, store.sign_ins.all())

    def actor_for(self, token: str) -> Actor | None:
        return self.sign_ins.get(hashed(token))

    @cached_property
    def _taken(self) -> frozenset[PlayerId | None]:
        return frozenset(actor.seat for actor in self.sign_ins.values())

    def holders_of(self, seat: PlayerId) -> set[str]:
        """Their tokens' hashes."""
        return {token for token, actor in self.sign_ins.items() if actor.seat == seat}

    def is_taken(self, seat: PlayerId) -> bool:
        return seat in self._taken
