"""The table, as every face uses it."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import AbstractContextManager, ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Self, TypeVar, cast

from device.games.players import DEVICE, SPECTATOR, TERMINAL, Actor
from device.games.protocol import Verb
from device.games.refusal import NotStored, Refusal
from device.store.folder import Folder
from device.store.recovery import UNTOLD_LOSS
from device.store.store import Store, reading
from device.table.backups import AutomaticBackups
from device.table.desks import Desk
from device.table.device_desk import DeviceDesk
from device.table.dispatch import Dispatcher
from device.table.games_desk import GamesDesk, secret_seed, wake
from device.table.imports_desk import ImportsDesk, sweep_hidden
from device.table.opening import open_store
from device.table.orders import Order
from device.table.people_desk import PeopleDesk
from device.table.seats_desk import SeatsDesk
from device.table.signing_in import sign_in
from device.table.snapshot import Reply, Snapshot
from device.table.tools.desk import ToolsDesk
from device.table.undo_desk import UndoDesk
from device.table.work import Work
from device.table.writer import Job, Writer

Result = TypeVar("Result")


class Table:
    """Opens the store in `data` as its one writer. Use it in a `with`; any thread may call it.

    `feed` waits for changes, calls listeners and takes reports of faults. `now()` is the clock
    that a view's `timer` is on.
    """

    def __init__(
        self,
        data: Path,
        *,
        desks: Sequence[Desk] = (),
        new_seed: Callable[[], bytes] = secret_seed,
        clock: Callable[[], int] | None = None,
    ) -> None:
        self.folder = Folder(data)
        own = (UndoDesk(), GamesDesk(new_seed), SeatsDesk(), PeopleDesk(), ToolsDesk())
        self._dispatcher = Dispatcher((*own, DeviceDesk(), ImportsDesk(), *desks))
        with ExitStack() as stack:
            stack.enter_context(self.folder.locked())
            opened = open_store(self.folder, self._dispatcher)
            stack.callback(opened.store.connection.close)
            met_at_start = opened.store.damage.sentences
            self.now = clock or opened.clock
            self._writer = Writer(self.folder, opened, self._dispatcher, self.now)
            self.feed = self._writer.feed
            self._backups = AutomaticBackups(self.folder, self.feed, self._writer.notices)
            stack.callback(self._backups.close)
            stack.enter_context(self.feed.listening(self._backups.consider, unseen_moves=False))
            stack.callback(self._writer.close)
            self.repairs = opened.loss  # what this start mended, or found missing
            self._writer.notices.tell(filter(None, [opened.loss, *met_at_start]))
            if opened.loss is not None:
                with suppress(NotStored):  # the next start logs it
                    self.call(partial(_log_loss, opened.loss))
            with suppress(NotStored):  # they stay hidden
                sweep_hidden(self.call)
            self._closing = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()

    def close(self) -> None:
        self._closing.close()

    @property
    def snapshot(self) -> Snapshot:
        return self.feed.latest

    @property
    def verbs(self) -> dict[str, Verb]:
        """The commands that are understood now."""
        return self._dispatcher.verbs(self.snapshot.table_state)

    def submit(
        self,
        line: str,
        actor: Actor,
        *,
        id: str | None = None,
        seen: int | None = None,
        exact: bool = False,
        token: str | None = None,
    ) -> Future[Reply]:
        """Queue a command and return at once. The future's callbacks run on the writer.

        A retry with the same `id` counts once. `seen` is the seq that the sender was looking at.
        With `exact`, any move since then makes the command stale, whatever it was aimed at.
        With the `token` that a phone showed, its retry is known even if its seat has changed.
        """
        future: Future[Reply] = Future()
        future.set_running_or_notify_cancel()  # a queued command cannot be called back
        self.queue(Order(line, actor, id, seen, exact, token), future.set_result)
        return future

    def queue(self, order: Order, answer: Callable[[Reply], object]) -> None:
        """`submit`, for a caller with its own way to wait.

        `answer` runs on the writer, so it must be quick and must not raise.
        """

        def done(outcome: object) -> None:
            answer(order.reply(self.feed.latest, outcome))

        self._writer.put(Job(order.run, order.actor, done, order.seen))

    def do(
        self,
        line: str,
        actor: Actor = TERMINAL,
        *,
        id: str | None = None,
        seen: int | None = None,
        token: str | None = None,
    ) -> Reply:
        """Give a command and wait for its reply."""
        return self.submit(line, actor, id=id, seen=seen, token=token).result()

    def call(self, job: Callable[[Work], Result], actor: Actor = DEVICE) -> Result:
        """Run `job` on the writer, all or nothing, and wait for the commit. Raises its Refusal.

        The caller has checked the actor's rights. An empty job shows that the writer is alive.
        """
        future: Future[object] = Future()
        self._writer.put(Job(job, actor, future.set_result))
        outcome = future.result()
        if isinstance(outcome, Refusal):
            raise outcome
        return cast(Result, outcome)

    def take_in(self, job: Callable[[Work], Result], actor: Actor = DEVICE) -> Result:
        """`call`, for a job that stores what came from a file. A backup follows any change."""
        seq, result = self.snapshot.seq, self.call(job, actor)
        if self.snapshot.seq > seq:
            self._backups.request()
        return result

    def join(self, code: str, player: str | None = None, *, token: str | None = None) -> str:
        """Sign a phone in, and return its token. Raises Forbidden for a wrong code."""
        return self.call(lambda work: sign_in(work, code, player, token), SPECTATOR)

    def actor_for(self, token: str) -> Actor | None:
        """A token's rights at this moment. Ask each time: seats get released."""
        return self.snapshot.table_state.seating.actor_for(token)

    def wake(self) -> None:
        """Tell the game that people are back at the table after a restart."""
        self.call(wake)

    def reading(self) -> AbstractContextManager[Store]:
        """A read-only look at the store that never holds up the writer."""
        return reading(self.folder)


def _log_loss(loss: str, work: Work) -> None:
    work.announce("recovery", loss)
    work.store.meta.put(UNTOLD_LOSS, None)
