"""A scratch folder with a dataset, a scripted model server and workers of its own."""

import contextlib
import ctypes
import json
import os
import shutil
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PR_SET_CHILD_SUBREAPER = 36
STUDY_SETS = ["simple", "intermediate", "complex", "expert"]

# Each reply is the task's reference with a function of its own, so no two sources are equal.
DISTINCT = """
const name = prompt.match(/named `(\\w+)`/)[1];
const member = `function salt() external pure returns (uint256) { return ${count}; }\\n}`;
say(read(`../tasks/${name}/reference.sol`).replace(/}\\s*$/, member));
"""


class Rig:
    def __init__(self, folder):
        self.folder = Path(folder)
        self.results = self.folder / "results"
        self.env = {k: v for k, v in os.environ.items() if not k.startswith(("MAKE", "MFLAGS"))}
        self.env["TMPDIR"] = folder
        self.take_tasks(["simple", "intermediate", "complex"], without=["hidden.js", "scene.sol"])
        (self.folder / "server").mkdir()
        (self.folder / "server/models.txt").write_text("a b c d e")
        self.script(DISTINCT)

    def __enter__(self):
        command = ["node", ROOT / "tests/support/model-server.js", self.folder / "server"]
        self.server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.env["OLLAMA_HOST"] = "127.0.0.1:" + self.server.stdout.readline().strip()
        return self

    def __exit__(self, *_):
        self.make("stop")
        self.server.terminate()
        self.server.wait()

    def take_tasks(self, sets, without):
        tasks, ignored = self.folder / "tasks", shutil.ignore_patterns(*without)
        shutil.rmtree(tasks, ignore_errors=True)
        for name in sets:
            for task in (path.parent for path in (ROOT / "datasets" / name).glob("*/prompt.md")):
                # The first release knows only a task's own helpers.
                shutil.copytree(task.parent / "helpers", tasks / task.name / "helpers")
                shutil.copytree(task, tasks / task.name, ignore=ignored, dirs_exist_ok=True)
        self.tasks = sorted(path.name for path in tasks.iterdir())

    def script(self, text):
        (self.folder / "server/script.js").write_text(text)

    def requests(self):
        with open(self.folder / "server/requests.jsonl") as log:
            return [json.loads(line) for line in log]

    def run(self, *command, check=True, **options):
        """Returns the seconds that it took."""
        start = time.monotonic()
        subprocess.run(command, env=self.env, stdout=subprocess.DEVNULL, check=check, **options)
        return time.monotonic() - start

    def make(self, *arguments, checkout=ROOT):
        settings = [f"RESULTS={self.results}", f"DATASET={self.folder}/tasks", "MODELS=a"]
        return self.run("make", "-s", "-C", checkout, *settings, *arguments)

    def forget_grades(self):
        self.make("stop")
        self.run(ROOT / "bin/mk-gen", "--clean", "--results", self.results)

    def expect(self, key, count):
        """A fast run counts only if it did the work."""
        stats = json.loads((self.results / "stats.json").read_text())
        found = sum(figures[key] for figures in stats.values())
        assert found == count, f"{key}: {found}, not {count}"


def cpu_seconds(work):
    """Of all that work starts, adopting the workers that detach themselves. It must end them."""
    child = os.fork()
    if child == 0:
        status = 1
        try:
            ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
            work()
            status = 0
            with contextlib.suppress(ChildProcessError):
                while True:
                    os.wait()
        finally:
            os._exit(status)
    _, status, usage = os.wait4(child, 0)
    assert status == 0
    return usage.ru_utime + usage.ru_stime
