"""Photos of tiles, drawn in a typeface and by code that the model was not trained on."""

from io import BytesIO
from random import Random

from PIL import Image, ImageDraw, ImageFilter, ImageFont

INKS = {"k": "#1c1c20", "b": "#1c58b8", "o": "#ee9410", "r": "#cc2028"}
TABLE = "r3 r4 r5 r6, k9 b9 o9, b10 b11 J b13, k1 k2 k3, o12 r12 k12, o6 o7 o8"
SIXTY = (
    "k1 k2 k3 k4 k5, b2 b3 b4 b5 b6, o9 o10 o11 o12 o13, r5 r6 r7 r8 r9, k7 k8 k9 k10 k11, "
    "b9 b10 J b12 b13, o1 o2 o3 o4 o5, r9 r10 r11 r12 r13, o4 o5 o6 o7 o8, r1 r2 r3 r4 r5, "
    "b5 b6 b7 b8 b9, k9 k10 k11 k12 k13"
)


def draw_tile(name, width, plastic="#f2ead2", centred=False):
    """`_` lies face down, and `?` has a number that is half a 3 and half an 8."""
    if name[1:] == "?":
        return Image.blend(*(draw_tile(name[0] + n, width, plastic) for n in "38"), 0.5)
    tile = Image.new("RGBA", (200, 280))
    pen, y = ImageDraw.Draw(tile), 135 if centred else 95
    pen.rounded_rectangle((1, 1, 198, 278), 18, plastic, "#b8b09c", 4)
    if name == "J":
        pen.ellipse((35, y - 65, 165, y + 65), outline=INKS["r"], width=8)
        pen.arc((60, y - 40, 140, y + 40), 25, 155, INKS["r"], 8)
        for x in (68, 112):
            pen.ellipse((x, y - 30, x + 20, y - 10), INKS["r"])
    elif name != "_":
        font = ImageFont.load_default(135)
        pen.text((100, y), name[1:], INKS[name[0]], font, "mm", stroke_width=4)
        if centred and name[1:] in ("6", "9"):
            pen.ellipse((91, y + 66, 109, y + 84), INKS[name[0]])
    return tile.resize((width, round(width * 1.4)), Image.Resampling.LANCZOS)


def draw_photo(table=TABLE, size=(1200, 900), turn=0, cloth="#7a5636", columns=2, **edition):
    """The sets lie in a grid, each a little askew and turned by `turn` degrees."""
    random, photo = Random(table), Image.new("RGB", size, cloth)
    rows = [row.split() for row in table.split(",") if row]
    lines = -(-len(rows) // columns) or 1
    across, down = size[0] / columns, size[1] / lines
    longest = max(map(len, rows), default=0) + 1.5
    width = int(min(across / longest, down / (longest if turn % 180 else 2.4), size[0] / 12))
    for index, row in enumerate(rows):
        strip = Image.new("RGBA", (len(row) * (width + 1), round(width * 1.4)))
        for at, name in enumerate(row):
            strip.paste(draw_tile(name, width, **edition), (at * (width + 1), 0))
        strip = strip.rotate(turn + random.uniform(-5, 5), Image.Resampling.BICUBIC, expand=True)
        x, y = (index % columns + 0.5) * across, (index // columns + 0.5) * down
        photo.paste(strip, (int(x - strip.width / 2), int(y - strip.height / 2)), strip)
    return photo.filter(ImageFilter.GaussianBlur(0.7))


def saved(photo, kind="JPEG", **options):
    photo.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def saved_sideways(photo, kind="JPEG"):
    """As a phone stores it: turned, with a note of how to turn it back."""
    exif = Image.Exif()
    exif[0x0112] = 6
    if kind == "HEIF":
        from pillow_heif import register_heif_opener

        register_heif_opener()
        quick = {"preset": "ultrafast"}
        return saved(photo.rotate(90, expand=True), kind, exif=exif.tobytes(), enc_params=quick)
    return saved(photo.rotate(90, expand=True), kind, exif=exif)
