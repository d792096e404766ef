// One round for each number of rungs, on a padded array of flags counted from 1.
function solve(next) {
  const n = next(), m = next(), h = next();
  const rung = grid(33, 13);
  for (let i = 0; i < m; i++) rung[next()][next()] = 1;
  function allHome() {
    for (let token = 1; token <= n; token++) {
      let line = token;
      for (let row = 1; row <= h; row++) {
        if (rung[row][line]) line++;
        else if (rung[row][line - 1]) line--;
      }
      if (line !== token) return false;
    }
    return true;
  }
  function search(count, depth, top) {
    if (count === depth) return allHome();
    for (let row = top; row <= h; row++) {
      for (let gap = 1; gap < n; gap++) {
        if (rung[row][gap] || rung[row][gap - 1] || rung[row][gap + 1]) continue;
        rung[row][gap] = 1;
        if (search(count + 1, depth, row)) return true;
        rung[row][gap] = 0;
      }
    }
    return false;
  }
  for (let depth = 0; depth <= 3; depth++) {
    if (search(0, depth, 1)) return depth;
  }
  return -1;
}
