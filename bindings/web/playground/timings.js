const list = document.querySelector("#timings");
const values = new Map();

/** Runs `work`, and shows how long it took. */
export function timed(name, work) {
  const start = performance.now();
  const result = work();
  const elapsed = performance.now() - start;
  if (!values.has(name)) {
    list.appendChild(document.createElement("dt")).textContent = name;
    values.set(name, list.appendChild(document.createElement("dd")));
  }
  values.get(name).textContent = `${elapsed.toFixed(2)} ms`;
  return result;
}

export function clearTimings() {
  values.clear();
  list.replaceChildren();
}
