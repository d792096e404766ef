// One count a cell. A free cell looks back past the no-turn cells in each direction.
function solve(next) {
  const m = next(), n = next();
  const city = grid(m, n, next), total = grid(m, n);
  total[0][0] = 1;
  for (let row = 0; row < m; row++) {
    for (let column = 0; column < n; column++) {
      if (city[row][column] !== 0) continue;
      let top = row - 1, left = column - 1;
      while (top >= 0 && city[top][column] === 2) top--;
      while (left >= 0 && city[row][left] === 2) left--;
      if (top >= 0) total[row][column] += total[top][column];
      if (left >= 0) total[row][column] += total[row][left];
      if (total[row][column] >= MOD) total[row][column] -= MOD;
    }
  }
  return total[m - 1][n - 1];
}
