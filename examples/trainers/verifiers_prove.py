"""A verifiers environment: the prove mode of the audit-server at $ENV_URL. See docs/trainers.md."""

import itertools
import json
import os
from collections.abc import Iterator
from typing import Any

import httpx
import verifiers.v1 as vf

__all__ = ["ProveEnv", "ProveTaskset"]
SHOWN = ("task_description", "source_code", "scene", "scene_library")
FORMAT = 'Reply with one action alone, as JSON: {"action_type": "...", "params": {"source": "..."}}'
FINALIZE = {"action_type": "finalize"}


async def post(route: str, episode: str, **body: object) -> Any:
    async with httpx.AsyncClient(base_url=os.environ["ENV_URL"], timeout=600) as server:
        response = await server.post(route, json={"episode_id": episode, **body})
    return response.raise_for_status().json()


def action_in(reply: str) -> dict[str, Any]:
    try:
        found = json.loads(reply[reply.index("{") : reply.rindex("}") + 1])
        params = {key: str(value) for key, value in found.get("params", {}).items()}
        return {"action_type": str(found["action_type"]), "params": params}
    except (ValueError, KeyError, AttributeError):
        return {"action_type": "unreadable"}  # It costs a step, and the server lists the actions.


class ProveTaskset(vf.Taskset[vf.Task[vf.TaskData]]):
    INFINITE = True

    def load(self) -> Iterator[vf.Task[vf.TaskData]]:
        return (vf.Task(vf.TaskData(idx=seed), self.config.task) for seed in itertools.count())


class ProveConfig(vf.EnvConfig):
    split: str = "train"
    # A plain chat on this machine: the defaults are a shell in a hosted sandbox.
    agent: vf.AgentConfig = vf.AgentConfig(
        harness=vf.HarnessConfig(id="null"), runtime=vf.SubprocessConfig()
    )


class ProveEnv(vf.Env[ProveConfig]):
    async def run(self, task: vf.Task[vf.TaskData], agents: vf.Agents) -> None:
        async with agents.agent.interaction(task) as chat:
            asked = {"mode": "prove", "split": self.config.split, "seed": task.data.idx}
            seen = (await post("/reset", chat.trace.id, **asked))["observation"]
            text = "".join(f"# {key}\n\n{seen[key]}\n\n" for key in SHOWN) + FORMAT
            while not seen["done"]:
                said = await chat.turn(text)
                if chat.trace.errors:
                    return  # The episode fails, with no reward.
                action = FINALIZE if said.terminated else action_in(said.last_reply)
                seen = (await post("/step", chat.trace.id, action=action))["observation"]
                text = json.dumps(seen["info"])
            chat.trace.record_reward("prove", seen["reward_breakdown"]["score"])
