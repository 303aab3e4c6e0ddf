"""prove_client.py URL EPISODE: plays a reference episode in each of three ways."""

import json
import sys
from pathlib import Path

import httpx
import jsonschema
from openenv.core.generic_client import GenericEnvClient
from openenv.core.mcp_client import MCPToolClient

url, reference = sys.argv[1], json.loads(Path(sys.argv[2]).read_text())
actions = reference["actions"]

schema = jsonschema.Draft202012Validator(httpx.get(f"{url}/schema").json()["action"])
assert all(map(schema.is_valid, actions))
assert not schema.is_valid({"action_type": "submit_exploit", "params": {}})

with GenericEnvClient(base_url=url).sync() as env:
    assert "contract Vault" in env.reset(seed=reference["seed"]).observation["source_code"]
    steps = [env.step(action) for action in actions]
    assert [step.reward for step in steps] == [0, 0, 1]
    assert "source_code" not in steps[0].observation
    assert steps[1].observation["reward_breakdown"]["score"] is None
    env.reset(mode="write", brief=False)
    assert "task_description" in env.step({"action_type": "noop"}).observation

with MCPToolClient(base_url=url, mode="production").sync() as env:
    assert "run_exploit" in [tool.name for tool in env.list_tools()]
    assert "contract Vault" in env.call_tool("read_task")["source_code"]
    results = [env.call_tool(action["action_type"], **action["params"]) for action in actions]
    assert results[-1]["reward"]["score"] == 1


def call(method, **params):
    request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
    return httpx.post(f"{url}/mcp?episode_id=plain&seed=5", json=request, timeout=None)


assert "tools" in call("initialize").json()["result"]["capabilities"]
assert call("notifications/initialized").status_code == 202
assert call("tools/call", name="submit_patch", arguments={}).json()["result"]["isError"]
assert call("tools/call", name="noop", session_id="none").json()["error"]["code"] == -32602
for action in actions:
    last = call("tools/call", name=action["action_type"], arguments=action["params"]).json()
assert json.loads(last["result"]["content"][0]["text"])["reward"]["score"] == 1
