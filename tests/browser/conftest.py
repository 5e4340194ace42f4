"""Browser tests run against the real runtime, under the real headers, and fail on any error.

Starting Python takes seconds. So `tab` lends a page in which it is running already, and only a test
that changes the browser itself, or is about the start, asks `visitor` for a new profile.
"""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.table import DESKTOP, Table
from tests.hosts import Host
from tools.browsers import CHROMIUM_FLAGS, find

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find("chromium"), args=CHROMIUM_FLAGS)


@pytest.fixture
def hosts():
    """Starts servers, and stops them afterwards."""
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(Host(**options))


@pytest.fixture
def host(hosts):
    return hosts()


def new_profile(browser, address, size=DESKTOP, script=None, **options):
    viewport = {"width": size[0], "height": size[1]}
    context = browser.new_context(viewport=viewport, **{"reduced_motion": "reduce"} | options)
    if script:
        context.add_init_script(script)
    return Table(context.new_page(), address)


@pytest.fixture
def visitor(browser, host):
    """Makes a tab in a new profile."""
    tables = []

    def make(size=DESKTOP, address=host.address, **options):
        tables.append(new_profile(browser, address, size, **options))
        return tables[-1]

    yield make
    for table in tables:
        table.page.context.close()
    assert [error for table in tables for error in table.errors] == []


@pytest.fixture(scope="session")
def running(browser):
    """Gives the one tab of each kind that stays open from test to test."""
    tables = {}

    def get(page_name, touch):
        table = tables.get((page_name, touch))
        if table is None or table.page.is_closed():
            table = new_profile(browser, host.address, has_touch=touch, is_mobile=touch)
            tables[page_name, touch] = table
        if table.page.url != host.address + page_name:
            table.open(page_name)
        return table

    with Host() as host:
        yield get


@pytest.fixture
def tab(running, request):
    """Opens a path in a running tab, as someone with no save. With `touch` it is a phone's."""
    tables, failures = [], request.session.testsfailed

    def lend(path="index.html", size=DESKTOP, touch=False, **media):
        page_name, mark, query = path.partition("?")
        tables.append(running(page_name, touch))
        return tables[-1].begin_afresh(mark + query, size, **media)

    yield lend
    errors = [error for table in tables for error in table.errors]
    for table in tables:
        # What a failed test leaves behind must not fail the next.
        if errors or request.session.testsfailed > failures:
            table.page.context.close()
    assert errors == []


@pytest.fixture
def table(tab):
    """Deal 2 in easy rules, which can be won."""
    return tab("index.html?deal=2&rules=easy")


@pytest.fixture(params=["index.html", "fullscreen.html"])
def page_name(request):
    return request.param
