"""Ids that follow from what a thing is."""

from __future__ import annotations

import hashlib


def derive_id(*parts: str | int) -> str:
    """Makes an id from the fields that identify something, so that every process arrives at the same one.

    It is the SHA-256, in hex, of the parts as netstrings (`6:refund,7:order_7,`), as in the Rust and
    TypeScript clients. An integer stands for its decimal text.
    """
    digest = hashlib.sha256()
    for index, part in enumerate(parts):
        # Anything else, such as a missing field, could give different things one id.
        if isinstance(part, bool) or not isinstance(part, (str, int)):
            raise TypeError(f"part {index} of the id is a {type(part).__name__}; pass text or an integer")
        text = part.encode() if isinstance(part, str) else b"%d" % part
        digest.update(b"%d:%s," % (len(text), text))
    return digest.hexdigest()
