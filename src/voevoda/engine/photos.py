"""Making a portrait of whatever picture a phone sends."""

from io import BytesIO

from voevoda.core import limits
from voevoda.core.errors import Unreadable

MEDIA_TYPE = "image/webp"
_SIDE = 320  # pixels
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
_MOST_PIXELS = 30_000_000


def portrait(photo: bytes) -> bytes:
    """Upright, square and small, and with nothing of the original but its pixels: no place, no time, no camera."""
    from PIL import Image, ImageOps  # slow to import, and seldom needed

    if len(photo) > limits.PHOTO_BYTES:
        raise Unreadable("store.picture_too_large", megabytes=limits.PHOTO_BYTES // 1_000_000)
    try:
        with Image.open(BytesIO(photo), formats=_FORMATS) as image:
            image.draft("RGB", (2 * _SIDE, 2 * _SIDE))  # a JPEG is then decoded small, whatever its size
            if image.width * image.height > _MOST_PIXELS:
                raise Image.DecompressionBombError
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise Unreadable("portraits.too_many_pixels", millions=_MOST_PIXELS // 1_000_000) from None
    except (OSError, ValueError, SyntaxError):
        raise Unreadable("portraits.unreadable") from None
    # In a tall picture, the face is above the middle.
    square = ImageOps.fit(upright, (_SIDE, _SIDE), Image.Resampling.LANCZOS, centering=(0.5, 0.3))
    square.info = {}
    square.save(written := BytesIO(), "WEBP", quality=82)
    return written.getvalue()


def vet(data: bytes) -> bytes:
    """A portrait from an export must be one that `portrait` could have made."""
    from PIL import Image

    try:
        with Image.open(BytesIO(data), formats=["WEBP"]) as image:
            if image.size == (_SIDE, _SIDE):
                return data
    except (OSError, Image.DecompressionBombError):
        pass
    raise Unreadable("portraits.unreadable")
