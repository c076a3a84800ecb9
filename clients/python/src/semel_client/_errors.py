"""Why a call failed."""

from __future__ import annotations

from collections.abc import Sequence


class SemelError(Exception):
    """A call failed."""

    retryable = False
    """Whether trying again later is safe, and may succeed."""

    ids: Sequence[str] = ()
    """After a failed send, the id that each event had. Send them again under these."""


class Unavailable(SemelError):
    """Semel could not be reached, or could not serve, for as long as the client tried."""

    retryable = True


class Unanswered(SemelError):
    """A call such as `seen` or `cancel` may have taken effect, and a second call would not do the same."""


class Refused(SemelError):
    """Semel said no, and would again. `code` is stable; `index` is the position in a batch, from 0."""

    def __init__(self, status: int, code: str, detail: str, index: int | None = None) -> None:
        # Task queues pickle an exception by its arguments.
        super().__init__(status, code, detail, index)
        self.status = status
        self.code = code
        self.detail = detail
        self.index = index

    def __str__(self) -> str:
        return f"Semel refused with {self.status} {self.code}: {self.detail}"


class Malformed(SemelError):
    """The answer is not Semel's, or a claim's result is not JSON."""


class WebhookError(Exception):
    """The request is not a fresh webhook from Semel. Answer it with 401."""
