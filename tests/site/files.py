"""Reading a built site from disk."""

import gzip
import re


def version_of(folder):
    [static] = folder.glob("*/static")
    return static.parent.name


def linked_from(page):
    """The files that a page's markup names. An absolute link gives one outside the site."""
    links = re.findall(r'\s(?:href|src)="([^"?#]+)', page.read_text("utf-8"))
    return {(page.parent / re.sub("/$", "/index.html", link)).resolve() for link in links}


def zipped_size(*files):
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
