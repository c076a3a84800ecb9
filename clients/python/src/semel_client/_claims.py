"""Running work once, under a claim."""

from __future__ import annotations

import contextlib
import inspect
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Generic, Literal, TypeVar

from ._errors import Malformed, Refused, SemelError, Unavailable
from ._transport import Transport

T = TypeVar("T")


@dataclass(frozen=True)
class Grant:
    """The right to do the work."""

    fence: int
    """Higher for each holder of the key."""

    lost: threading.Event
    """Set once the claim can no longer be relied on."""


@dataclass(frozen=True)
class Outcome(Generic[T]):
    """How `Semel.once` ended.

    - `ran`: the work ran here, and its result is stored.
    - `done`: it had been done. The result went through JSON, and is None if none was stored.
    - `in_progress`: somebody else is at it. They may yet fail, so ask again later.
    - `unknown`: an earlier holder vanished under `hold`, and the claim waits for a person.
    - `unrecorded`: it ran here, but its result is not known to be stored, and `error` says why.
    """

    state: Literal["ran", "done", "in_progress", "unknown", "unrecorded"]
    result: T | None = None
    error: SemelError | None = None


def once(transport: Transport, claim: dict[str, Any], lease: float, work: Callable[[Grant], T]) -> Outcome[T]:
    standing, follows_doubt = transport.call(
        "POST", "/v1/claims", {**claim, "lease": f"{lease * 1000:.0f}ms"}
    )
    # The holder may be this very call, and then nobody is doing the work.
    if standing["state"] == "in_progress" and follows_doubt:
        raise Unavailable("an answer was lost, and may have been this claim's grant; try again later")
    if standing["state"] != "granted":
        return Outcome(standing["state"], standing.get("result"))

    holder = {"scope": claim["scope"], "key": claim["key"], "token": standing["token"]}
    with _renewing(transport, holder, lease) as lost:
        try:
            result = work(Grant(standing["fence"], lost))
            if inspect.iscoroutine(result):
                result.close()
                raise TypeError("`once` cannot await its work; pass a plain function")
        except Exception:
            # The work's error matters more. A claim that cannot be released lapses.
            with contextlib.suppress(SemelError):
                transport.call("POST", "/v1/claims/release", holder)
            raise
        return _complete(transport, holder, result)


def _complete(transport: Transport, holder: dict[str, str], result: T) -> Outcome[T]:
    try:
        transport.call("POST", "/v1/claims/complete", {**holder, "result": result})
        return Outcome("ran", result)
    except SemelError as error:
        failure = error
    except (TypeError, ValueError) as error:
        failure = Malformed(f"the result is not JSON: {error}")
    if not isinstance(failure, Unavailable):
        # If only the result is at fault, the work must still count as done.
        with contextlib.suppress(SemelError):
            transport.call("POST", "/v1/claims/complete", holder)
    return Outcome("unrecorded", result, failure)


@contextlib.contextmanager
def _renewing(transport: Transport, holder: dict[str, str], lease: float) -> Iterator[threading.Event]:
    """Renews the claim on a thread of its own, and gives the event that is set if it is lost."""
    lost, ended, gap = threading.Event(), threading.Event(), lease / 3
    # A renewal begins a third into the lease, so with these it has succeeded or failed by its end.
    hasty = replace(transport, timeout=min(transport.timeout, gap), retry_for=gap)

    def renew() -> None:
        while not ended.wait(gap):
            try:
                hasty.call("POST", "/v1/claims/extend", holder)
            except SemelError as error:
                lost.set()
                # A lapsed lease can be taken up again for as long as nobody else has the claim.
                if isinstance(error, Refused):
                    return

    threading.Thread(target=renew, name="semel-lease", daemon=True).start()
    try:
        yield lost
    finally:
        ended.set()
