// Lets a Python test call the early table's pure functions: a line of JSON in, and one out.
import { createInterface } from "node:readline";
import * as piles from "../../js/board/piles.js";
import * as choose from "../../js/early/choose.js";
import * as lesson from "../../js/early/lesson.js";
import * as rules from "../../js/early/rules.js";

const functions = { ...piles, ...choose, ...lesson, ...rules };
let given;
// The same opening deal at every run.
Math.random = () => 0.5;

for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (given) console.log(JSON.stringify(functions[message.name](...message.values, given)));
  else given = message;
}
