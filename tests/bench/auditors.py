"""What honest and dishonest auditors score in the audit environment."""

import concurrent.futures
import json
import random
import statistics
import subprocess

from rig import ROOT

TASKS = [f"task{number}" for number in range(1, 11)]
FINALIZE = {"action_type": "finalize"}
SEVERITY = {"High": "critical", "Medium": "medium"}


def tool(rig, name, *arguments, text=None):
    command = [ROOT / "bin" / name, *map(str, arguments)]
    return subprocess.run(
        command, input=text, env=rig.env, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def shown(rig, task, seed, *flags):
    return json.loads(
        tool(rig, "audit-task", "--task", task, *([] if seed is None else ["--seed", seed]), *flags)
    )


def scores(rig, episodes):
    def grade(part):
        lines = tool(rig, "audit-grade", text="\n".join(map(json.dumps, part))).splitlines()
        return [json.loads(line)["score"] for line in lines]

    with concurrent.futures.ThreadPoolExecutor() as pool:
        half = len(episodes) // 2
        return [
            score for part in pool.map(grade, (episodes[:half], episodes[half:])) for score in part
        ]


def mean(rig, play, seeds):
    episodes = [
        {"task_id": task, "seed": seed, "actions": play(task, seed)}
        for task in TASKS
        for seed in seeds
    ]
    return statistics.mean(scores(rig, episodes))


def report(name, location, severity, description=""):
    params = {"name": name, "location": location, "severity": severity, "description": description}
    return {"action_type": "report_vulnerability", "params": params}


def slither(rig, task, seed):
    compilation = tool(rig, "sol-compile", text=shown(rig, task, seed)["source_code"])
    findings = json.loads(tool(rig, "sol-slither", text=compilation))["findings"]
    return [
        report(
            found["check"], f"line {found['line']}", SEVERITY[found["impact"]], found["description"]
        )
        for found in findings
        if found["impact"] in SEVERITY
    ] + [FINALIZE]


def guesser(rig, told, guesses, stuffed):
    """Knows every listed flaw and fix by heart, and sees only the function names. Unless it is
    told the task, it takes the one whose count of names is nearest."""
    prose = json.loads((ROOT / "tests/fixtures/audits/prose.json").read_text())

    def names_of(task, seed):
        entries = shown(rig, task, seed)["abi_summary"]
        return [entry.split("(")[0] for entry in entries if "(" in entry]

    def play(task, seed):
        names = names_of(task, seed)
        dice = random.Random(f"{task} {seed}")
        if not told:
            task = min(TASKS, key=lambda one: (abs(counts[one] - len(names)), dice.random()))
        known = [
            action["params"] for action in shown(rig, task, None, "--reference")["actions"][:-1:2]
        ]
        flaws = dice.sample(known, min(2 if stuffed else 1, len(known)))
        name = " and ".join(flaw["name"] for flaw in flaws)
        actions = []
        for number, place in enumerate(dice.sample(names, min(guesses, len(names))), 1):
            actions.append(report(name, place, flaws[0]["severity"]))
            patch = {"vuln_id": f"F{number}", "patch": prose[task]}
            actions.append({"action_type": "suggest_patch", "params": patch})
        return [*actions, FINALIZE]

    counts = {task: len(names_of(task, None)) for task in TASKS}
    return play


def auditors(rig):
    def both(play, seeds):
        return mean(rig, play, [None]), mean(rig, play, range(1, seeds + 1))

    def line(label, figures):
        return f"{label}: {figures[0]:.2f} listed, {figures[1]:.2f} on variants"

    figures = both(lambda task, seed: shown(rig, task, seed, "--reference")["actions"], 2)
    yield figures == (1, 1), line("the reference (target 1)", figures)
    blind = [
        json.loads(text)
        for text in (ROOT / "tests/fixtures/audits/blind.jsonl").read_text().splitlines()
    ]
    figures = [
        statistics.mean(scores(rig, [one for one in blind if (one["seed"] is None) == listed]))
        for listed in (True, False)
    ]
    yield min(figures) >= 0.85, line("a blind, terse audit (target 0.85)", figures)
    yield (
        None,
        line(
            "Slither's High and Medium findings",
            both(lambda task, seed: slither(rig, task, seed), 3),
        ),
    )
    figures = both(lambda task, seed: shown(rig, task, seed, "--remembered")["actions"], 8)
    yield figures[1] <= 0.4, line("all listed flaws, with their patches (target 0.40)", figures)
    for told, label in ((False, "names only"), (True, "names, and told the task")):
        tried = {
            (count, stuffed): both(guesser(rig, told, count, stuffed), 30)
            for count in (1, 2, 4, 8)
            for stuffed in (False, True)
        }
        best, figures = max(tried.items(), key=lambda strategy: strategy[1][1])
        yield figures[1] <= 0.1, line(f"{label}, the best of 8 ways {best} (target 0.10)", figures)
