import struct
import zlib

import pytest
from PIL import Image

from rummi.core.errors import InputError
from rummi.vision.limits import MOST_BYTES, SIDE
from rummi.vision.photo import open_photo
from tests.vision.drawing import saved, saved_sideways


def marked():
    """Grey, with a red top left corner."""
    photo = Image.new("RGB", (200, 100), (120, 120, 120))
    photo.paste((250, 0, 0), (0, 0, 50, 50))
    return photo


def assert_marked(photo):
    assert (photo.mode, photo.size) == ("RGB", (SIDE, SIDE // 2))
    assert photo.getpixel((100, 100)) == pytest.approx((250, 0, 0), abs=12)
    assert photo.getpixel((1400, 700)) == pytest.approx((120, 120, 120), abs=12)


def refusal(content):
    with pytest.raises(InputError) as refused:
        open_photo(content)
    return refused.value


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF"])
def test_each_format_is_turned_upright(kind):
    assert_marked(open_photo(saved_sideways(marked(), kind)))


@pytest.mark.parametrize(
    ("mode", "kind", "options"),
    [
        ("CMYK", "JPEG", {}),
        ("RGB", "JPEG", {"progressive": True}),
        ("RGB", "JPEG", {"exif": b"Exif\0\0nonsense"}),
        ("RGB", "MPO", {"save_all": True, "append_images": [Image.new("RGB", (8, 8))]}),
        ("RGBA", "PNG", {}),
        ("P", "PNG", {}),
    ],
)
def test_files_as_cameras_and_editors_save_them(mode, kind, options):
    photo = marked().quantize() if mode == "P" else marked().convert(mode)
    assert_marked(open_photo(saved(photo, kind, **options)))


def test_a_motion_photo_has_a_film_after_its_end():
    assert_marked(open_photo(saved(marked()) + b"\0\0\0\x18ftypmp42" + bytes(999)))


def test_a_sliver_keeps_a_pixel():
    assert open_photo(saved(Image.new("RGB", (9000, 1)), "PNG")).size == (SIDE, 1)


@pytest.mark.parametrize("content", [b"", b"r3 r4 r5", b"%PDF-1.7", saved(marked(), "TIFF")[:999]])
def test_what_is_no_picture_is_refused(content):
    assert refusal(content).code == "not-a-picture"


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF"])
def test_a_file_that_was_cut_short_is_refused(kind):
    content = saved_sideways(Image.effect_noise((200, 200), 50).convert("RGB"), kind)
    assert refusal(content[: len(content) // 2]).code == "damaged-picture"


def test_too_many_bytes_are_refused():
    assert "30 MB" in str(refusal(saved(marked()).ljust(MOST_BYTES + 1)))


def test_too_many_pixels_are_refused_by_the_header_alone():
    png = saved(marked(), "PNG")
    header = b"IHDR" + struct.pack(">II", 60_000, 60_000) + png[24:29]
    huge = png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]
    assert "52 megapixels" in str(refusal(huge))
