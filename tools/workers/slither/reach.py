"""Through which public and external functions a finding is reached, and what guards them."""

import functools
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from slither import Slither
from slither.core.declarations import Contract, Function
from slither.core.variables.variable import Variable
from slither.slithir.operations import HighLevelCall, InternalDynamicCall, LibraryCall, Operation

# A file and an offset. Slither copies a function into each contract that inherits it.
Place = tuple[str, int]
Entry = tuple[Function, Contract]
CALLER = re.compile(r"msg\.sender|tx\.origin|(_msgSender|caller|recover)\(")


def in_code_of(contract: Contract) -> Iterator[Function]:
    unit = contract.compilation_unit
    yield from unit.functions_top_level
    for holder in unit.contracts:
        if holder == contract or holder.is_library:
            yield from holder.functions


def callees(function: Function, contract: Contract) -> Iterator[Function]:
    yield from (modifier for modifier in function.modifiers if isinstance(modifier, Function))
    for operation in function.slithir_operations:
        if isinstance(operation, InternalDynamicCall):  # A pointer may hold any function.
            yield from in_code_of(contract)
        elif isinstance(callee := getattr(operation, "function", None), Function):
            yield callee


def reached_from(entry: Function, contract: Contract) -> set[Function]:
    reached, waiting = {entry}, [entry]
    while waiting:
        new = set(callees(waiting.pop(), contract)) - reached
        reached |= new
        waiting += new
    return reached


def entry_name(function: Function) -> str | None:
    if function.is_constructor or function.is_constructor_variables:
        return "constructor"
    is_open = function.visibility in ("public", "external") and not function.is_shadowed
    return function.name if is_open else None


def entries_by_place(slither: Slither) -> dict[Place, set[Entry]]:
    entries: dict[Place, set[Entry]] = defaultdict(set)
    for contract in slither.contracts:
        if contract.is_library or contract.is_interface:
            continue
        for entry in contract.functions:
            if entry_name(entry):
                for function in reached_from(entry, contract):
                    if mapping := function.source_mapping:
                        entries[mapping.filename.relative, mapping.start].add((entry, contract))
    return entries


def function_around(element: dict[str, Any] | None) -> Place | None:
    while element and element["type"] != "function":
        element = element.get("type_specific_fields", {}).get("parent")
    if not element:
        return None
    return element["source_mapping"]["filename_relative"], element["source_mapping"]["start"]


def entries_of(elements: list[dict[str, Any]], entries: dict[Place, set[Entry]]) -> set[Entry]:
    """A finding is about its first element; the others are evidence, which innocent code may share.
    One about a contract or a state variable belongs to the functions that it lists."""
    places = [function_around(element) for element in elements]
    subjects = places[:1] if places and places[0] else places
    return {entry for place in subjects if place for entry in entries.get(place, ())}


def is_check(operation: Operation, function: Function, about_caller: bool) -> bool:
    """A modifier, or a call that can only revert, or one that tells another contract who calls."""
    callee = getattr(operation, "function", None)
    if not isinstance(callee, Function) or callee.returns:
        return False
    is_outward = isinstance(operation, HighLevelCall) and not isinstance(operation, LibraryCall)
    return callee in function.modifiers or callee.view or (is_outward and about_caller)


def checks_in(function: Function) -> Iterator[str]:
    """Those calls, and its conditions on the caller or on a variable that was taken from it."""
    taken: set[Variable] = set()
    for node in function.nodes:
        # The message of a require may be reworded.
        arguments = getattr(node.expression, "arguments", None)
        is_require = arguments and node.contains_require_or_assert()
        text = str(arguments[0] if arguments and is_require else node.expression)
        about_caller = bool(CALLER.search(text) or taken.intersection(node.local_variables_read))
        if about_caller:
            taken.update(node.local_variables_written)
        is_condition = about_caller and (is_require or node.contains_if())
        if is_condition or any(is_check(call, function, about_caller) for call in node.irs):
            yield text


@functools.cache
def guards_of(entry: Function, contract: Contract) -> list[str]:
    return sorted({check for code in reached_from(entry, contract) for check in checks_in(code)})
