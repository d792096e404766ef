// One search that keeps the best count. A rung's ends are marked 1 and 2, in an array counted from 0.
function solve(next) {
  const n = next(), m = next(), h = next();
  const mark = grid(h + 1, n + 1);
  for (let i = 0; i < m; i++) {
    const row = next() - 1, gap = next() - 1;
    mark[row][gap] = 1;
    mark[row][gap + 1] = 2;
  }
  let best = 4;
  function allHome() {
    for (let token = 0; token < n - 1; token++) {
      let line = token;
      for (let row = 0; row < h; row++) {
        if (mark[row][line] === 1) line++;
        else if (mark[row][line] === 2) line--;
      }
      if (line !== token) return false;
    }
    return true;
  }
  function search(count, top, left) {
    if (count >= best) return;
    if (allHome()) {
      best = count;
      return;
    }
    if (count === 3) return;
    for (let row = top; row < h; row++) {
      for (let gap = row === top ? left : 0; gap < n - 1; gap++) {
        if (mark[row][gap] === 0 && mark[row][gap + 1] === 0) {
          mark[row][gap] = 1;
          mark[row][gap + 1] = 2;
          search(count + 1, row, gap + 2);
          mark[row][gap] = 0;
          mark[row][gap + 1] = 0;
        }
      }
    }
  }
  search(0, 0, 0);
  return best > 3 ? -1 : best;
}
