"""Our pixel art. Each character names an ink, and a dot is transparent."""

from functools import cache

type Sprite = tuple[str, ...]

_HORSE = (
    ".hwm... wwwm... ..wwwwm ..wwwwm ..w..w. ..k..k.",
    ".hwm.... .wkwm... wwwwm... s.wwwwwm ..wwwwwm ..wssswm ..w...w. ..k...k.",
    "h.w.m..... .hwwmm.... .wkwwm.... wwwwwm.... ss.wwwwwmm ...wwwwwwm ...wwwwwwm"
    " ...ws..sw. ...ws..sw. ...kk..kk.",
    "h..w.m...... .hwwwmm..... .wwkwwm..... wwwwwwmm.... swwwwwwm.... .s.wwwwwwwm."
    " ...wwwwwwwmm ...wwwwwwwmm ...wwsssww.m ...ws...sw.. ...ws...sw.. ...kk...kk..",
)
_DRAWINGS = {
    "horse": _HORSE,
    "unicorn": _HORSE,
    "sheep": (
        "..www. kkwwww kkwwww ..swws ..k.k.",
        "...www.. .kwwwww. kkkwwwww kekwwwww .kswwwws ..sssss. ..k...k.",
        "....wwww.. .kkwwwwww. kkkkwwwwww kekkwwwwww kkkwwwwwww ..swwwwwws"
        " ...ssssss. ...k...k.. ...k...k..",
    ),
    "wolf": (
        "w...w. wwwww. ewwwe. wsssw. .sks..",
        "w.....w. ww...ww. wwwwwww. wewwwew. wwsssww. .wsksw.. ..sss...",
        ".w......w. .ww....ww. .wwwwwwww. wwewwwweww wwwwsswwww swwsssswws"
        " .ssskksss. ..sskkss.. ...ssss...",
    ),
    "cherry": (
        "...gg. ..g.g. .g..g. lr.lr. rr.rr.",
        ".....gg. ....gggg ...g.g.. ..g..g.. .lr..lr. lrrrlrrr rrrdrrrd .dd..dd.",
    ),
    "apple": (
        "..bg. .rbr. rlrrr rrrrd .rdd.",
        "....bgg. ...bgg.. .rrbrrr. rrlrrrrr rlrrrrrd rrrrrrrd .rrrrrd. ..dd.dd.",
    ),
    "bees": (
        "..ww. ..ww. kykyk yykyk",
        "...ww.w. ...wwww. ....ww.. .yykyky. ykykykyk yyykyky. .yykyk..",
    ),
    "strawberry": (
        ".gggg. rrggrr rlrrlr rrrrrr .rlrd. ..rd..",
        "..g..g.. .gggggg. rrrggrrr rlrrrrlr rrrlrrrd .rrrrld. .rlrrd.. ...rd...",
    ),
    "pitfall": (
        ".bbbb. bkkkkb bkkkkb bkkkkb .llll.",
        "..bbbb.. .bbkkbb. bbkkkkbb bkkkkkkb bkkkkkkb .lkkkkl. ..llll..",
    ),
    "rock": (
        ".ll. llws wwss ssss",
        "..ll.. .llww. llwwws lwwwss wwwsss .ssss.",
        "...ll... ..lllw.. .lllwww. .llwwwws llwwwwss lwwwwsss wwwsssss .ssssss.",
    ),
    "medal": ("rr....rr .rr..rr. ..rrrr.. ..llww.. .llwwws. .lwwwws. .wwwwss. ..ssss..",),
    "gem": ("........ .lllwws. llwlwwss wwwwssss .wlwwss. ..wlws.. ...ws... ........",),
}
_FRUIT = {"r": "#e0262f", "l": "#ff9d94", "d": "#9c1424", "g": "#1c5c22", "b": "#5a3418"}
INKS = {
    "horse": {"w": "#fffaf0", "s": "#d9cdbd", "m": "#4a2410", "k": "#2a1a12"},
    "unicorn": {"w": "#ffeaff", "s": "#d9b8ea", "m": "#a02ee0", "k": "#3a1a52", "h": "#ffd60a"},
    "sheep": {"w": "#ffffff", "s": "#d5d5dd", "k": "#2b2b33", "e": "#ffffff"},
    "wolf": {"w": "#3d4250", "s": "#c9ced9", "k": "#101014", "e": "#ff3b30"},
    "cherry": _FRUIT | {"r": "#c9102e"},
    "apple": _FRUIT | {"r": "#f5321f", "l": "#ffe2a8", "d": "#b31c12"},
    "bees": {"y": "#ffd60a", "k": "#1d1708", "w": "#e6f6ff"},
    "strawberry": _FRUIT | {"l": "#ffe9a8"},
    "pitfall": {"k": "#0d0a08", "b": "#4a2f1a", "l": "#9a7448"},
    "rock": {"l": "#c4c7cf", "w": "#989ca8", "s": "#666a78"},
}


@cache
def sprite(name: str, room: int) -> Sprite | None:
    """The largest that is at most `room` pixels wide."""
    drawn = (tuple(drawing.split()) for drawing in _DRAWINGS.get(name, ()))
    return max((each for each in drawn if len(each[0]) <= room), key=len, default=None)
