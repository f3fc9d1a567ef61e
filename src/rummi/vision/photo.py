"""From a photo's file to its pixels, upright and in the size that the model takes."""

from io import BytesIO

from PIL import Image, ImageOps, UnidentifiedImageError
from pillow_heif import register_heif_opener

from rummi.core.errors import InputError
from rummi.core.messages import Message
from rummi.vision.limits import MOST_BYTES, MOST_PIXELS, SIDE

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False, decode_threads=1)
Image.MAX_IMAGE_PIXELS = None  # Ours is lower, and Pillow's would only print a warning first.


def open_photo(content: bytes) -> Image.Image:
    """The photo in RGB with its longer side `SIDE`, or raise `InputError`."""
    if len(content) > MOST_BYTES:
        message = Message("The photo is too large: the limit is {n} MB.", n=MOST_BYTES // 10**6)
        raise InputError("too-large", message)
    try:
        image = Image.open(BytesIO(content), formats=("JPEG", "PNG", "WEBP", "HEIF"))
        if image.width * image.height <= MOST_PIXELS:
            image.thumbnail((SIDE, SIDE), reducing_gap=1)  # So a JPEG is decoded at half size.
            upright = ImageOps.exif_transpose(image).convert("RGB")
            scale = SIDE / max(upright.size)
            width, height = (max(1, round(length * scale)) for length in upright.size)
            return upright.resize((width, height))
    except UnidentifiedImageError:
        message = Message("That file is no picture. Choose a JPEG, PNG, WebP or HEIC photo.")
        raise InputError("not-a-picture", message) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):  # Decoders raise them all.
        message = Message("The photo is damaged or incomplete.")
        raise InputError("damaged-picture", message) from None
    message = Message(
        "The photo is too large: the limit is {n} megapixels.", n=MOST_PIXELS // 10**6
    )
    raise InputError("too-large", message)
