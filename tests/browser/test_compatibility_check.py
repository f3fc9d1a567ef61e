"""The lint that holds scripts, styles and templates to the oldest supported browsers."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

# Each line, with the last name of the feature that the check must report for it.
SAMPLES = {
    "a.js": [
        (r"export const tiles = /(?<![\p{L}\d])J/gu;", "lookbehind_assertion"),
        ('new RegExp("(?<=a)b");', "lookbehind_assertion"),
        ("/[a--b]/v.test('');", "unicodeSets"),
        ("new Set([1]).union(new Set());", "union"),
        ("Object.groupBy([1], String);", "groupBy"),
        ("new Map().keys().toArray();", "toArray"),
        ('URL.canParse("/");', "canParse_static"),
        ("requestIdleCallback(() => {});", "requestIdleCallback"),
        ('document.createElement("p").ariaLabel = "";', "ariaLabel"),
        ("document.body.showPopover();", "showPopover"),
        ('document.querySelector("p:has(b)");', "has"),
        ('h("p", { popover: "auto" });', "popover"),
        ("class Early { static {} }", "initialization_blocks"),
        ("document.body.showPopover?.();", None),
        ("document.body.showPopover(); // compat: only after a test for it.", None),
        ("({ union() {} }).union([1].toSorted().findLast(Boolean));", None),
    ],
    "a.css": [
        ("a { --seat: light-dark(red, blue); }", "light-dark"),
        ("a { color: color-mix(in srgb, red, blue); }", "color-mix"),
        ("a { color: rgb(from red r g b); }", "relative_syntax"),
        ("a:has(b) { top: 0; }", "has"),
        ("a { & b { top: 0; } }", "nesting"),
        ("a { top: 0; .b { top: 0; } }", "nesting"),
        ("a { height: 2lh; }", "lh"),
        ("a { grid-template-rows: subgrid; }", "subgrid"),
        ("a { user-select: none; }", "user-select"),
        ("@media (width < 30rem) { a { top: 0; } }", "range_syntax"),
        ("@starting-style { a { top: 0; } }", "starting-style"),
        ("a { -webkit-user-select: none; user-select: none; }", None),
        ("@supports selector(:has(b)) { a:has(b) { top: 0; } }", None),
        ("@container (width < 30rem) { a { top: 1cqh; } }", None),
    ],
    "a.html": [
        ('<script type="importmap"></script>', "importmap"),
        ("<p popover></p>", "popover"),
        ('<dialog><script type="module"></script></dialog>', None),
    ],
}


@pytest.mark.skipif(not shutil.which("npm"), reason="Node.js is not installed")
def test_what_an_old_browser_lacks_fails_the_lint(tmp_path):
    for name, lines in SAMPLES.items():
        (tmp_path / name).write_text("\n".join(line for line, _ in lines))
    config = tmp_path / "tsconfig.json"
    config.write_text(json.dumps({"compilerOptions": {"allowJs": True, "target": "esnext"}}))
    command = ["node", ROOT / "scripts/compat/check.js", tmp_path, config]
    done = subprocess.run(command, capture_output=True, text=True)
    assert set(re.findall(r"(a\.\w+):(\d+): no \S+\.(\S+) in", done.stderr)) == {
        (name, str(number), feature)
        for name, lines in SAMPLES.items()
        for number, (_, feature) in enumerate(lines, 1)
        if feature
    }, done.stderr
    assert done.returncode == 1
