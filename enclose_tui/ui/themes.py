"""The colours around the board. The board's own are in `render.palettes`."""

from textual.theme import Theme

THEMES = (
    Theme(
        "dark",
        "#5fa04a",
        accent="#e6c868",
        foreground="#e8e6dc",
        background="#14190f",
        surface="#20241e",
        panel="#2d322a",
        warning="#ffd24a",
        error="#ff7a6b",
        success="#8fd675",
    ),
    Theme(
        "light",
        "#3c7a2a",
        accent="#8a5a00",
        foreground="#22281c",
        background="#f7f4e8",
        surface="#ebe7d4",
        panel="#dcd8c0",
        warning="#7a5200",
        error="#b3261e",
        success="#2c6e1c",
        dark=False,
    ),
    Theme(
        "colour-blind",
        "#2f8fcf",
        accent="#f0e442",
        foreground="#eeeeee",
        background="#12161a",
        surface="#1d232a",
        panel="#29323b",
        warning="#f0e442",
        error="#ff9a4d",
        success="#56b4e9",
    ),
)
