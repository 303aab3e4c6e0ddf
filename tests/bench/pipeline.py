"""How fast a run is."""

import itertools
import json
import shutil
import statistics
import subprocess
import time

from rig import DISTINCT, ROOT, STUDY_SETS, cpu_seconds

FIRST_RELEASE = "aac21e2"
SOLC = ROOT / "tests/support/solc"


def stock_seconds(rig, task):
    """CPU of solc, slither and npx hardhat test, cold, on the task's first sample."""
    sample = rig.results / "a" / task / "0"
    (rig.folder / "contracts").mkdir(exist_ok=True)
    shutil.copy(f"{sample}.sol", rig.folder / "contracts/Sample.sol")
    shutil.rmtree(ROOT / "hardhat_test_env/cache", ignore_errors=True)
    request = json.dumps(json.loads(sample.with_suffix(".solc.json").read_text())["input"])
    # hardhat-test asks our worker for the compiler: started there, it would count as stock.
    rig.run(ROOT / "bin/sol-compile", input=b"contract A {}")

    def commands():
        rig.run(SOLC, "--standard-json", input=request.encode())
        slither = ROOT / "tests/support/stock-slither"
        rig.run(slither, "--fail-none", cwd=rig.folder, stderr=subprocess.DEVNULL)
        rig.run(ROOT / "scripts/bench/hardhat-test", sample, stderr=subprocess.DEVNULL)

    return cpu_seconds(commands)


def sample_seconds(rig, iterations, checkout=ROOT):
    """CPU of a whole run from nothing, its workers' start included, for each sample."""
    shutil.rmtree(rig.results, ignore_errors=True)

    def run():
        rig.make("-j2", "all", f"ITERATIONS={iterations}", checkout=checkout)
        rig.make("stop", checkout=checkout)

    seconds = cpu_seconds(run)
    rig.expect("solved", len(rig.tasks) * iterations)
    return seconds / (len(rig.tasks) * iterations)


def cpu(rig):
    count, ours = len(rig.tasks) * 20, sample_seconds(rig, 20)
    stock = statistics.mean(stock_seconds(rig, task) for task in rig.tasks)
    empty = b'{"language": "Solidity", "sources": {"a": {"content": ""}}}'
    start = lambda: rig.run(SOLC, "--standard-json", input=empty)  # noqa: E731
    wasm = 3 * statistics.median(cpu_seconds(start) for _ in range(5))
    yield (
        stock / ours >= 30,
        f"{stock / ours:.1f} times less (target 30): {ours * 1000:.0f} ms a sample over {count}, "
        f"stock {stock * 1000:.0f} ms over {len(rig.tasks)}",
    )
    yield (
        None,
        f"three starts of the wasm compiler are {wasm * 1000:.0f} ms of stock; "
        f"without them, {(stock - wasm) / ours:.1f} times",
    )


def study(rig):
    rig.take_tasks(STUDY_SETS, without=["scene.sol"])
    released = rig.folder / "released"
    rig.run("git", "clone", "-q", ROOT, released)
    rig.run("git", "-C", released, "checkout", "-q", FIRST_RELEASE)
    rig.run("make", "-s", "-j2", "-C", released)
    # In this order, a machine that grows slower or faster favours neither.
    runs = [sample_seconds(rig, 10, checkout) for checkout in (ROOT, released, released, ROOT)]
    before, ours = statistics.mean(runs[1:3]), statistics.mean(runs[::3])
    stock = statistics.mean(stock_seconds(rig, task) for task in rig.tasks)
    yield (
        ours <= before * 2 / 3,
        f"{ours / before:.2f} of {FIRST_RELEASE} (target 0.67): {ours * 1000:.0f} ms a sample "
        f"over twice {len(rig.tasks) * 10}, against {before * 1000:.0f} ms",
    )
    yield None, "the four runs, ours first and last: " + ", ".join(f"{s * 1000:.0f}" for s in runs)
    yield None, f"{stock / ours:.1f} times less than stock, which takes {stock * 1000:.0f} ms"


def repeats(rig):
    rig.take_tasks(["simple", "intermediate", "complex"], without=[])
    rig.script("say(read(`../tasks/${prompt.match(/named `(\\w+)`/)[1]}/reference.sol`))")
    repeat = (sample_seconds(rig, 101) * 101 - sample_seconds(rig, 1)) / 100
    yield repeat < 0.06, f"{repeat * 1000:.0f} ms for a source that was graded before (target 60)"


def jobs(rig):
    replies = [f"{rig.results}/a/{task}/{i}.gen.json" for task in rig.tasks for i in range(20)]
    rig.make("-j2", *replies)
    runs = {1: [], 2: [], 8: [], 64: []}
    for _, count in itertools.product(range(2), runs):
        rig.forget_grades()
        runs[count].append(rig.make(f"-j{count}", "all", "ITERATIONS=20"))
        rig.expect("solved", len(rig.tasks) * 20)
    wall = {count: statistics.mean(times) for count, times in runs.items()}
    gain = wall[1] / wall[2]
    yield gain >= 1.7, f"-j2 {gain:.2f} times faster than -j1 (target 1.7): {wall[2]:.1f} s"
    for count in (8, 64):
        ratio = wall[count] / wall[2]
        yield ratio <= 1.1, f"-j{count} takes {ratio:.2f} of -j2 (target 1.1)"


def loads(rig):
    rig.script("await sleep(20 + (count % 5) * 20);" + DISTINCT)
    rig.make("-j8", "all", "MODELS=a b c", "ITERATIONS=2")
    count = len(list(itertools.groupby(request["model"] for request in rig.requests())))
    most = max(request["inFlight"] for request in rig.requests())
    yield count == 3 and most <= 2, f"{count} loads for 3 models; at most {most} requests in flight"


def overlap(rig):
    rig.script("await sleep(500);" + DISTINCT)
    replies = [f"{rig.results}/a/{task}/{i}.gen.json" for task in rig.tasks for i in range(8)]
    alone = rig.make("-j8", *replies)
    shutil.rmtree(rig.results)
    start = time.time()
    wall = rig.make("-j8", "all", "ITERATIONS=8")
    rig.expect("solved", len(replies))
    start_up = rig.requests()[len(replies)]["at"] / 1000 - start
    ratio = (wall - start_up) / alone
    yield (
        ratio <= 1.1,
        f"{ratio:.2f} of generation alone, plus start-up (target 1.1): {wall:.1f} s, of which "
        f"{start_up:.1f} s before the first request, against {alone:.1f} s",
    )
