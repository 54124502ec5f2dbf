"""Our own rough drawings of a board, in the web game's colours and proportions."""

import io
from colorsys import hsv_to_rgb

from PIL import Image, ImageDraw

GRASS, WATER = (53, 105, 63), (19, 46, 70)
ROWS = (
    "..........",
    ".~~..C..0.",
    ".~~.....~.",
    ".1..H..S~.",
    "...G..0...",
    ".~~..1....",
    "..........",
)


def _tile(char):
    tile = Image.new("RGB", (16, 16), GRASS)
    pen = ImageDraw.Draw(tile)
    if char == "~":
        pen.rectangle((1, 1, 14, 14), WATER)
    elif char == "H":
        pen.polygon([(1, 3), (6, 1), (7, 6), (14, 6), (13, 14), (5, 14)], "white")
    elif char == "C":
        pen.ellipse((2, 9, 7, 14), (160, 35, 40))
        pen.ellipse((8, 9, 13, 14), (160, 35, 40))
    elif char == "G":
        pen.ellipse((2, 4, 13, 14), (235, 200, 70))
    elif char == "S":
        for x, y in [(3, 3), (10, 3), (7, 9)]:
            pen.rectangle((x, y, x + 1, y + 1), (160, 215, 215))
            pen.rectangle((x - 1, y + 2, x + 2, y + 3), (240, 210, 40))
    elif char == "W":
        pen.rectangle((0, 0, 15, 15), (130, 130, 130))
    elif char.isdigit():
        pen.ellipse(
            (3, 1, 12, 14), tuple(round(230 * v) for v in hsv_to_rgb(0.57 + int(char) / 10, 0.6, 1))
        )
    return tile


def drawn(rows=ROWS, side=48, margin=130):
    board = Image.new("RGB", (16 * len(rows[0]), 16 * len(rows)))
    for r, row in enumerate(rows):
        for c, char in enumerate(row):
            board.paste(_tile(char), (16 * c, 16 * r))
    board = board.resize((side * len(rows[0]), side * len(rows)), Image.Resampling.NEAREST)
    page = Image.new("RGB", (board.width + 2 * margin, board.height + 2 * margin), GRASS)
    page.paste(board, (margin, margin))
    pen, (right, bottom) = ImageDraw.Draw(page, "RGBA"), (margin + size for size in board.size)
    for x in range(margin, right + 1, side):
        pen.line((x, margin, x, bottom), (255, 255, 255, 35))
    for y in range(margin, bottom + 1, side):
        pen.line((margin, y, right, y), (255, 255, 255, 35))
    pen.text((margin, bottom + 12), "Walls: 9/9", "white", font_size=28)
    return page


def encoded(picture, kind="PNG", **options):
    picture.save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


def _shrunk(picture):
    return picture.resize([round(0.6 * side) for side in picture.size], Image.Resampling.LANCZOS)


def _in_a_window(picture):
    screen = Image.new("RGB", (picture.width + 700, picture.height + 300), (32, 33, 36))
    ImageDraw.Draw(screen).rectangle((80, 20, 900, 60), "white")
    screen.paste(picture, (333, 171))
    return screen


FORMS = {
    "as taken": lambda picture: encoded(picture, compress_level=1),
    "shrunk": lambda picture: encoded(_shrunk(picture)),
    "jpeg": lambda picture: encoded(picture, "JPEG", quality=60),
    "shrunk webp": lambda picture: encoded(_shrunk(picture), "WEBP", quality=80),
    "in a window": lambda picture: encoded(_in_a_window(picture), "JPEG", quality=80),
}
