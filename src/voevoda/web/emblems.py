"""The emblem of whoever has no portrait. It follows from the name that is shown, so it gives nothing away."""

from zlib import crc32

# Each is drawn in a square of 40, and filled by the even-odd rule.
_OF_HEROES = (
    "M20 5l3 4v15h-6V9zM12 25h16v3h-6.5v4.5a2.2 2.2 0 1 1-3 0V28H12z",  # sword
    "M20 7l10 3v10c0 6-4 10.5-10 14-6-3.5-10-8-10-14V10zM18.5 12v5H14v3h4.5v8h3v-8H26v-3h-4.5v-5z",  # shield
    "M20 5l2.6 9.5L28 12l-2.5 5.4L35 20l-9.5 2.6L28 28l-5.4-2.5L20 35l-2.6-9.5L12 28l2.5-5.4L5 20"
    "l9.5-2.6L12 12l5.4 2.5z",  # star
    "M21 6c0 6 8 9 8 18a9 9 0 0 1-18 0c0-4 2-6 4-8 0 2 1 4 2 4 0-6 0-10 4-14zM20 23c-4 4-3 7 0 7s4-3 0-7z",  # flame
    "M11 32V18a9 10 0 0 1 18 0v14l-7-3v-7h4v-3H14v3h4v7z",  # helm
    "M31 8c0 11-5 19-15 20l-5 6-2-1L24 15l-10 9c0-10 6-15 17-16z",  # feather
    "M20 6a6.5 6.5 0 0 1 2 12.7V25h5v3h-5v2h5v3h-9V18.7A6.5 6.5 0 0 1 20 6zm0 3.5a3 3 0 1 0 .01 0z",  # key
    "M23 5L11 22h7l-2 13 13-18h-7z",  # bolt
    "M13 6c18 4 18 24 0 28V21.2H7v-2.4h6zm1.5 3.2v9.6h8.3c-.4-4-3-8-8.3-9.6zm0 12v9.6c5.3-1.6 7.9-5.6"
    " 8.3-9.6zM26.5 18.8H29V16l6 4-6 4v-2.8h-2.5z",  # bow
)
_OF_FOES = (
    "M20 8c7 0 11 4 11 11 0 4-2 6-4 7v6h-3v-3h-2.5v3h-3v-3H16v3h-3v-6c-2-1-4-3-4-7 0-7 4-11 11-11zm-4.5 8.5a3 3 0 1 0"
    " .01 0zm9 0a3 3 0 1 0 .01 0zM20 22l-1.6 3.5h3.2z",  # skull
    "M16 8c-1 8-3 14-8 20 7-4 9-11 8-20zM24 7c0 10-3 19-10 26 10-5 12-15 10-26zM31 11c0 8-3 15-8 21 8-4 10-12"
    " 8-21z",  # claws
    "M5 20c8-12 22-12 30 0-8 12-22 12-30 0zm15-6.5a6.5 6.5 0 1 0 .01 0zm0 1.5c2.5 3 2.5 7 0 10-2.5-3-2.5-7 0-10z",
    "M9 7c1 5 3 7 7 7h8c4 0 6-2 7-7 3 6 1 10-3 12v5l-8 10-8-10v-5c-4-2-6-6-3-12zm5 13l1 3.5h4zm12 0l-5 3.5h4z",  # horns
    "M10 7l7 6h6l7-6 1 14-7 7-4 6-4-6-7-7zm3 11l2 4h3.5zm14 0l-5.5 4H25zm-9 9l2 3 2-3z",  # wolf
    "M20 6c7 4 11 13 11 24l-11 4-11-4c0-11 4-20 11-24zm0 8c-4 3-6 7-6 10l6 5 6-5c0-3-2-7-6-10zm-4 7l3"
    " 1v1.5h-3zm8 0v2.5h-3V22z",
)
_OF_SIDES = (
    "M8 13l7 6 5-10 5 10 7-6-3 14H11zM11 29h18v3H11z",  # crown
    "M11 8h4v3h3V8h4v3h3V8h4v7l-3 2 2 15h-5v-5a3 3 0 0 0-6 0v5h-5l2-15-3-2z",  # tower
    "M12 6h2.5v28H12zM16 8h16l-4 6 4 6H16z",  # banner
    "M20 5l7 10h-3l6 8h-4l5 6h-9v5h-4v-5H9l5-6h-4l6-8h-3z",  # fir
    "M20 8l12 8v6l-12-8-12 8v-6zM20 18l12 8v6l-12-8-12 8v-6z",  # chevrons
    "M17.5 7h5l.7 4 3 1.8 3.8-1.5 2.5 4.4-3 2.6v3.4l3 2.6-2.5 4.4-3.8-1.5-3 1.8-.7 4h-5l-.7-4-3-1.8"
    "-3.8 1.5-2.5-4.4 3-2.6v-3.4l-3-2.6 2.5-4.4 3.8 1.5 3-1.8zM20 15.5a4.5 4.5 0 1 0 .01 0z",  # cog
    "M23 7a13 13 0 1 0 10 17A10.5 10.5 0 0 1 23 7z",  # moon
)
_COOL = ("#1f6570", "#2d5a94", "#35663a", "#57499a", "#7a5c14", "#3d5f7a", "#1f6b58")
_HOT = ("#8f2f25", "#7a2a48", "#8a4517", "#5c2d63", "#4a4441")
_BY_ROLE = {"foe": (_OF_FOES, _HOT), "side": (_OF_SIDES, _COOL + _HOT)}


def emblem(name: str, role: str) -> tuple[str, str]:
    """An SVG path and the colour behind it. "Rat" and "Rat 2" share a shape, and differ in colour."""
    shapes, colours = _BY_ROLE.get(role, (_OF_HEROES, _COOL))
    kin = name.rstrip("0123456789 ")
    return shapes[crc32(kin.encode()) % len(shapes)], colours[(crc32(name.encode()) >> 8) % len(colours)]
