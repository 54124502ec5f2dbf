"""Names for generated levels."""

_FIRST = """
    Amber Ancient Autumn Bashful Bramble Breezy Clover Copper Crooked Dappled Dewy Drowsy Dusky
    Fernside Foggy Forgotten Frosty Gentle Hazel Heron Hidden Idle Juniper Lantern Lonely Midsummer
    Mossy Nettle Otter Pebble Quiet Rainy Rusty Silver Sly Sunday Tangled Thistle Velvet Willow
    Windy
"""
_SECOND = {
    "lakes": "Lakes Tarns Pools Meres Ponds Lagoons Waters Springs",
    "maze": "Maze Labyrinth Lanes Warren Hedges Alleys Byways Knot",
    "rivers": "Fords Brooks Crossing Streams Banks Shallows Rapids Delta",
    "garden": "Garden Terrace Parterre Bower Lawns Court Arbour Promenade",
    "islands": "Isles Skerries Keys Straits Shoals Harbour Sound Atoll",
    "mosaic": "Mosaic Patchwork Puddles Quilt Marsh Fens Jigsaw Tiles",
    "orchard": "Orchard Grove Rows Apiary Vineyard Copse Nursery Acre",
    "rings": "Rings Ripples Moats Circles Whirlpool Henge Coil Orbit",
    "courtyards": "Yards Manor Stables Cloister Abbey Keep Paddocks Ruins",
}


def level_name(style: str, number: int) -> str:
    """The two lists have coprime lengths, so a style's first 328 numbers all differ."""
    first, second = _FIRST.split(), _SECOND[style].split()
    shift = 5 * list(_SECOND).index(style)
    return f"{first[(17 * number + shift) % len(first)]} {second[number % len(second)]}"
