// The loops over every cell. A canvas call from MicroPython costs some 30 µs, far too much to
// spend on each cell, so the page decides what to paint and these functions repeat it.
(() => {
  const ramps = new Map();

  // 256 packed RGBA pixels from one CSS colour to another.
  function ramp(from, to = from) {
    const key = `${from} ${to}`;
    if (!ramps.has(key)) {
      const pen = new OffscreenCanvas(256, 1).getContext("2d", { willReadFrequently: true });
      const gradient = pen.createLinearGradient(0.5, 0, 255.5, 0);
      gradient.addColorStop(0, from);
      gradient.addColorStop(1, to);
      pen.fillStyle = from === to ? from : gradient;
      pen.fillRect(0, 0, 256, 1);
      ramps.set(key, new Uint32Array(pen.getImageData(0, 0, 256, 1).data.buffer));
    }
    return ramps.get(key);
  }

  let scratch = new ArrayBuffer(0); // Fresh memory would cost more than filling it does.

  // Replace `count` rows of a layer, a canvas with one pixel for each cell.
  function put(layer, y, count, fill) {
    const size = layer.width * count;
    if (scratch.byteLength < 4 * size) scratch = new ArrayBuffer(4 * size);
    fill(new Uint32Array(scratch, 0, size).fill(0));
    const image = new ImageData(new Uint8ClampedArray(scratch, 0, 4 * size), layer.width);
    layer.getContext("2d").putImageData(image, 0, y);
  }

  // The cells in sight as a rectangle of the canvas.
  function box({ left, top, cell, x0, y0, x1, y1 }) {
    return [left + x0 * cell, top + y0 * cell, (x1 - x0) * cell, (y1 - y0) * cell];
  }

  // Call `visit(index, centre x, centre y)` for each cell in sight.
  function inSight(sight, visit) {
    for (let y = sight.y0; y < sight.y1; y++) {
      for (let x = sight.x0; x < sight.x1; x++) {
        visit(y * sight.width + x, sight.left + (x + 0.5) * sight.cell, sight.top + (y + 0.5) * sight.cell);
      }
    }
  }

  window.pixels = {
    // Rows of a board, as digits: 0 is a wall, 1 is clear, and 2 to 9 are ever deeper terrain.
    rows(layer, y, digits, wall, terrain) {
      const deepest = ramp(terrain)[0];
      const tint = (cost) => (deepest & 0xffffff) | (((deepest >>> 24) * (cost - 1) / 8) << 24);
      const palette = Uint32Array.from({ length: 10 }, (_, cost) => (cost ? tint(cost) : ramp(wall)[0]));
      put(layer, y, digits.length / layer.width, (out) => {
        for (let i = 0; i < out.length; i++) out[i] = palette[digits.charCodeAt(i) - 48];
      });
    },

    // Values from 0 to `top` along a ramp. A negative value is none; a mark of 1 is the frontier.
    shade(layer, values, top, low, high, none, marks, frontier) {
      const palette = ramp(low, high), blank = ramp(none)[0], edge = ramp(frontier)[0];
      const scale = top > 0 ? 255 / top : 0;
      put(layer, 0, layer.height, (out) => {
        for (let i = 0; i < out.length; i++) {
          const level = (values[i] * scale) | 0;
          out[i] = values[i] < 0 ? blank : palette[level < 255 ? level : 255];
        }
        for (let i = 0; i < (marks?.length ?? 0); i++) if ((marks[i] & 3) === 1) out[i] = edge;
      });
    },

    dots(layer, cells, colour) {
      const pixel = ramp(colour)[0];
      put(layer, 0, layer.height, (out) => cells.forEach((cell) => (out[cell] = pixel)));
    },

    // The part of a layer that is in sight, scaled up.
    layer(pen, sight, layer) {
      const { x0, y0, x1, y1 } = sight;
      pen.drawImage(layer, x0, y0, x1 - x0, y1 - y0, ...box(sight));
    },

    // The bare floor, with a line around it.
    sheet(pen, sight, floor, edge) {
      const [x, y, width, height] = box(sight);
      pen.fillStyle = edge;
      pen.fillRect(x - 1, y - 1, width + 2, height + 2);
      pen.fillStyle = floor;
      pen.fillRect(x, y, width, height);
    },

    grid(pen, sight, colour) {
      const [left, top, width, height] = box(sight);
      pen.fillStyle = colour;
      for (let x = 1; x < sight.x1 - sight.x0; x++) pen.fillRect(left + x * sight.cell, top, 1, height);
      for (let y = 1; y < sight.y1 - sight.y0; y++) pen.fillRect(left, top + y * sight.cell, width, 1);
    },

    // Discs numbered from 1, at points given in cells as x, y, x, y…
    badges(pen, sight, points, radius, fill, ink) {
      for (let i = 0; i < points.length; i += 2) {
        const column = points[i], row = points[i + 1];
        if (column < sight.x0 || column > sight.x1 || row < sight.y0 || row > sight.y1) continue;
        const x = sight.left + column * sight.cell, y = sight.top + row * sight.cell;
        pen.beginPath();
        pen.arc(x, y, radius, 0, 2 * Math.PI);
        pen.fillStyle = fill;
        pen.fill();
        pen.fillStyle = ink;
        pen.fillText(i / 2 + 1, x, y + radius * 0.08, radius * 1.7);
      }
    },

    // Each floor cell's value. `digits` holds the cells in sight.
    numbers(pen, sight, values, digits, none) {
      let next = 0;
      inSight(sight, (i, x, y) => {
        const value = values[i];
        const text = value < 0 ? none : String(+value.toFixed(value < 100 ? 1 : 0));
        if (digits[next++] !== "0" && text) pen.fillText(text, x, y, sight.cell * 0.72);
      });
    },

    // The costs above 1, shifted from the centre.
    costs(pen, sight, digits, shift) {
      let next = 0;
      inSight(sight, (_, x, y) => {
        const digit = digits[next++];
        if (digit > "1") pen.fillText(digit, x + shift, y + shift);
      });
    },

    // Bits 2 to 5 of a mark are 1 + the place of the cell's parent in the 3×3 block around it.
    arrows(pen, sight, marks, reach, size) {
      pen.beginPath();
      inSight(sight, (i, x, y) => {
        const place = (marks[i] >> 2) - 1;
        if (place < 0) return;
        const dx = (place % 3) - 1, dy = Math.floor(place / 3) - 1;
        const ux = (dx * size) / Math.hypot(dx, dy), uy = (dy * size) / Math.hypot(dx, dy);
        const tipX = x + dx * reach, tipY = y + dy * reach;
        pen.moveTo(tipX, tipY);
        pen.lineTo(tipX - ux - uy * 0.7, tipY - uy + ux * 0.7);
        pen.lineTo(tipX - ux + uy * 0.7, tipY - uy - ux * 0.7);
      });
      pen.fill();
    },

    // A triangle on each cell whose mark is set.
    warnings(pen, sight, marks) {
      const size = Math.max(sight.cell * 0.26, 1);
      inSight(sight, (i, x, y) => {
        if (!marks[i]) return;
        if (size <= 1) return pen.fillRect(x - 1, y - 1, 2, 2);
        pen.beginPath();
        pen.moveTo(x, y - size);
        pen.lineTo(x + size, y + size * 0.8);
        pen.lineTo(x - size, y + size * 0.8);
        pen.fill();
      });
    },
  };
})();
