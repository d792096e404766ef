// A memo of the routes to the goal, for each direction.
function solve(next) {
  const m = next(), n = next();
  const city = grid(m, n, next), memo = [grid(m, n, () => -1), grid(m, n, () => -1)];
  function routes(row, column, direction) {
    if (row >= m || column >= n || city[row][column] === 1) return 0;
    if (row === m - 1 && column === n - 1) return 1;
    if (memo[direction][row][column] >= 0) return memo[direction][row][column];
    let total = 0;
    if (city[row][column] === 0 || direction === 0) total += routes(row + 1, column, 0);
    if (city[row][column] === 0 || direction === 1) total += routes(row, column + 1, 1);
    memo[direction][row][column] = total % MOD;
    return memo[direction][row][column];
  }
  return routes(0, 0, 0);
}
