// Two tables of arriving routes, with the first row and column filled apart.
function solve(next) {
  const m = next(), n = next();
  const city = grid(m, n, next), down = grid(m + 1, n + 1), right = grid(m + 1, n + 1);
  if (m === 1 && n === 1) return 1;
  for (let row = 1; row < m; row++) {
    if (city[row][0] === 1) break;
    down[row][0] = 1;
  }
  for (let column = 1; column < n; column++) {
    if (city[0][column] === 1) break;
    right[0][column] = 1;
  }
  for (let row = 1; row < m; row++) {
    for (let column = 1; column < n; column++) {
      if (city[row][column] === 1) continue;
      down[row][column] = down[row - 1][column];
      if (city[row - 1][column] !== 2) down[row][column] = (down[row][column] + right[row - 1][column]) % MOD;
      right[row][column] = right[row][column - 1];
      if (city[row][column - 1] !== 2) right[row][column] = (right[row][column] + down[row][column - 1]) % MOD;
    }
  }
  return (down[m - 1][n - 1] + right[m - 1][n - 1]) % MOD;
}
