from enclose_tui.levels.draft import Draft
from enclose_tui.rules import MODES


def test_portals_pair_themselves_and_the_horse_moves():
    draft = Draft(("...", ".H.", "..."))
    for cell, brush in [((0, 0), "0"), ((0, 1), "0"), ((0, 2), "0"), ((2, 2), "H")]:
        draft = draft.painted(cell, brush)
    assert draft.rows == ("001", "...", "..H")


def test_a_draft_mirrors_resizes_and_changes_mode():
    draft = Draft(("~C..", "H...", "...."))
    assert draft.mirrored(sideways=True).rows == ("~CC~", "H...", "....")
    assert draft.resized(1, 0).resized(0, -1).rows == ("~C.", "H..", "...", "...")
    assert draft.in_mode(MODES["sheep"]).rows == ("~I..", "S...", "....")
