"""Which addresses the server would post to. These are strings only: nothing connects."""

import pytest

from rummi.core.errors import InputError
from rummi.server.push.endpoints import push_service
from rummi.server.settings import read_push_hosts

NAMED = read_push_hosts("Push.Example, https://other.example:443/ http://127.0.0.1:9000")


@pytest.mark.parametrize(
    ("endpoint", "service"),
    [
        ("https://fcm.googleapis.com/fcm/send/a-b:C_d", "Google"),
        ("https://fcm.googleapis.com:443/wp/a", "Google"),
        ("https://jmt17.google.com/fcm/send/a", "Google"),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", "Mozilla"),
        ("https://web.push.apple.com/Qa", "Apple"),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2bb%3d", "Microsoft"),
        ("https://push.example/a", "https://push.example"),
        ("https://other.example/a", "https://other.example"),
        ("http://127.0.0.1:9000/a", "http://127.0.0.1:9000"),
    ],
)
def test_the_browsers_services_and_the_operators_are_allowed(endpoint, service):
    assert push_service(endpoint, NAMED) == service


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "http://fcm.googleapis.com/a",
        "http://push.example/a",
        "https://sub.push.example/a",
        "http://127.0.0.1:9001/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.bad.example/a",
        "https://fcm.googleapis.com@bad.example/a",
        "https://bad.example\\@fcm.googleapis.com/a",
        "https://bad.example#.push.apple.com/a",
        "https://bad.example/.push.apple.com/a",
        "https://badpush.apple.com/a",
        "https://sites.google.com/a",
        "https://fcm.googleapis.com/a\n",
        "https://fcm.googleapis.com/a\r\nHost: bad.example",
        " https://fcm.googleapis.com/a",
        "https://fcm.googleapıs.com/a",
        "file:///a",
    ],
)
def test_nothing_else_is(endpoint):
    assert push_service(endpoint, NAMED) is None


@pytest.mark.parametrize("text", ["*", "push.example/path", "ftp://push.example", "a@push.example"])
def test_a_bad_push_host_is_named(text):
    with pytest.raises(InputError, match="A push host is a name such as"):
        read_push_hosts(text)
