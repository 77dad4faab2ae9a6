// Turns the mouse, touches and keys into the board's strokes.

const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const zoomKeys = { "+": 1.5, "=": 1.5, "-": 1 / 1.5, 0: 0 };

const pixelOf = (event) => [event.offsetX, event.offsetY];

/** The middle of one or two pointers, and how far apart they are. */
function gripOf([first, second = first]) {
  const middle = first.map((at, axis) => (at + second[axis]) / 2);
  return { middle, spread: Math.hypot(first[0] - second[0], first[1] - second[1]) || 1 };
}

/** The first button or one finger uses the brush. Any other button, or two fingers, move the view. */
export function listenToPointer(board) {
  const { canvas } = board;
  const pressed = new Map();
  let movesView = false;
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pixelOf(event));
    movesView = pressed.size > 1 || event.button !== 0;
    board.setCursor(undefined);
    const cell = board.cellAt(pixelOf(event));
    // A marker that follows the mouse is always under it, so the mouse must not pick that up.
    const reach = event.pointerType === "touch" ? 22 : board.scene.followsPointer ? -1 : 10;
    if (movesView) board.cancel();
    else if (cell) board.press(cell, reach);
  });
  canvas.addEventListener("pointermove", (event) => {
    const before = pressed.has(event.pointerId) && gripOf([...pressed.values()]);
    if (before) pressed.set(event.pointerId, pixelOf(event));
    if (!movesView || !before) return board.point(board.cellAt(pixelOf(event)));
    const { middle, spread } = gripOf([...pressed.values()]);
    board.zoom(spread / before.spread, before.middle, middle);
  });
  for (const end of ["pointerup", "pointercancel"]) {
    canvas.addEventListener(end, ({ pointerId }) => {
      pressed.delete(pointerId);
      board.release();
    });
  }
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    board.zoom(2 ** (-pixels / 300), pixelOf(event));
  });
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
    if (event.key in zoomKeys && !event.ctrlKey && !event.metaKey) {
      const { cursor } = board;
      return board.zoom(zoomKeys[event.key], cursor && board.paneOf(cursor).centre(cursor));
    }
    const arrow = arrows[event.key];
    const usesBrush = event.key === " " || event.key === "Enter";
    if (!arrow && !usesBrush) return;
    event.preventDefault();
    const from = board.cursor ?? board.scene.markers[0].cell;
    if (!board.isPressed && (usesBrush || event.shiftKey))
      board.press(from, board.scene.followsPointer ? -1 : 0);
    board.setCursor(arrow ? beside(board, from, arrow) : from);
    board.point(board.cursor);
  });
  board.canvas.addEventListener("keyup", ({ key }) => key in arrows || board.release());
  addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "z" && (ctrlKey || metaKey)) board.undo();
  });
  board.canvas.addEventListener("blur", () => board.release());
}
