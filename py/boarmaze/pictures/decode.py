"""A picture file's pixels, by Pillow. In the page the browser does this."""

import io
import struct
import warnings

from boarmaze.messages import BoardError
from boarmaze.pictures.model import MAX_BYTES, MAX_PIXELS, Picture, working_size


def decode(data: bytes) -> Picture:
    """The first frame, upright and at its working size."""
    if len(data) > MAX_BYTES:
        raise _too_large()
    try:
        from PIL import Image
    except ImportError:
        raise BoardError(
            "Reading a picture needs the extra boarmaze[pictures]. Add it with: pip install pillow"
        ) from None
    try:
        with warnings.catch_warnings(action="ignore"):
            return _decoded(data)
    except BoardError:
        raise
    except Image.DecompressionBombError:
        raise _too_large() from None
    except (OSError, ValueError, SyntaxError, EOFError, struct.error):
        raise BoardError(
            "This picture is damaged, or is not a PNG, JPEG, GIF, BMP or WebP."
        ) from None


def _decoded(data: bytes) -> Picture:
    from PIL import Image, ImageOps

    image: Image.Image = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "GIF", "BMP", "WEBP"])
    if image.width * image.height > MAX_PIXELS:
        raise _too_large()
    size = working_size(*image.size)
    image.draft(None, size)
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip
        image = image.point(lambda level: level / 257)
    if image.mode != "RGB" or image.has_transparency_data:
        image = image.convert("RGBA")
    image = ImageOps.exif_transpose(image.resize(size, Image.Resampling.BOX))
    return Picture(*image.size, image.convert("RGBA").tobytes())


def _too_large() -> BoardError:
    return BoardError(
        "A picture may have up to {megabytes} MB and {megapixels} megapixels.",
        megabytes=MAX_BYTES >> 20,
        megapixels=MAX_PIXELS // 10**6,
    )
