import io
import warnings

from PIL import Image, ImageOps

from enclose_tui.levels.formats.picture.grid import NO_BOARD, find_grid
from enclose_tui.levels.formats.picture.tiles import read_tiles
from enclose_tui.rules import Cell, LevelError

MAX_PIXELS = 36_000_000  # an 8K screen, and a little more
_MOST_TILES_A_SIDE = 100


def read_picture(data: bytes) -> tuple[list[str], frozenset[Cell]]:
    """The map, and the cells that are only a guess. Raises LevelError."""
    picture = _decoded(data)
    grid = find_grid(picture)
    if max(len(grid.down), len(grid.across)) > _MOST_TILES_A_SIDE:
        raise LevelError(NO_BOARD)
    rows, doubtful = read_tiles(picture, grid)
    if 2 * len(doubtful) > sum(map(len, rows)) and not any(
        "~" in row or "H" in row for row in rows
    ):
        raise LevelError(NO_BOARD)
    return rows, doubtful


def _decoded(data: bytes) -> Image.Image:
    too_large = LevelError(
        f"this picture is over the limit of {MAX_PIXELS // 10**6} million pixels"
    )
    try:
        with warnings.catch_warnings(action="ignore"):  # Our own limit is the lower one.
            picture = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "WEBP"])
            if picture.width * picture.height > MAX_PIXELS:
                raise too_large
            ImageOps.exif_transpose(picture, in_place=True)
            return picture.convert("RGB")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError) as error:
        raise error if error is too_large else LevelError("this picture is damaged") from None
