// Turns the mouse, touches and keys into the board's strokes.

const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function listenToPointer(board) {
  const { canvas } = board;
  const cellOf = (event) => board.cellAt([event.offsetX, event.offsetY]);
  canvas.addEventListener("pointerdown", (event) => {
    const cell = cellOf(event);
    if (!cell || event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    board.setCursor(undefined);
    board.press(cell, event.pointerType === "touch" ? 22 : 10);
  });
  canvas.addEventListener("pointermove", (event) => {
    const cell = cellOf(event);
    if (cell) board.point(cell);
  });
  for (const end of ["pointerup", "pointercancel"]) {
    canvas.addEventListener(end, () => board.release());
  }
}

/** The next cell, on this floor or over its side on the one beside it. */
function beside(board, [x, y, floor], [right, down]) {
  const { panes } = board.scene;
  const next = [x + right, y + down, floor];
  if (board.paneOf(next)) return next;
  const other = panes[panes.indexOf(board.paneOf([x, y, floor])) + right];
  if (right === 0 || !other) return [x, y, floor];
  return [other.bounds.x + (right > 0 ? 0 : other.bounds.width - 1), y, other.floor];
}

export function listenToKeys(board) {
  board.canvas.addEventListener("keydown", (event) => {
    const arrow = arrows[event.key];
    const usesBrush = event.key === " " || event.key === "Enter";
    if (!arrow && !usesBrush) return;
    event.preventDefault();
    const from = board.cursor ?? board.scene.markers[0].cell;
    if (!board.isPressed && (usesBrush || event.shiftKey)) board.press(from);
    board.setCursor(arrow ? beside(board, from, arrow) : from);
    board.point(board.cursor);
  });
  board.canvas.addEventListener("keyup", ({ key }) => key in arrows || board.release());
  board.canvas.addEventListener("blur", () => board.release());
}
