"""The docs lead only to pages, headings and files that exist."""

import re

import pytest

from tools import PROJECT

PAGES = sorted([*PROJECT.glob("*.md"), *PROJECT.glob("docs/*.md")])
FOLDERS_OF_PATHS = ("", "py/golf", "py/golf/app", "py/golf/analysis")


def prose(page):
    return "".join(page.read_text(encoding="utf-8").split("```")[::2])


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_page_and_a_heading(page):
    links = re.findall(r'(?:\]\(|src=")(?!https:)([^)"]+)', prose(page))
    assert [link for link in links if not leads_somewhere(page, link)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_source_file_that_is_named_with_its_folder_exists(page):
    paths = re.findall(r"`([\w/-]+/[\w-]+\.(?:py|js|css))`", prose(page))
    folders = [PROJECT / folder for folder in FOLDERS_OF_PATHS]
    assert [path for path in paths if not any((each / path).exists() for each in folders)] == []
