// Shapes in canvas pixels.

export function dots(pen, centres, radius, colour) {
  pen.fillStyle = colour;
  for (const [x, y] of centres) {
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
  }
}

export function stroke(pen, colour, width) {
  Object.assign(pen, {
    strokeStyle: colour,
    lineWidth: width,
    lineCap: "round",
    lineJoin: "round",
  });
  pen.stroke();
}

export function trail(pen, points, colour, width) {
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
  stroke(pen, "#0c0b17aa", width + 3);
  stroke(pen, colour, width);
}

export function label(pen, text, [x, y], colour, size) {
  const font = `bold ${size}px system-ui, "Liberation Sans", sans-serif`;
  Object.assign(pen, { font, fillStyle: colour, textAlign: "center", textBaseline: "middle" });
  pen.fillText(text, x, y + 0.05 * size);
}

export function token(pen, centre, radius, colour, text = "") {
  pen.globalAlpha = 1 / 3;
  dots(pen, [centre], radius + 5, colour);
  pen.globalAlpha = 1;
  dots(pen, [centre], radius + 2, "#0c0b17");
  dots(pen, [centre], radius, colour);
  label(pen, text, centre, "#0c0b17", 1.3 * radius);
}

/** Adds an arrowhead that points from `from` to `to` to the pen's path. */
export function chevron(pen, [x, y], to, size) {
  const angle = Math.atan2(to[1] - y, to[0] - x);
  const at = (turn) => [x + size * Math.cos(angle + turn), y + size * Math.sin(angle + turn)];
  pen.moveTo(...at(1.3));
  pen.lineTo(...at(0));
  pen.lineTo(...at(-1.3));
  pen.moveTo(...at(0));
  pen.lineTo(...at(Math.PI));
}
