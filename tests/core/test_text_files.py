import pytest

from rummi.core.errors import InputError
from rummi.core.text_files import decode, read_bytes


@pytest.mark.parametrize(
    "text",
    ["Jürgen\tÑu\n94\t\xa030", "# €\npreset = “classic”", "Bo,Søren\n–39,\xa082", "Çelik|Ü"],
)
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_short_files_that_a_free_guess_garbles(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("data", "encoding", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", None, "not plain text"),
        ("Jürgen".encode("cp850"), None, "known encoding"),
        (b"\xfc", "utf-8", "not in the encoding “utf-8”"),
        (b"a", "klingon", "no encoding “klingon”"),
        (b"a", "base64", "no encoding “base64”"),
    ],
)
def test_what_is_no_text_is_refused(data, encoding, cause):
    with pytest.raises(InputError, match=cause):
        decode(data, encoding)


def test_a_file_may_be_exactly_as_large_as_the_limit(tmp_path):
    path = tmp_path / "file"
    path.write_bytes(b"x" * 2000)
    assert len(read_bytes(path, 2000)) == 2000
    with pytest.raises(InputError, match="larger than 1 kB"):
        read_bytes(path, 1999)
