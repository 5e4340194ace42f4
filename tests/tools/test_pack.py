import pytest

from tools.site import MODULES, BuildError, check_patches, packed

pytestmark = pytest.mark.slow

GAME = """
import asyncio as tasks, json, random, socket
from asyncio import Queue, sleep
from html import entities, escape

def later():
    from threading import Thread
    return tasks.TaskGroup, tasks.Future, json.dumps
"""


def test_the_build_fails_if_the_game_uses_a_part_of_the_library_that_is_left_out(tmp_path):
    (tmp_path / "golf").mkdir()
    (tmp_path / "golf/game.py").write_text(GAME)
    names = "asyncio.Queue, asyncio.TaskGroup, html.entities, socket, threading, threading.Thread"
    with pytest.raises(BuildError, match=f"the game uses {names}, which"):
        packed(tmp_path)


def test_the_build_fails_if_what_a_patch_relies_on_has_changed(tmp_path):
    (tmp_path / "pyodide").mkdir()
    shipped = (MODULES / "pyodide/pyodide.mjs").read_text(encoding="utf-8")
    (tmp_path / "pyodide/pyodide.mjs").write_text(shipped.replace("Streaming", ""), "utf-8")
    with pytest.raises(BuildError, match="instantiateStreaming"):
        check_patches(tmp_path)
