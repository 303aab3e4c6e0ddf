"""sol-review against stock Slither, both cold, on code that others wrote."""

import json
import shutil
import subprocess
import tarfile

from rig import ROOT

PACKAGES = ROOT / "hardhat_test_env/node_modules"
SLITHER = ROOT / "build/venv/bin/slither"
QUIET = {"stderr": subprocess.DEVNULL}


def unpacked(rig, package, part, name):
    command = ["npm", "pack", "--silent", package]
    archive = subprocess.check_output(command, cwd=rig.folder, text=True).strip()
    with tarfile.open(rig.folder / archive) as files:
        files.extractall(rig.folder / "unpacked" / name)
    shutil.copytree(
        rig.folder / "unpacked" / name / "package" / part,
        rig.folder / name / part,
        ignore=shutil.ignore_patterns("test"),
    )
    return rig.folder / name


def folder(rig):
    root = shutil.copytree(PACKAGES / "@openzeppelin/contracts", rig.folder / "folder")
    sources = {
        str(path.relative_to(root)): {"content": path.read_text()}
        for path in sorted(root.rglob("*.sol"))
    }
    settings = {"optimizer": {"enabled": True}}
    (root / "input.json").write_text(
        json.dumps({"language": "Solidity", "sources": sources, "settings": settings})
    )
    return (
        root,
        [],
        [
            "input.json",
            "--compile-force-framework",
            "solc-json",
            "--solc",
            ROOT / "tests/support/solc",
        ],
    )


def hardhat(rig):
    root = unpacked(rig, "@uniswap/v2-core@1.0.1", "contracts", "hardhat")
    rig.run(ROOT / "bin/sol-compile", "--solc-version=0.5.16", input=b"contract A {}")
    (root / "node_modules").symlink_to(PACKAGES)
    shutil.copy(ROOT / "hardhat_test_env/package.json", root)
    (root / "hardhat.config.js").write_text(f"""
        const version = "0.5.16";
        subtask("compile:solidity:solc:get-build", async () => ({{
            isSolcJs: true, version, longVersion: version,
            compilerPath: "{ROOT}/build/solc/0.5.16/node_modules/solc/soljson.js" }}));
        const settings = {{ optimizer: {{ enabled: true }} }};
        module.exports = {{ solidity: {{ version, settings }} }};""")
    return root, [root / "node_modules/.bin/hardhat", "compile"], [".", "--ignore-compile"]


def foundry(rig):
    root = unpacked(rig, "solmate@6.8.0", "src", "foundry")
    rig.run(
        "npm", "install", "--silent", "--prefix", rig.folder / "forge", "@foundry-rs/forge@1.7.1"
    )
    (root / "foundry.toml").write_text(
        '[profile.default]\nevm_version = "cancun"\noptimizer = true\n'
    )
    rig.env |= {"FOUNDRY_OFFLINE": "true", "FOUNDRY_SOLC": str(ROOT / "tests/support/solc")}
    rig.env["PATH"] += f":{rig.folder}/forge/node_modules/.bin"
    return root, [], ["."]


def review(rig):
    for project in (hardhat, foundry, folder):
        root, build, arguments = project(rig)
        rig.make("stop")
        ours = rig.run(
            ROOT / "bin/sol-review",
            ".",
            "--no-explain",
            "--format=json",
            "--min-severity=optimization",
            "-o",
            "ours.json",
            cwd=root,
        )
        stock = rig.run(*build, cwd=root, **QUIET) if build else 0
        stock += rig.run(
            SLITHER, *arguments, "--fail-none", "--json", "stock.json", cwd=root, **QUIET
        )
        found, expected = (
            sorted((one["check"], sorted(one["description"].splitlines())) for one in findings)
            for findings in (
                json.loads((root / "ours.json").read_text())["findings"],
                json.loads((root / "stock.json").read_text())["results"]["detectors"],
            )
        )
        differing = sorted(
            {one[0] for one in found + expected if found.count(one) != expected.count(one)}
        )
        yield (
            not differing and ours <= 1.1 * stock,
            f"{project.__name__}: {len(found)} findings against {len(expected)}, "
            f"{differing or 'none'} differing; "
            f"{ours:.1f} s against {stock:.1f} s (target 1.1 times)",
        )


def patches(rig):
    """Model-written answers, which their writer labelled without sight of the checks."""
    cases = shutil.copytree(ROOT / "tests/fixtures/review/blind-patches", rig.folder / "patches")
    (cases / "node_modules").symlink_to(PACKAGES)
    offered = {"right": [], "wrong": []}
    for line in (cases / "expected.tsv").read_text().splitlines()[1:]:
        answer, contract, verdict, _ = line.split("\t")
        rig.run(
            ROOT / "bin/sol-review",
            f"contracts/{contract}",
            *("--no-explain", "--fix-tries=1", "--patch=fix.diff", "--output=report.txt"),
            *("--cache", f"replies/{answer}", "--command", f"cat {cases}/answers/{answer}.md"),
            cwd=cases,
            **QUIET,
        )
        offered[verdict].append((cases / "fix.diff").stat().st_size > 0)
    right, wrong = offered.values()
    yield sum(right) >= 0.9 * len(right), f"{sum(right)} of {len(right)} right offered (target 90%)"
    yield sum(wrong) <= len(wrong) / 4, f"{sum(wrong)} of {len(wrong)} wrong offered (target 25%)"
