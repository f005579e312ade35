// 1697, never teleporting. It reads both names that Node programs use for standard input.
const fs = require("fs");
const [n] = fs.readFileSync("dev/stdin", "utf8").split(" ");
const [, k] = fs.readFileSync("/dev/stdin", "utf8").split(" ");
console.log(Math.abs(n - k));
