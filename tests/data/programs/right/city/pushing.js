// Each cell adds its routes to its neighbours in padded tables, and subtracts the modulus in place of dividing.
function solve(next) {
  const m = next(), n = next();
  const city = grid(m, n, next), down = grid(m + 2, n + 2), right = grid(m + 2, n + 2);
  down[1][1] = 1;
  for (let row = 1; row <= m; row++) {
    for (let column = 1; column <= n; column++) {
      const cell = city[row - 1][column - 1];
      if (cell === 0) {
        let total = down[row][column] + right[row][column];
        if (total >= MOD) total -= MOD;
        down[row + 1][column] += total;
        right[row][column + 1] += total;
      } else if (cell === 2) {
        down[row + 1][column] += down[row][column];
        right[row][column + 1] += right[row][column];
      }
    }
  }
  return down[m + 1][n];
}
