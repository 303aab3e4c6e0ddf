"""How a large study behaves."""

import concurrent.futures
import contextlib
import itertools
import json
import statistics
import subprocess
import time
from pathlib import Path

from rig import ROOT


def up_to_date(rig):
    rig.script('say("No.")')  # make reads the same eight files a sample, whatever they hold
    settings = ["all", "MODELS=a b c d e", "ITERATIONS=100"]
    rig.make("-j4", *settings)
    rig.expect("samples", 7500)
    wall = statistics.median(rig.make(*settings) for _ in range(5))
    yield wall < 1, f"{wall:.2f} s at 7,500 samples (target 1)"


def measured(rig, *command):
    """Seconds and peak megabytes."""
    wall = rig.run("/usr/bin/time", "-f%M", "-o", rig.folder / "peak", *command)
    return wall, int((rig.folder / "peak").read_text()) / 1024


def merge(rig):
    rig.make("-j2", "all")
    verdicts = [json.loads(path.read_text()) for path in rig.results.glob("a/*/0.json")]
    paths = []
    for model, verdict, iteration in itertools.product(range(50), verdicts, range(100)):
        paths.append(rig.folder / f"{len(paths)}.json")
        paths[-1].write_text(json.dumps({**verdict, "model": f"m{model}", "iteration": iteration}))
    listing, data = rig.folder / "list", rig.folder / "data.json"
    commands = {
        "json-merge": ["--list", listing, "-o", data],
        "stats": [data, "-o", rig.results / "stats.json"],
    }
    figures = {}
    for count in (7500, 75000):
        listing.write_text("\n".join(map(str, paths[:count])))
        for tool, arguments in commands.items():
            runs = [measured(rig, ROOT / "bin" / tool, *arguments) for _ in range(3)]
            figures[tool, count] = statistics.median_low(runs)
        rig.expect("solved", count)
    for tool in commands:
        (small, _), (large, peak) = figures[tool, 7500], figures[tool, 75000]
        yield (
            large < 15 * small and peak < 500,
            f"{tool}: {small:.2f} s at 7,500, {large:.2f} s and {peak:.0f} MB at 75,000 "
            "(target: linear, 500)",
        )


def worker_megabytes(rig):
    """Resident memory of the processes that run in, or log to, the rig's folder of workers."""
    total = 0
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            if (process / "fd/2").readlink().match(f"{rig.folder}/solassay-*/workers-*/*.log"):
                total += int((process / "statm").read_text().split()[1]) * 4096 / 2**20
    return total


def memory(rig):
    readings = []
    with concurrent.futures.ThreadPoolExecutor() as pool:
        run = pool.submit(rig.make, "-j8", "all", "ITERATIONS=134")
        while not run.done():
            readings.append(worker_megabytes(rig))
            time.sleep(0.5)
        run.result()
    rig.expect("solved", len(rig.tasks) * 134)
    quarter = len(readings) // 4
    second, last = max(readings[quarter : 2 * quarter]), max(readings[-quarter:])
    yield (
        0 < max(readings) < 2000 and last < 1.1 * second,
        f"peak {max(readings):.0f} MB over {len(rig.tasks) * 134} samples (target 2000); "
        f"{second:.0f} MB in the second quarter, {last:.0f} MB in the last",
    )


def report(rig):
    rig.make("-j2", "all")
    data = json.loads((rig.results / "data.json").read_text())["a"]
    tasks = {task: {i: {**data[task]["0"], "iteration": i} for i in range(500)} for task in data}
    (rig.results / "data.json").write_text(json.dumps({"a": tasks}))
    rig.run(ROOT / "bin/stats", rig.results / "data.json", "-o", rig.results / "stats.json")
    rig.expect("samples", 7500)
    making, page = rig.make("report"), rig.results / "report.html"
    command = ["node", ROOT / "tests/support/browse.js", page, "seconds="]
    opening = float(subprocess.check_output(command))
    yield (
        opening < 3,
        f"opens in {opening:.1f} s at 7,500 samples (target 3): "
        f"{page.stat().st_size / 2**20:.0f} MB, made in {making:.0f} s",
    )
