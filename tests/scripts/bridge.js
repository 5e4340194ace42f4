// Lets a Python test call the scripts' pure functions: a line of JSON in, and one out.
import { createInterface } from "node:readline";

// The first line is what the build writes into the page.
const given = { textContent: "" };
Object.assign(globalThis, { window: {}, document: { getElementById: () => given } });
// The same opening deal at every run.
Math.random = () => 0.5;

const paths = ["board/piles", "board/rules", "early/choose", "early/kept", "early/lesson"];
const modules = await Promise.all(paths.map((path) => import(`../../js/${path}.js`)));
const functions = Object.assign({}, ...modules);

for await (const line of createInterface({ input: process.stdin })) {
  const { name, values } = JSON.parse(line);
  if (given.textContent) console.log(JSON.stringify(functions[name](...values)));
  else given.textContent = line;
}
