"""An Inspect AI task: the prove mode of the audit-server at $ENV_URL. See docs/trainers.md."""

import json
import os
from typing import Any

import httpx
from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import GenerateConfig
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import ToolDef, ToolParams

SHOWN = ("task_description", "source_code", "scene", "scene_library")


async def post(route: str, state: TaskState, **body: object) -> Any:
    async with httpx.AsyncClient(base_url=os.environ["ENV_URL"], timeout=600) as server:
        response = await server.post(route, json={"episode_id": state.uuid, **body})
    return response.raise_for_status().json()


def as_tool(action: dict[str, Any], state: TaskState) -> ToolDef:
    async def step(**kwargs: Any) -> str:
        reply = await post("/step", state, action={"action_type": action["name"], "params": kwargs})
        state.completed = reply["done"]
        return json.dumps(reply["observation"]["info"])

    return ToolDef(step, action["name"], action["description"], ToolParams(**action["inputSchema"]))


@solver
def play() -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        seen = (await post("/reset", state, mode="prove", **state.metadata))["observation"]
        state.user_prompt.text = "\n\n".join(f"# {key}\n\n{seen[key]}" for key in SHOWN)
        listed = await post("/mcp?mode=prove", state, jsonrpc="2.0", id=1, method="tools/list")
        actions = [each for each in listed["result"]["tools"] if each["name"] != "read_task"]
        state.tools = [as_tool(action, state).as_tool() for action in actions]
        return await generate(state)

    return solve


@scorer(metrics=[mean()])
def reward() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        # This ends an episode that the model left open, and leaves a finished one as it is.
        reply = await post("/step", state, action={"action_type": "finalize"})
        result = reply["observation"]["reward_breakdown"]
        return Score(value=result["score"], explanation=result["message"])

    return score


@task
def prove(split: str = "test", seeds: int = 20) -> Task:
    samples = [Sample("prove", metadata={"split": split, "seed": seed}) for seed in range(seeds)]
    config = GenerateConfig(max_retries=2)  # By default, a dead endpoint is retried for ever.
    return Task(samples, solver=play(), scorer=reward(), config=config, message_limit=100)
