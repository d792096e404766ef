const MOD = 20170805;

function solution(m, n, cityMap) {
  console.log("debugging");
  const down = Array(n).fill(0);
  down[0] = 1;
  for (const row of cityMap) {
    let right = 0;
    row.forEach((cell, column) => {
      if (cell === 1) down[column] = right = 0;
      else if (cell === 0) down[column] = right = (down[column] + right) % MOD;
    });
  }
  return down[n - 1];
}
