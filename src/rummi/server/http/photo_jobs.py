"""Reading a photo, for worker processes."""

from base64 import b64encode
from io import BytesIO

from rummi.service.photos import Reading, Subject, describe


def read_photo(content: bytes, subject: Subject, with_picture: bool) -> Reading:
    # Only a worker that is given a photo pays for these.
    from rummi.vision.model import find_tiles
    from rummi.vision.photo import open_photo

    photo = open_photo(content)
    reading = describe(find_tiles(photo), photo.size, subject)
    if with_picture:
        photo.save(jpeg := BytesIO(), "JPEG")
        reading["picture"] = f"data:image/jpeg;base64,{b64encode(jpeg.getvalue()).decode()}"
    return reading
