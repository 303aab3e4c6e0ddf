"""The warm Slither worker: one forked analysis a job. tools/lib/graders/job.h has the protocol."""

import gc
import importlib
import json
import logging
import os
import socket
import sys
import tempfile
from typing import Any

from analysis import analyse

# Slither imports these in mid-analysis, which every child would pay for again.
LATE_IMPORTS = (
    "slither.core.dominators.utils",
    "slither.slithir.utils.ssa",
    "slither.solc_parsing.variables.function_type_variable",
    "slither.utils.timing",
)
# Enough for the deepest source that solc parses; Slither takes several frames a level.
RECURSION_LIMIT = 30_000
LISTENER_FD = 3
IDLE_SECONDS = float(os.environ.get("SOLASSAY_IDLE_SECONDS", "120"))


def send(connection: socket.socket, message: dict[str, Any]) -> None:
    connection.sendall(json.dumps(message).encode() + b"\n")


def receive(connection: socket.socket) -> bytes:
    request = bytearray()
    while not request.endswith(b"\0"):
        piece = connection.recv(1 << 20)
        if not piece:
            raise ConnectionError("the client left")
        request += piece
    return bytes(request[:-1])


def answer(request: bytes) -> dict[str, Any]:
    try:
        whole = json.loads(request)
        order = {"sources": whole["input"]["sources"], "guards": whole.get("guards")}
        del whole
    except (ValueError, KeyError) as error:
        return {"fault": f"damaged compilation: {error}"}
    except RecursionError:
        return {"crash": "the source is nested too deeply"}
    folder = ""
    try:
        with tempfile.TemporaryDirectory() as folder:
            return {"done": analyse(request, folder, **order)}
    except (OSError, ImportError) as error:
        return {"fault": str(error)}
    except Exception as error:  # Slither raises all sorts on code that it cannot model.
        return {"crash": f"{type(error).__name__}: {error}".replace(f"{folder}/", "")[:1000]}


def run_job(connection: socket.socket) -> None:
    request = receive(connection)
    send(connection, {"pid": os.getpid()})
    send(connection, answer(request))


def main() -> None:
    logging.disable(logging.WARNING)
    sys.setrecursionlimit(RECURSION_LIMIT)
    listener = socket.socket(fileno=LISTENER_FD)
    listener.settimeout(IDLE_SECONDS)
    for module in LATE_IMPORTS:
        importlib.import_module(module)
    # The collector would touch, and so copy, every page that a child shares with this process.
    gc.freeze()
    while True:
        try:
            connection, _ = listener.accept()
        except TimeoutError:
            return
        with connection:
            if os.fork() == 0:
                try:
                    listener.close()
                    gc.set_threshold(100_000)
                    run_job(connection)
                finally:
                    os._exit(0)
        os.wait()


if __name__ == "__main__":
    main()
