import codecs
import errno
import json
import os
import subprocess
import sys

import pytest

from tests.cli.running import run

POSITION = ("--table", "r3 r4 r5", "--rack", "r2 b5 k5")
LINES = [
    '{"table": "r3 r4 r5", "rack": "r2 b5 k5", "note": "é"}',
    '{"table": "", "rack": "k1 k2 k3", "opened": false}',
    '{"table": "r3–5", "rack": "r6 r6 r6", "rules": "xp", "goal": "points"}',
]
RUMMI = [sys.executable, "-c", "from rummi.cli.main import main; main()"]


def batch(tmp_path, data, *options):
    path = tmp_path / "positions.jsonl"
    path.write_bytes(data)
    status, out, _ = run("solve", "--batch", path, *options)
    return status, [json.loads(line) for line in out.splitlines()]


def test_json_answer():
    status, out, _ = run("solve", *POSITION, "--json")
    assert status == 0
    assert json.loads(out) == {
        "tiles": 3,
        "points": 12,
        "kept": 0,
        "played": "k5 b5 r2",
        "table": "r2 r3 r4, k5 b5 r5",
        "steps": [
            "Take the red 5 from red 3–5 and lay it with your black 5 and blue 5.",
            "Add your red 2 to the loose red 3 and red 4.",
        ],
        "proven": True,
    }


def test_nothing_to_play_is_no_failure():
    status, out, _ = run("solve", "--table", "r3-5", "--rack", "k9", "--json")
    answer = json.loads(out)
    assert (status, answer["tiles"], answer["kept"], answer["table"]) == (0, 0, 1, "r3 r4 r5")
    assert run("solve", "--rack", "k1-3", "--opening").out.startswith("Nothing can be played")


def test_answer_for_people():
    out = run("solve", *POSITION).out
    assert out.startswith("Play 3 tiles (12 points): k5 b5 r2\n\n1. Take the red 5")
    assert "you go out" in out


def test_options():
    def played(*options):
        out = run("solve", "--table", "r3-5", "--rack", "r2 r6 J k9", "--json", *options).out
        return json.loads(out)

    assert played("--keep-jokers")["played"] == "r2 r6"
    assert played("--keep", "r2")["played"] == "r6 J"
    assert "k10" in played("--draws")["draws"].split()
    assert "k9 cannot be played" in run("solve", "--rack", "k9", "--must-play", "k9").err


def test_a_loose_table_is_arranged_with_a_notice():
    status, out, err = run("solve", "--table", "r3 k7 r4 b7 r5 o7", "--rack", "r6", "--json")
    assert (status, json.loads(out)["tiles"]) == (0, 1)
    assert "arranged" in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--rack", "r14"), "r14"),
        (("--table", "r3 r4 r5"), "--rack"),
        (("--rack", "r5 r5 r5"), "r5"),
        (("--rack", "r5", "--goal", "most"), "most"),
        (("--rack", "r5", "--keep", "r6"), "r6"),
        (("--rack", "r5", "--batch", "-"), "--batch"),
        (("--rack", "r5", "--rack", "r6"), "--rack only once"),
        (("--batch", "no-such-file"), "no-such-file"),
        (("--rack", "r5", "--rak"), "--rak"),
    ],
)
def test_bad_input_names_the_cause(arguments, cause):
    status, out, err = run("solve", *arguments)
    assert (status, out) == (2, "")
    assert cause in err


def test_other_ways_to_write_the_options():
    plain = run("solve", *POSITION)
    assert run("solve", *POSITION, "--") == plain
    assert run("solve", "--rack=r2 b5 k5", "--table", "- r3 r4 r5") == plain
    for mistake in (["--rack"], ["--json=1"], ["r5"], ["--draw"]):
        assert run("solve", *POSITION, *mistake).status == 2
    assert "--keep-jokers" in run("solve", "--help").out
    assert "Find the best play" in run("--help").out


@pytest.mark.parametrize("code", [errno.EPIPE, errno.EINVAL])
def test_a_closed_pipe_ends_the_command_quietly(code):
    program = (
        "import sys\nfrom rummi.cli.main import main\n"
        f"def write(text): raise OSError({code}, 'closed')\n"
        "sys.stdout.write = write\nmain(['solve', '--rack=r1', '--json'])"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode(),
        lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode() + b"\r\n\r\n\x1a",
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("\n", "\n \n\ufeff").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("cp1252"),
    ],
)
def test_batch_files_as_editors_save_them(tmp_path, save):
    status, answers = batch(tmp_path, save("\n".join(LINES)))
    assert status == 0
    assert [answer["played"] for answer in answers] == ["k5 b5 r2", "", "r6"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{", "not JSON"),
        ("[1]", "object"),
        ("[" * 50_000, "nested"),
        ('{"x": ' + "9" * 9000 + "}", "number"),
        (" " * 300_000 + "{}", "longer"),
        ('{"table": ""}', "rack"),
        ('{"table": 5, "rack": ""}', "table"),
        ('{"table": "", "rack": "bl5"}', "bl5"),
        ('{"table": "", "rack": "\\ud800"}', "not a tile"),
        ('{"table": "", "rack": "", "opened": "false"}', "opened"),
        ('{"table": "", "rack": "", "rules": "clasic"}', "classic"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_line_is_answered_and_the_rest_go_on(tmp_path, line, cause):
    status, answers = batch(tmp_path, f"{LINES[0]}\n{line}\n{LINES[0]}\n".encode())
    assert status == 2
    assert [answer.get("tiles") for answer in answers] == [3, None, 3]
    assert cause in answers[1]["error"]
    assert answers[1]["line"] == 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_a_line_may_be_exactly_as_long_as_the_limit(tmp_path, encoding):
    longest = LINES[0].replace("é", "€" * (100_001 - len(LINES[0])))
    text = f"{longest}\r\n{longest} \n{longest}"
    _, answers = batch(tmp_path, text.encode(encoding))
    assert [answer.get("tiles", answer.get("code")) for answer in answers] == [3, "too-long", 3]


def test_options_are_a_batchs_defaults(tmp_path):
    lines = b'{"table": "", "rack": "k1-3"}\n{"table": "", "rack": "k1-3", "opened": true}'
    assert [answer["tiles"] for answer in batch(tmp_path, lines, "--opening")[1]] == [0, 3]


def test_a_batch_answers_each_line_before_the_next_arrives():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*RUMMI, "solve", "--batch", "-"], **pipes) as process:
        for line, tiles in zip(LINES, (3, 0, 1), strict=True):
            process.stdin.write(line.encode() + b"\n")
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["tiles"] == tiles
    assert process.returncode == 0


def test_the_progress_bar_stays_out_of_the_answers(tmp_path):
    path = tmp_path / "positions.jsonl"
    path.write_text("\n".join(LINES), encoding="utf-8")
    screen, terminal = pytest.importorskip("pty").openpty()
    done = subprocess.run(
        [*RUMMI, "solve", "--batch", path],
        stdout=subprocess.PIPE,
        stderr=terminal,
        env=os.environ | {"TERM": "xterm"},
    )
    os.close(terminal)
    shown = os.read(screen, 100_000)
    os.close(screen)
    assert [json.loads(line)["tiles"] for line in done.stdout.splitlines()] == [3, 0, 1]
    assert b"solved" in shown
