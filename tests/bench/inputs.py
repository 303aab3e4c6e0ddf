"""How time and memory grow with the size of what is parsed, and how soon too much is refused."""

import json
import subprocess

from rig import ROOT
from scale import measured

TASK = ROOT / "tests/fixtures/tasks/Counter"
SOURCE = (TASK / "reference.sol").read_text()


def functions(count):
    return "".join(f"function f{i}() external {{ total += {i}; }}\n" for i in range(count))


def reply(rig, path, size):
    path.write_text(f"Draft:\n```solidity\n{SOURCE}```\n" * 300 * size)
    return ["sol-extract", path]


def table(rig, path, size):
    rows = (f'T{i};"{"Write it. " * 200}```js\nit();\n```"\n;;\n' for i in range(1000 * size))
    path.write_text("Name;Prompt\n" + "".join(rows))
    return ["dataset-split", path]


def stream(rig, path, size):
    path.write_text("Write.")
    rig.script(f'for (let i = 0; i < {10000 * size}; i++) piece("word "); close()')
    return ["ollama-gen", "-m", "a", path]


def imported(rig, path, size):
    line = json.dumps({"model": "a", "task_id": "Counter", "completion": SOURCE})
    path.write_text(f"{line}\n" * 7500 * size)
    rig.run(ROOT / "bin/dataset-split", TASK, "-o", rig.folder / "tasks.json")
    return ["mk-gen", "--results", rig.results, "--import", path, rig.folder / "tasks.json"]


def patch(rig, path, size):
    path.write_text(functions(20 * size))
    flaw = next((ROOT / "datasets/audit/task1/flaws").iterdir()).name
    return ["audit-try", "--task", "task1", "--flaw", flaw, path]


def contracts(rig, path, size):
    path = path.with_suffix(".sol")
    each = (f"contract C{i} {{ uint total;\n{functions(10)}}}\n" for i in range(10 * size))
    path.write_text("pragma solidity ^0.8.20;\n" + "".join(each))
    return ["sol-scan", path]


def inputs(rig):
    path = rig.folder / "input"
    for make in (reply, table, stream, imported, patch, contracts):
        figures = []
        for size in (1, 10):
            tool, *arguments = make(rig, path, size)
            figures.append(min(measured(rig, ROOT / "bin" / tool, *arguments) for _ in range(3)))
        (time, memory), (time10, memory10) = figures
        yield (
            time10 < 15 * time and memory10 < 15 * memory,
            f"{make.__name__}: {time:.2f} s and {memory:.0f} MB; at ten times the size, "
            f"{time10:.2f} s and {memory10:.0f} MB (target: linear)",
        )
    for tool in ("sol-extract", "dataset-split", "stats"):
        with open("/dev/zero") as endless:
            quiet = {"check": False, "stderr": subprocess.DEVNULL}
            seconds = rig.run(ROOT / "bin" / tool, stdin=endless, **quiet)
        yield seconds < 2, f"{tool} refuses endless input in {seconds:.2f} s"
