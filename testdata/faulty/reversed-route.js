// 13913 WA reversed-route slow: prints the route as it is traced back
const [n, k] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(" ").map(Number);
const parent = new Map([[n, -1]]);
for (const x of parent.keys()) {
  if (x === k) break;
  for (const y of [x - 1, x + 1, x * 2]) {
    if (y >= 0 && y <= 100000 && !parent.has(y)) parent.set(y, x);
  }
}
const route = [];
for (let x = k; x !== -1; x = parent.get(x)) route.push(x);
console.log(`${route.length - 1}\n${route.join(" ")}`);
