// Runs tools/pack.py in Pyodide, since only that Python writes bytecode that it can read.
// Usage: node tools/pack.mjs GAME OUT, where GAME is the folder that holds `golf`.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const project = fileURLToPath(new URL("..", import.meta.url));
const [game, out] = process.argv.slice(2);
const env = {
  // Keeps the bytecode, and so the site's addresses, the same from build to build.
  PYTHONHASHSEED: "0",
  // Tracebacks keep their lines, and lose their columns.
  PYTHONNODEBUGRANGES: "1",
  PYTHONDONTWRITEBYTECODE: "1",
};

async function running(script, options) {
  const python = await loadPyodide({ env, ...options });
  python.mountNodeFS("/project", project);
  python.runPython("import sys; sys.path.append('/project')");
  python.runPython(readFileSync(join(project, "tools", script), "utf8"));
  return python;
}

const call = (python, name, ...values) =>
  python.globals
    .get(name)(...values.map((value) => python.toPy(value)))
    ?.toJs();

// Node's own report would begin with a megabyte of Pyodide's source.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const packer = await running("pack.py");
packer.mountNodeFS("/game", game);
packer.mountNodeFS("/out", out);

const stdLibURL = join(out, "whole.zip");
writeFileSync(stdLibURL, call(packer, "whole_library"));
const surveyor = await running("survey.py", { stdLibURL });
call(packer, "pack", call(surveyor, "survey", call(packer, "wanted")));
