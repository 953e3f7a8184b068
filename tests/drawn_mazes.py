"""Seeded mazes as pictures, made with Pillow and none of the package's code."""

import io
import math
import random

from PIL import Image, ImageChops, ImageDraw, ImageFilter


def carved(columns, rows, seed, wraps=False):
    """A maze with no loop, as each cell's parent on the way back to (0, 0)."""
    rng, parents, stack = random.Random(seed), {(0, 0): None}, [(0, 0)]
    while stack:
        x, y = cell = stack[-1 if rng.random() < 0.9 else rng.randrange(len(stack))]
        near = [(x - 1, y), ((x + 1) % columns if wraps else x + 1, y), (x, y - 1), (x, y + 1)]
        new = [c for c in near if 0 <= c[0] < columns and 0 <= c[1] < rows and c not in parents]
        if new:
            stack.append(rng.choice(new))
            parents[stack[-1]] = cell
        else:
            stack.remove(cell)
    return parents


class Maze:
    """It has a gap above its first cell and one below its last."""

    def __init__(self, columns, rows, seed, wraps=False):
        self.columns, self.rows, self.seed = columns, rows, seed
        self.parents = carved(columns, rows, seed, wraps)
        self.route = [(columns - 1, rows - 1)]
        while self.parents[self.route[-1]]:
            self.route.append(self.parents[self.route[-1]])
        self.route.reverse()

    def is_open(self, a, b):
        gaps = ((0, -1), (self.columns - 1, self.rows))
        return a in gaps or b in gaps or self.parents.get(a) == b or self.parents.get(b) == a

    def walls(self):
        for y in range(self.rows + 1):
            for x in range(self.columns + 1):
                if y < self.rows and not self.is_open((x - 1, y), (x, y)):
                    yield x, y, x, y + 1
                if x < self.columns and not self.is_open((x, y - 1), (x, y)):
                    yield x, y, x + 1, y

    def picture(
        self, pitch=20, stroke=2, margin=30, uneven=0, ink="black", paper="white", **extras
    ):
        """`extras`: a `title`, a `solution` colour, two `marks`, and a `faint` wall's colour."""
        rng = random.Random(self.seed)
        xs, ys = (
            [
                margin + round(pitch * (i + uneven * rng.uniform(-1, 1) * (0 < i < n)))
                for i in range(n + 1)
            ]
            for n in (self.columns, self.rows)
        )
        image = Image.new("RGBA", (xs[-1] + stroke + margin, ys[-1] + stroke + margin), paper)
        draw = ImageDraw.Draw(image)

        def middle(x, y):
            return (xs[x] + xs[x + 1] + stroke) // 2, (ys[y] + ys[y + 1] + stroke) // 2

        if "solution" in extras:
            points = [middle(*cell) for cell in self.route]
            draw.line(points, extras["solution"], max(1, pitch // 6))
        for cell, colour in zip(extras.get("marks", ()), ("#1a3", "#d22"), strict=False):
            draw.circle(middle(*cell), (pitch - stroke) / 3, colour)
        walls = list(self.walls())
        for index, (x0, y0, x1, y1) in enumerate(walls):
            colour = extras.get("faint", ink) if index == len(walls) // 2 else ink
            draw.rectangle((xs[x0], ys[y0], xs[x1] + stroke - 1, ys[y1] + stroke - 1), colour)
        if "title" in extras:
            draw.text((margin, margin / 6), extras["title"], ink, font_size=margin / 2)
        return image

    def round_picture(self, pitch=24):
        """Rows become rings, from the outside in, and the last gap leads to a central mark."""
        centre = pitch * (self.rows + 5)
        image = Image.new("RGB", (2 * centre, 2 * centre), "white")
        draw = ImageDraw.Draw(image)

        def at(x, y):
            angle, radius = math.tau * x / self.columns, pitch * (self.rows + 3 - y)
            return centre + radius * math.cos(angle), centre + radius * math.sin(angle)

        for x0, y0, x1, y1 in self.walls():
            draw.line([at(x0 + (x1 - x0) * t / 8, y0 + (y1 - y0) * t / 8) for t in range(9)], 0, 3)
        draw.circle((centre, centre), pitch / 3, "red")
        return image, at


def scaled(image, scale):
    return image.resize([round(scale * side) for side in image.size], Image.Resampling.LANCZOS)


def blurred(image, radius):
    return image.filter(ImageFilter.GaussianBlur(radius))


def tilted(image, degrees):
    return image.rotate(degrees, Image.Resampling.BICUBIC, True, fillcolor=image.getpixel((0, 0)))


def leaning(image, amount):
    """As seen from below and from one side."""
    width, height = image.size
    terms = (1.25, 0, -width / 20, 0, 1.25, -height / 20, amount / 2 / width, amount / height)
    return image.transform(
        (width * 5 // 4, height * 5 // 4),
        Image.Transform.PERSPECTIVE,
        terms,
        Image.Resampling.BICUBIC,
        fillcolor=image.getpixel((0, 0)),
    )


def shaded(image):
    light = Image.linear_gradient("L").point(lambda level: 255 - level // 2).resize(image.size)
    return ImageChops.multiply(image.convert("RGB"), light.convert("RGB"))


def on_a_table(image):
    table = Image.new("RGB", (image.width + 120, image.height + 90), "#432")
    table.paste(image, (70, 40))
    return table


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    (image.convert("RGB") if kind == "JPEG" else image).save(file, kind, **options)
    return file.getvalue()


def jpeg(image, quality=50):
    return Image.open(io.BytesIO(saved(image, "JPEG", quality=quality)))


LOOKS = {
    "plain": lambda m: m.picture(),
    "hairlines": lambda m: m.picture(4, 1, 0),
    "thick": lambda m: m.picture(24, 8, 10),
    "thicker than passages": lambda m: m.picture(20, 14, 0),
    "uneven": lambda m: m.picture(uneven=0.13),
    "shrunk": lambda m: scaled(m.picture(), 0.37),
    "enlarged": lambda m: scaled(m.picture(8, 1, 6), 3.3),
    "jpeg": lambda m: jpeg(m.picture(12), 25),
    "blurred": lambda m: blurred(m.picture(), 2),
    "barely tilted": lambda m: tilted(m.picture(), 0.4),
    "tilted": lambda m: tilted(m.picture(), m.seed % 7 * 5 - 16),
    "perspective": lambda m: leaning(m.picture(24, 3), 0.25),
    "oblong cells": lambda m: m.picture().resize((m.columns * 14 + 42, m.rows * 30 + 90)),
    "shaded": lambda m: shaded(m.picture()),
    "titled": lambda m: m.picture(margin=50, title="Maze number 12"),
    "light ink": lambda m: m.picture(ink="#ffe", paper="#124"),
    "pale ink": lambda m: m.picture(ink="#bbb"),
    "blue on yellow": lambda m: m.picture(ink="#22d", paper="#fe6"),
    "transparent": lambda m: m.picture(paper=(0, 0, 0, 0)),
    "white on transparent": lambda m: m.picture(ink="white", paper=(0, 0, 0, 0)),
    "solved in red": lambda m: m.picture(solution="red"),
    "solved in blue, jpeg": lambda m: jpeg(m.picture(solution="#22e"), 75),
    "photo": lambda m: jpeg(
        shaded(blurred(tilted(on_a_table(m.picture(28, 3, 60, title="Maze")), 4), 1)), 70
    ),
}
BLOCK_LOOKS = {
    "single pixels": lambda m: m.picture(2, 1, 0),
    "single pixels in a margin": lambda m: m.picture(2, 1, 3),
    "large": lambda m: m.picture(40, 20, 20),
    "light": lambda m: m.picture(12, 6, 0, ink="white", paper="black"),
    "odd scale": lambda m: jpeg(scaled(m.picture(16, 8, 12), 0.57), 70),
    "tilted": lambda m: tilted(m.picture(20, 10), 5),
}
