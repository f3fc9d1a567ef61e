"""A push service on loopback, which checks and decrypts as a real one and its browser would."""

import base64
import json
import os
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.server.client import PATIENCE, eventually


def encode(data):
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


def decode(text):
    return base64.urlsafe_b64decode(text + "==")


def point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


def derive(secret, salt, info, length):
    return HKDF(hashes.SHA256(), length, salt, info).derive(secret)


class Inbox:
    """One browser's subscription. Only what is signed with `server_key` can be read."""

    def __init__(self, origin, server_key):
        self.origin, self.server_key = origin, server_key
        self.path = f"/send/{encode(os.urandom(18))}"
        self.endpoint = origin + self.path
        self.status, self.headers = 201, {}
        self.answering = threading.Event()
        self.answering.set()
        self.posts = []
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._public = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self.keys = {"p256dh": encode(self._public), "auth": encode(self._auth)}

    def messages(self, count):
        """All that has come, once that is at least `count`."""
        eventually(lambda: len(self.posts) >= count)
        for headers, _ in self.posts:
            self.claims(headers)
        return [json.loads(self._decrypt(body)) for _, body in self.posts]

    def titles(self, count):
        return [message["title"] for message in self.messages(count)]

    def claims(self, headers):
        """By RFC 8292."""
        scheme, _, fields = headers["Authorization"].partition(" ")
        parts = dict(field.strip().split("=", 1) for field in fields.split(","))
        assert (scheme, parts["k"]) == ("vapid", self.server_key)
        signed, _, signature = parts["t"].rpartition(".")
        r, s = int.from_bytes(decode(signature)[:32]), int.from_bytes(decode(signature)[32:])
        algorithm = ec.ECDSA(hashes.SHA256())
        point(decode(self.server_key)).verify(
            encode_dss_signature(r, s), signed.encode(), algorithm
        )
        claims = json.loads(decode(signed.partition(".")[2]))
        assert claims["aud"] == self.origin
        assert 0 < claims["exp"] - time.time() <= 86_400
        assert headers["Content-Encoding"] == "aes128gcm"
        return claims

    def _decrypt(self, body):
        """By RFC 8291."""
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), point(sender))
        secret = derive(shared, self._auth, b"WebPush: info\0" + self._public + sender, 32)
        key = derive(secret, salt, b"Content-Encoding: aes128gcm\0", 16)
        nonce = derive(secret, salt, b"Content-Encoding: nonce\0", 12)
        return AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0").removesuffix(b"\2")


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        inbox = self.server.inboxes[self.path]
        inbox.posts.append((self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
        inbox.answering.wait(PATIENCE)
        self.send_response(inbox.status)
        for name, value in {"Content-Length": "0", **inbox.headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.inboxes = {}

    def inbox(self, server_key):
        inbox = Inbox(self.origin, server_key)
        self.inboxes[inbox.path] = inbox
        return inbox

    def subscribe(self, client):
        inbox = self.inbox(client.http("GET", "/api/push").json()["key"])
        answer = client.http("PUT", "/api/push", json={"endpoint": inbox.endpoint, **inbox.keys})
        assert answer.status_code == 204, answer.text
        return inbox


@contextmanager
def running_push_service():
    with PushService() as service:
        threading.Thread(target=service.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield service
        finally:
            for inbox in service.inboxes.values():
                inbox.answering.set()
            service.shutdown()
