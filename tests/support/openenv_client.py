"""openenv_client.py URL EPISODE: plays a reference episode beside a poor one."""

import contextlib
import json
import sys
from pathlib import Path

from openenv.core.generic_client import GenericEnvClient
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

url, reference = sys.argv[1], json.loads(Path(sys.argv[2]).read_text())
socket_url = url.replace("http", "ws") + "/ws"

with GenericEnvClient(base_url=url).sync() as good, GenericEnvClient(base_url=url).sync() as poor:
    first = good.reset(task_id=reference["task_id"], seed=reference["seed"])
    assert not first.done and "contract " in first.observation["source_code"]
    poor.reset(task_id=reference["task_id"], episode_id="poor")
    try:
        good.step({"action": "none"})
        raise AssertionError("a malformed action was taken")
    except RuntimeError as error:
        assert "action_type" in str(error)
    with connect(socket_url) as third:
        assert json.loads(third.recv())["data"]["code"] == "CAPACITY_REACHED"

    rewards = []
    for action in reference["actions"]:
        last = good.step(action)
        rewards.append(last.reward)
        assert poor.step({"action_type": "noop"}).observation["known_findings"] == []
    assert last.done and rewards == [0] * (len(rewards) - 1) + [1], rewards
    assert poor.step({"action_type": "finalize"}).reward == 0.05
    assert poor.state()["episode_id"] == "poor"

    # The protocol's edges, over the poor client's place once that is free.
    poor.close()
    for _ in range(100):
        with contextlib.suppress(ConnectionClosed), connect(socket_url) as raw:
            raw.send("{")
            if json.loads(raw.recv())["data"]["code"] != "INVALID_JSON":
                continue
            assert raw.ping(b"ping").wait(60)
            raw.send('{"type": "dance"}')
            assert json.loads(raw.recv())["data"]["code"] == "UNKNOWN_TYPE"
            raw.send("x" * 300000)
            assert "limit" in json.loads(raw.recv())["data"]["message"]
            raw.send(['{"type": ', '"reset"}'])
            assert json.loads(raw.recv())["data"]["observation"]["task_id"] == "task1"
            break
    else:
        raise AssertionError("the connection was never kept")
