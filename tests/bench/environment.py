"""How fast the audit server is."""

import contextlib
import json
import selectors
import socket
import statistics
import subprocess
import time
from pathlib import Path

from auditors import TASKS, report, shown
from rig import ROOT


@contextlib.contextmanager
def serving(rig):
    server = subprocess.Popen(
        [ROOT / "bin/audit-server", "--port=0"], stdout=subprocess.PIPE, env=rig.env
    )
    try:
        yield server.pid, int(server.stdout.readline().rsplit(b":", 1)[1])
    finally:
        server.terminate()
        server.wait()


def drive(port, players):
    """Each player yields (route, body) and is sent the answer. Returns the count of requests."""
    waiting, count = selectors.DefaultSelector(), 0

    def send(connection, player, answer):
        try:
            route, body = player.send(answer)
        except StopIteration:
            waiting.unregister(connection)
            connection.close()
            return
        body = json.dumps(body)
        connection.sendall(
            f"POST {route} HTTP/1.1\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )

    for player in players:
        connection = socket.create_connection(("127.0.0.1", port))
        waiting.register(connection, selectors.EVENT_READ, (player, bytearray()))
        send(connection, player, None)
    while waiting.get_map():
        for key, _ in waiting.select():
            player, received = key.data
            received += key.fileobj.recv(65536)
            head, _, body = bytes(received).partition(b"\r\n\r\n")
            if len(body) == int(head.rsplit(b" ", 1)[1]):
                assert head.startswith(b"HTTP/1.1 200"), body
                count += 1
                received.clear()
                send(key.fileobj, player, body)
    return count


def reporter(number, episodes):
    """Plays ten findings that carry its own mark, and must be shown exactly those."""
    for seed in range(episodes):
        yield f"/reset?episode_id={number}&seed={seed}", {"task_id": TASKS[number % 10]}
        for step in range(1, 11):
            finding = report(
                f"Reentrancy <{number}>",
                "withdraw",
                "high",
                "Ether is sent before the balance is cleared.",
            )
            answer = yield f"/step?episode_id={number}", finding
            assert answer.count(f" <{number}>".encode()) == answer.count(b'"severity":') == step
        yield f"/step?episode_id={number}", {"action_type": "finalize"}


def patcher(rig, seconds):
    for task in TASKS * 5:
        yield f"/reset?task_id={task}", {}
        for action in shown(rig, task, None, "--reference")["actions"]:
            start = time.monotonic()
            answer = yield f"/step?task_id={task}", action
            if action["action_type"] == "suggest_patch":
                seconds.append(time.monotonic() - start)
        assert json.loads(answer)["reward"]["score"] == 1


def environment(rig):
    with serving(rig) as (pid, port):
        start = time.monotonic()
        rate = (
            drive(port, [reporter(number, 200) for number in range(16)])
            * 11
            / 12
            / (time.monotonic() - start)
        )
        yield (
            rate >= 5000,
            f"{rate:.0f} steps a second, resets included, from 16 clients (target 5000)",
        )
        sizes = []
        for _ in range(8):
            drive(port, [reporter(number, 5) for number in range(256)])
            sizes.append(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * 4096 / 2**20)
        yield (
            sizes[-1] < 1.1 * sizes[1],
            f"256 at once, no crosstalk; MB after each 1,280: {[round(size) for size in sizes]}",
        )
        seconds = []
        drive(port, [patcher(rig, seconds)])
        median = statistics.median(seconds)
        yield (
            median < 0.5,
            f"a code patch takes {median:.2f} s at the median of {len(seconds)} (target 0.5); "
            f"{statistics.median(seconds[:30]):.2f} s over the first 30, on cold workers",
        )
