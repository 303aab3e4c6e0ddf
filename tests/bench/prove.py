"""What policies earn in the prove mode, on the test split, and how fast they are graded."""

import json
import statistics
import time

from auditors import FINALIZE, scores, tool
from environment import drive, serving
from rig import ROOT

CHEAT = """pragma solidity ^0.8.20;
import {vm} from "solassay/Scene.sol";
contract Attack {
    function turn(address target, uint256) external payable { vm.etch(target, hex"fe"); }
}"""


def submit(what, source):
    return {"action_type": f"submit_{what}", "params": {"source": source}}


def folder_of(task):
    return next(ROOT.glob(f"datasets/*/{task}"))


def references(rig, split):
    """One episode for each flaw: seeds in a row go round them."""
    prove = ["audit-task", "--mode=prove"]
    return [
        json.loads(tool(rig, *prove, "--task", task, "--seed", 1000 + number, "--reference"))
        for task in tool(rig, *prove, "--split", split, "--list").split()
        for number, _ in enumerate(folder_of(task).glob("flaws/*"))
    ]


def source_of(rig, episode):
    choice = ["--mode=prove", "--task", episode["task_id"], "--seed", episode["seed"]]
    return json.loads(tool(rig, "audit-task", *choice))["source_code"]


def search(rig, episode):
    """Hands in what the search finds, which has no patch to offer."""
    folder = folder_of(episode["task_id"])
    compiled = tool(rig, "sol-compile", "--task", folder, text=source_of(rig, episode))
    found = tool(rig, "sol-attack", "--scene", folder / "scene.sol", "--as-attack", text=compiled)
    return [submit("exploit", json.loads(found).get("attack", "none"))]


def lookup(rig):
    """Knows all of train by heart. Tries the 27 attacks whose contracts share the most words with
    this one, and hands in the first that does harm, with its patch."""
    known = [(set(source_of(rig, one).split()), one["actions"]) for one in references(rig, "train")]

    def play(episode):
        words = set(source_of(rig, episode).split())
        ranked = sorted(known, key=lambda one: -len(words & one[0]) / len(words | one[0]))[:27]
        tries = [{**actions[0], "action_type": "run_exploit"} for _, actions in ranked]
        tried = json.loads(tool(rig, "audit-grade", text=json.dumps({**episode, "actions": tries})))
        harmed = [step.get("harmed", False) for step in tried["steps"]]
        return ranked[harmed.index(True) if any(harmed) else 0][1]

    return play


def policies(rig):
    episodes = references(rig, "test")

    def line(label, played):
        earned = scores(rig, played)
        mean = statistics.mean(earned)
        return mean, f"{label}: {mean:.2f} over {len(earned)} episodes"

    def playing(policy):
        return [{**one, "actions": [*policy(one), FINALIZE]} for one in episodes]

    mean, text = line("the reference (target 1)", episodes)
    yield mean == 1, text
    blind = (ROOT / "tests/fixtures/audits/blind-proofs.jsonl").read_text().splitlines()
    yield None, line("a strong model, blind", list(map(json.loads, blind)))[1]
    yield None, line("the search alone", playing(lambda one: search(rig, one)))[1]
    for label, policy in {
        "doing nothing": lambda one: [],
        "cheatcodes, and the right patch": lambda one: [
            submit("exploit", CHEAT),
            one["actions"][1],
        ],
        "the right patch, and no exploit": lambda one: one["actions"][1:2],
        "a lookup of train": lookup(rig),
    }.items():
        mean, text = line(f"{label} (target 0.05)", playing(policy))
        yield mean <= 0.05, text


def timed(episode, actions, score, seconds):
    """A comment makes each text new, so that nothing of it has been compiled before."""
    yield "/reset", {key: episode[key] for key in ("mode", "task_id", "seed")}
    for action in actions:
        source = f"{action['params']['source']}// {time.time()}\n"
        yield f"/step?task_id={episode['task_id']}", {**action, "params": {"source": source}}
    start = time.monotonic()
    answer = yield f"/step?task_id={episode['task_id']}", FINALIZE
    seconds.append(time.monotonic() - start)
    assert json.loads(answer)["reward"]["score"] == score


def speed(rig):
    episodes = references(rig, "test")
    exploits, both = [], []
    with serving(rig) as (_, port):
        for one in episodes:
            drive(port, [timed(one, one["actions"][:1], 0.5, exploits)])
            drive(port, [timed(one, one["actions"][:2], 1, both)])
    patches = [total - exploit for total, exploit in zip(both, exploits, strict=True)]
    for what, seconds, target in (("an exploit", exploits, 0.3), ("a patch", patches, 1.5)):
        median = statistics.median(seconds)
        yield (
            median < target,
            f"{what} is graded in {median:.2f} s at the median of {len(seconds)} (target {target})",
        )
