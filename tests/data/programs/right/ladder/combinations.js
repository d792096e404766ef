// Nested loops over a list of free slots. The tokens are swapped row by row.
function solve(next) {
  const n = next(), m = next(), h = next();
  const rung = grid(h + 2, n + 2);
  for (let i = 0; i < m; i++) rung[next()][next()] = 1;
  const slots = [];
  for (let row = 1; row <= h; row++) {
    for (let gap = 1; gap < n; gap++) {
      if (rung[row][gap - 1] + rung[row][gap] + rung[row][gap + 1] === 0) slots.push([row, gap]);
    }
  }
  function touch(one, other) {
    return one[0] === other[0] && one[1] + 1 === other[1];
  }
  function repairs(chosen) {
    for (const [row, gap] of chosen) rung[row][gap] = 1;
    const order = [];
    for (let line = 0; line <= n + 1; line++) order.push(line);
    for (let row = 1; row <= h; row++) {
      for (let gap = 1; gap <= n; gap++) {
        if (!rung[row][gap]) continue;
        const token = order[gap];
        order[gap] = order[gap + 1];
        order[gap + 1] = token;
      }
    }
    for (const [row, gap] of chosen) rung[row][gap] = 0;
    return order.every((token, line) => token === line);
  }
  if (repairs([])) return 0;
  let best = 4;
  for (let i = 0; i < slots.length; i++) {
    if (repairs([slots[i]])) return 1;
    for (let j = i + 1; j < slots.length && best > 2; j++) {
      if (touch(slots[i], slots[j])) continue;
      if (repairs([slots[i], slots[j]])) best = 2;
      for (let k = j + 1; k < slots.length && best > 3; k++) {
        if (!touch(slots[j], slots[k]) && repairs([slots[i], slots[j], slots[k]])) best = 3;
      }
    }
  }
  return best === 4 ? -1 : best;
}
