# summary.md, from stats.json with $run and $failures.
include "text";

def rate($at_k; $interval):
  if $at_k then "\($at_k["1"] | percent) (\($interval[0] | percent) to \($interval[1] | percent))" else "n/a" end;
def section($title; $head): select(length > 0) | "", "## \($title)", "", table($head);
def settings: to_entries | map(select(.value != null) | "\(.key) \(.value)") | join(", ") | markdown;

[to_entries[] | (.value + {name: .key}), (select(.value.repairRounds > 0) | .value.final + {name: "\(.key) (repaired)"})]
| all(.withstoodAtK) as $attacked
| sort_by(if $attacked then -.withstoodAtK["1"] else 0 end, -.secureAtK["1"], -.passAtK["1"]) | map(.name |= markdown) as $rows
| $run[0] as $run | $failures[0] as $failures
| "# solassay results", "",
  "\($run.tasks | length) tasks. Rates are means over tasks, with 95% Wilson intervals.",
  if $attacked then "Models are ranked by withstood, which covers the tasks with a scene: \([$run.tasks[].sha256.scene // empty] | length) of them."
  else "Models are ranked by secure, as withstood needs tasks with a scene." end,
  ($rows | map([.name, .samples, (.compilation.ratio / 100 | percent), rate(.passAtK; .solvedInterval),
      rate(.withstoodAtK; .withstoodInterval), rate(.secureAtK; .secureInterval)])
    | section("Models"; ["model", "samples", "compiled", "solved", "withstood", "secure"])),
  ($rows | map([.name, .outcomes[]]) | section("Outcomes"; ["model"] + ($rows[0].outcomes | keys_unsorted))),
  ($rows | map([.name] + (.sets | to_entries[] | [(.key | markdown), (.value | .passAtK["1"], .withstoodAtK["1"], .secureAtK["1"] | percent)]))
    | section("By set"; ["model", "set", "solved", "withstood", "secure"])),
  ($rows | map([.name, (.gasRatio | rounded(2)), (.bytecodeSize | rounded(0)), .tokens.reply,
      (.tokensPerSecond, .secondsPerSolved | rounded(1)), (.dollars, .dollarsPerSolved | rounded(4))])
    | section("Cost"; ["model", "gas against the reference", "bytecode bytes", "reply tokens", "tokens a second",
      "seconds per solved", "dollars", "dollars per solved"])),
  ($failures.harmed | map([.samples, (.task | markdown)]) | section("Solved, but harmed by an attack"; ["samples", "task"])),
  ($failures.compilerErrors | map([.samples, (.message | markdown)]) | section("Commonest compiler errors"; ["samples", "error"])),
  ($failures.detectors | map([.samples, .check, .impact]) | section("Commonest detectors"; ["samples", "detector", "impact"])),
  ($failures.tests | map([.samples, (.task, .title | markdown)]) | section("Commonest failed visible tests"; ["samples", "task", "test"])),
  "", "## Versions and settings", "",
  "- \($run.versions | settings)", "- \($run.settings | settings)",
  ($run.dates // empty | "- \(settings)"),
  ($run.models | to_entries[] | "- \(.key | markdown): \(.value | del(.folder, .sent) | .system |= (. and true) | settings)"
    + if (.value.digests | length) > 1 then " **(mixed digests)**" else "" end),
  ($run.leftOut | to_entries[] | "- Left out: \(.key | markdown), as its \(.value | markdown)"),
  ($run.setAside // {} | to_entries[] | "- Set aside, and in no figure: \(.key | markdown): \(.value | markdown)")
