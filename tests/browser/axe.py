"""axe-core, run on the page as it stands."""

from pathlib import Path

AXE = (Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js").read_text()


def axe_faults(table):
    if not table.page.evaluate("'axe' in window"):
        table.page.evaluate("(source) => { (0, eval)(source); }", AXE)
    found = table.page.evaluate("axe.run({preload: false}).then((all) => all.violations)")
    return [(rule["id"], rule["nodes"][0]["html"]) for rule in found]
