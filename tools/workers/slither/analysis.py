"""Slither's built-in detectors on a finished compilation, with no compiler and no settings file."""

import inspect
import os
from pathlib import Path
from typing import Any

from crytic_compile import CryticCompile
from crytic_compile.platform import hardhat
from crytic_compile.platform.abstract_platform import AbstractPlatform
from crytic_compile.platform.types import Type
from gaps import GAPS, note
from reach import entries_by_place, entries_of, entry_name, guards_of
from slither import Slither
from slither.detectors import all_detectors
from slither.detectors.abstract_detector import AbstractDetector

DETECTORS = [
    detector
    for _, detector in inspect.getmembers(all_detectors, inspect.isclass)
    if issubclass(detector, AbstractDetector)
]


# Sources are named by their real places, also in a folder that is called project or npm.
vars(hardhat)["process_hardhat_v3_filename"] = str


class BuildInfo(AbstractPlatform):
    """A folder that holds the sources, and their compilation under build-info/."""

    NAME = "solassay"
    PROJECT_URL = "https://hardhat.org"
    TYPE = Type.HARDHAT

    def compile(self, crytic_compile: CryticCompile, **kwargs: str) -> None:
        folder = self._target
        hardhat.hardhat_like_parsing(crytic_compile, folder, Path(folder, "build-info"), folder)

    def clean(self, **kwargs: str) -> None:
        pass

    @staticmethod
    def is_supported(target: str, **kwargs: str) -> bool:
        return False

    def is_dependency(self, path: str) -> bool:
        return False

    def _guessed_tests(self) -> list[str]:
        return []


def write_file(folder: str, name: str, content: bytes) -> None:
    path = Path(folder, name).resolve()
    if not path.is_relative_to(Path(folder).resolve()):
        raise PermissionError(f"the source name {name} leaves the project")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def scope(element: dict[str, Any]) -> str:
    """Such as Bank.withdraw(uint256), for it and anything in it."""
    fields = element.get("type_specific_fields", {})
    outer = scope(fields["parent"]) if fields.get("parent") else ""
    if element["type"] not in ("contract", "function"):
        return outer
    return f"{outer}.{fields.get('signature', element['name'])}".lstrip(".")


def place(element: dict[str, Any]) -> dict[str, Any]:
    mapping = element["source_mapping"]
    lines = mapping.get("lines") or [0]
    return {
        "type": element["type"],
        "name": element["name"],
        "file": mapping.get("filename_relative", ""),
        "scope": scope(element),
        "start": mapping.get("start", 0),
        "line": lines[0],
        "endLine": lines[-1],
    }


def detections(slither: Slither) -> list[dict[str, Any]]:
    results: list[dict[str, Any]] = []
    for detector in slither.detectors:
        try:
            results += detector.detect()
        except MemoryError:
            raise
        except Exception as error:  # The other detectors still have their say.
            note(error, scope=f"the detector {detector.ARGUMENT}")
    return results


def analyse(
    build_info: bytes, folder: str, sources: dict[str, Any], guards: bool
) -> dict[str, Any]:
    for name, source in sources.items():
        write_file(folder, name, source["content"].encode())
    write_file(folder, "build-info/sample.json", build_info)
    os.chdir(folder)
    slither = Slither(CryticCompile(BuildInfo(folder)), show_ignored_findings=True)
    for detector in DETECTORS:
        slither.register_detector(detector)
    wiki = {detector.ARGUMENT: detector for detector in DETECTORS}
    by_place = entries_by_place(slither)
    findings = []
    for result in detections(slither):
        entries = entries_of(result["elements"], by_place)
        finding = {
            **{key: result[key] for key in ("id", "check", "impact", "confidence", "description")},
            "elements": [place(element) for element in result["elements"]],
            "entryPoints": sorted({entry_name(entry) or "" for entry, _ in entries}),
            "reference": wiki[result["check"]].WIKI,
            "title": wiki[result["check"]].WIKI_TITLE.strip(),
            "about": wiki[result["check"]].WIKI_DESCRIPTION.strip(),
            "advice": wiki[result["check"]].WIKI_RECOMMENDATION.strip(),
            "ignored": slither.has_ignore_comment(result),
        }
        if guards and result["impact"] in ("High", "Medium", "Low"):
            finding["guards"] = {
                f"{contract.name}.{entry.full_name}": guards_of(entry, contract)
                for entry, contract in entries
                if entry_name(entry) != "constructor"
            }
        findings.append(finding)
    return {"findings": findings, "gaps": GAPS}
