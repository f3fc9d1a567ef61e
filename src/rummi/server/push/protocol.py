"""Keys, signing and encryption. The libraries take 20 MB, so import this only when it is needed."""

import logging

import requests
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid, b64urlencode
from pywebpush import WebPushException, webpush

from rummi.server.store.push import Keys, Subscription

_PATIENCE = 5  # Seconds to connect, and again to answer.

logging.getLogger("urllib3").setLevel(logging.CRITICAL)  # Its warnings quote the endpoint.


def new_keys() -> Keys:
    vapid = Vapid()
    vapid.generate_keys()
    private = vapid.private_key.private_numbers().private_value.to_bytes(32)
    public = vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return Keys(b64urlencode(private), b64urlencode(public))


def post(to: Subscription, text: str, keys: Keys, lifetime: int) -> int:
    """The status that the push service answers with. Blocks, and raises if there is no answer."""
    vapid = Vapid.from_raw(keys.private.encode())
    vapid.conf = {"no-strict": True}  # Or it refuses a site whose name has no dot.
    with requests.Session() as session:
        session.max_redirects = 0
        session.trust_env = False
        try:
            response = webpush(
                {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}},
                text,
                vapid,
                {"sub": to.site},
                timeout=_PATIENCE,
                ttl=lifetime,
                headers={"Urgency": "high"},  # Or a dozing phone hears of it much later.
                requests_session=session,
            )
        except WebPushException as refusal:
            response = refusal.response
    return int(response.status_code)
