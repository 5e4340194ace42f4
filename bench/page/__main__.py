import sys

from playwright.sync_api import sync_playwright

from bench.page import builds, memory, offline, pace, play, puzzles, start, taps, waits

BENCHMARKS = {
    "download": start.download,
    "start": start.return_visit,
    "move": start.first_move,
    "beside": builds.beside,
    "patches": builds.patches,
    "offline": offline.offline,
    "tap": taps.tap,
    "pace": pace.pace,
    "rush": play.rush,
    "verdict": puzzles.verdict,
    "waits": waits.waits,
    "memory": memory.memory,
}

names = sys.argv[1:] or list(BENCHMARKS)
if unknown := set(names) - set(BENCHMARKS):
    sys.exit(f"No benchmark is called {min(unknown)}. Choose from: {', '.join(BENCHMARKS)}.")
with sync_playwright() as playwright:
    for name in names:
        print(f"\n{name}", flush=True)
        BENCHMARKS[name](playwright)
