"""The map as a PNG. It brings its own font, since the machine may have none."""

from base64 import b64encode
from functools import cache
from importlib.resources import files
from io import BytesIO

from jinja2 import Environment, PackageLoader, Template
from PIL import Image, ImageOps
from resvg_py import svg_to_bytes

from voevoda.games.war.map import Map
from voevoda.games.war.map.lettering import fitted

_MARGIN, _TOP, _LEGEND_WIDTH, _LEGEND_ROW = 8, 38, 138, 22
_SHARPEST = 1.8  # pixels to a unit of the map
_LONGEST = 1100  # pixels. A chat shrinks a larger photo anyway
_FONT = files("font_roboto") / "files" / "Roboto-Bold.ttf"


def png(map: Map, title: str, backdrop: bytes | None = None) -> bytes:
    columns = map.width // _LEGEND_WIDTH
    legend = [
        (
            side,
            fitted(f"{mark.letters} · {side}", 14, _LEGEND_WIDTH - 24),
            (4 + _LEGEND_WIDTH * (place % columns), map.height + _LEGEND_ROW * (place // columns + 1)),
        )
        for place, (side, mark) in enumerate(map.marks.items())
    ]
    width, height = map.width + 2 * _MARGIN, _TOP + max((y for _, _, (_, y) in legend), default=map.height) + 12
    zoom = min(_SHARPEST, _LONGEST / max(width, height))
    drawn = _template().render(
        map=map,
        title=fitted(title, 18, map.width),
        picture=backdrop and _inlined(backdrop, (round(map.width * zoom / 2), round(map.height * zoom / 2))),
        legend=legend,
        margin=_MARGIN,
        top=_TOP,
        width=width,
        height=height,
    )
    readable = "".join(letter if letter.isprintable() else " " for letter in drawn)  # XML has no control characters
    return bytes(svg_to_bytes(readable, width=round(width * zoom), skip_system_fonts=True, font_files=[str(_FONT)]))


@cache
def _template() -> Template:
    loader = PackageLoader("voevoda.games.war")
    return Environment(loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True).get_template("picture.svg")


def _inlined(backdrop: bytes, size: tuple[int, int]) -> str:
    """Scaled down first: resvg would take seconds over a photograph."""
    with Image.open(BytesIO(backdrop)) as image:
        image.draft("RGB", size)
        small = ImageOps.fit(ImageOps.exif_transpose(image).convert("RGB"), size)
    small.save(saved := BytesIO(), "JPEG", quality=85)
    return f"data:image/jpeg;base64,{b64encode(saved.getvalue()).decode()}"
