// Gap by gap, with two true shortcuts: a rung brings at most two tokens home, and like slots below it are skipped.
function solve(next) {
  const n = next(), m = next(), h = next();
  const shift = grid(h + 2, n + 2);
  function put(row, gap, value) {
    shift[row][gap] = value;
    shift[row][gap + 1] = -value;
  }
  for (let i = 0; i < m; i++) put(next(), next(), 1);
  function misses() {
    let count = 0;
    for (let token = 1; token <= n; token++) {
      let line = token;
      for (let row = 1; row <= h; row++) line += shift[row][line];
      if (line !== token) count++;
    }
    return count;
  }
  function search(depth, left) {
    const count = misses();
    if (count > depth * 2) return false;
    if (depth === 0) return true;
    for (let gap = left; gap < n; gap++) {
      for (let row = 1; row <= h; row++) {
        if (shift[row][gap] !== 0 || shift[row][gap + 1] !== 0) continue;
        put(row, gap, 1);
        if (search(depth - 1, 1)) return true;
        put(row, gap, 0);
        while (row < h && shift[row + 1][gap] === 0 && shift[row + 1][gap + 1] === 0) row++;
      }
    }
    return false;
  }
  for (let depth = m % 2; depth <= 3; depth += 2) {
    if (search(depth, 1)) return depth;
  }
  return -1;
}
