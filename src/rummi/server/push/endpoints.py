"""A browser names the address to post to, so only those of push services are accepted."""

import re
from collections.abc import Collection

_KNOWN = {
    "Google": r"fcm\.googleapis\.com|jmt\d{1,3}\.google\.com",
    "Mozilla": r"updates\.push\.services\.mozilla\.com",
    "Apple": r"([a-z0-9-]+\.)+push\.apple\.com",
    "Microsoft": r"([a-z0-9-]+\.)+notify\.windows\.com",
}
# Too strict for two parsers to disagree on the host: no user, backslash, space or escape in it.
_ENDPOINT = re.compile(r"(https?://[a-z0-9.-]+(?::\d{1,5})?)/[\w.~%:/?=&+-]*", re.ASCII)


def push_service(endpoint: str, named: Collection[str]) -> str | None:
    """The name of the service at this address, or None if the server must not post to it.

    `named` holds the origins that the operator allows besides the browsers' own.
    """
    if (parts := _ENDPOINT.fullmatch(endpoint)) is None:
        return None
    origin = parts[1].removesuffix(":443") if endpoint.startswith("https") else parts[1]
    if origin in named:
        return origin
    known = (name for name, hosts in _KNOWN.items() if re.fullmatch(f"https://({hosts})", origin))
    return next(known, None)
