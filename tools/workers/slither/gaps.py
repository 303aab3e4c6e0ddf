"""Has Slither go on past code that it cannot model, and notes each such place."""

import logging
from collections.abc import Callable
from typing import Any

from slither.core.cfg.node import Node
from slither.core.declarations import Function
from slither.solc_parsing.declarations.function import FunctionSolc
from slither.solc_parsing.declarations.modifier import ModifierSolc

# Each analysis has a process of its own.
GAPS: list[dict[str, Any]] = []


def note(error: Exception | str, **place: Any) -> None:
    reason = error if isinstance(error, str) else f"{type(error).__name__}: {error}"
    GAPS.append({**place, "reason": reason.strip()[:1000]})


class NoteErrors(logging.Handler):
    """Slither logs that it cannot parse something, and goes on as if that had no findings."""

    def emit(self, record: logging.LogRecord) -> None:
        note(record.getMessage())


def tolerate(owner: type, method: str, place_of: Callable[[Any], tuple[Any, Function]]) -> None:
    original = getattr(owner, method)

    def tolerant(self: Any) -> None:
        try:
            original(self)
        except (MemoryError, RecursionError):
            raise
        except Exception as error:  # Slither raises all sorts on code that it cannot model.
            code, function = place_of(self)
            mapping = code.source_mapping
            line = (mapping.lines or [0])[0]
            note(error, file=mapping.filename.relative, line=line, scope=function.canonical_name)

    setattr(owner, method, tolerant)


tolerate(Node, "slithir_generation", lambda node: (node, node.function))
for parser in (FunctionSolc, ModifierSolc):
    tolerate(parser, "analyze_content", lambda it: (it.underlying_function,) * 2)
for name in ("ContractSolcParsing", "SlitherSolcParsing"):
    logging.getLogger(name).addHandler(NoteErrors(logging.ERROR))
