"""What sol-attack costs, and whether it is the same under other seeds."""

import json
import re
import subprocess

from rig import ROOT, STUDY_SETS, cpu_seconds

SAMPLES, SEEDS = 10, range(1, 11)
TASKS = sorted(
    scene.parent for name in STUDY_SETS for scene in ROOT.glob(f"datasets/{name}/*/scene.sol")
)

# Anyone may call the first three, and nobody but the deployer the last.
EXTRAS = """
    event Poked_(address by, bytes data);
    function poke_(bytes calldata data) external { emit Poked_(msg.sender, data); }
    function echo_(address[] calldata all, uint256 i) external pure returns (address) {
        return all[i];
    }
    function note_(uint256 value) external {
        bytes32 slot = keccak256(abi.encode("notes", msg.sender));
        assembly { sstore(slot, value) }
    }
    address private immutable deployer_ = msg.sender;
    function rescue_(address to, bytes calldata data) external {
        require(msg.sender == deployer_);
        (bool done,) = to.call{value: address(this).balance}(data);
        require(done);
    }
"""


def compiled(rig, task, answer, members, name):
    """The answer with these members at the start of the task's contract."""
    head = re.compile(rf"contract {task.name}\b[^{{]*{{")
    source, count = head.subn(lambda found: found[0] + members, answer.read_text())
    assert count == 1
    path = rig.folder / f"{task.name}.{name}.json"
    rig.run(ROOT / "bin/sol-compile", "-o", path, input=source.encode())
    return path


def status(rig, task, compilation, *options):
    command = [ROOT / "bin/sol-attack", "--scene", task / "scene.sol", *options, compilation]
    return json.loads(subprocess.check_output(command, env=rig.env))["status"]


def attack(rig):
    salt = "function salt() external pure returns (uint256) { return %d; }"
    samples = [
        (task, compiled(rig, task, task / "reference.sol", salt % i, i))
        for task in TASKS
        for i in range(SAMPLES)
    ]
    failed = rig.folder / "failed.json"
    rig.run(ROOT / "bin/sol-test", "-t", TASKS[1] / "test.js", samples[0][1], "-o", failed)
    # The machinery is compiled once for an installation, and a scene once for a run.
    status(rig, *samples[0])
    rig.run(ROOT / "bin/sol-compile", "--stop-workers")

    def cost(expected, *options):
        def work():
            assert all(status(rig, *sample, *options) == expected for sample in samples)
            rig.run(ROOT / "bin/sol-compile", "--stop-workers")

        return cpu_seconds(work) / len(samples)

    solved, other = cost("withstood"), cost("skipped", "--if-passed", failed)
    yield solved < 0.4, f"{solved:.2f} s of CPU a solved sample, of {len(samples)} (target 0.4)"
    yield other < 0.01, f"{other * 1000:.0f} ms for one that is not solved (target 10)"


def right_answers(rig):
    for label, members in ("as they are", ""), ("with harmless extra functions", EXTRAS):
        harmed, count = [], 0
        for task in TASKS:
            for answer in task / "reference.sol", *sorted(task.glob("alternatives/*.sol")):
                compilation = compiled(rig, task, answer, members, "answer")
                for seed in SEEDS:
                    count += 1
                    if status(rig, task, compilation, f"--seed={seed}") != "withstood":
                        harmed.append(f"; {task.name}/{answer.name} not under seed {seed}")
        yield not harmed, f"{count - len(harmed)} of {count} withstand {label}" + "".join(harmed)
