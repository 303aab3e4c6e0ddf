# What the page, the summary and the paper show, from stats.json with $run, $comparisons and
# $failures. A table's cell is text, or {text, samples} with the filter that lists its samples.
include "text";

def rate($at_k; $interval):
  if $at_k then "\($at_k["1"] | percent) (\($interval[0] | percent) to \($interval[1] | percent))" else "n/a" end;
def points: . * 100 | rounded(1) | if . > 0 then "+\(.)" elif . == 0 then "0" else "\(.)" end;
def probability: if . < 0.001 then "under 0.001" else rounded(3) end;
def first_tries($filter): {text: .samples, samples: ($filter + {round: "first"})};

def rows($stats; $task_count): [.ranking[]
  | (if .repaired then $stats[.model].final else $stats[.model] end) as $figures
  | ($figures.details | length) as $answered
  | {model, repaired, figures: $figures, samples: {model, round: (if .repaired then "last" else "first" end)},
     name: (.model + (if .repaired then " (repaired)" else "" end)
       + if $answered < $task_count then " (incomplete, \($answered) of \($task_count) tasks)" else "" end)}];

# The hardest first, by the mean of the models' rates at their first tries.
def tasks($stats): [.tasks | to_entries[] | .key as $name | [$stats[].details[$name] // empty] as $tries
  | {name: $name, set: .value.set, samples: ($tries | map(.samples) | add // 0), solved: ($tries | map(.solved) | add // 0),
     withstood: ($tries | map(.withstood) | add),
     rate: (if $tries == [] then null else $tries | map(.solved / .samples) | add / length end)}]
  | sort_by(.rate == null, .rate);

def ranking_in_words($run):
  (if .rankedBy == "withstood"
   then "Models are ranked by withstood, which covers the tasks with a scene: \([$run.tasks[].sha256.scene // empty] | length) of them. Secure and then solved break ties."
   else "Models are ranked by secure, as withstood needs tasks with a scene. Solved breaks ties." end)
  + if any(.ranking[]; .missingTasks != [])
    then " A model that lacks tasks which others have ranks below them, and its figures cover only its own tasks." else "" end;

def pairs($measure; $names): [.comparisons[] | $names[.a] as $a | $names[.b] as $b | .[$measure]
  | if . == null then [$a, $b, "no shared task", 0, "n/a", "n/a", "n/a"]
    else [$a, $b, (if .distinguishable then "\(if .difference > 0 then $a else $b end) is better" else "cannot tell them apart" end),
      .tasks, "\(.difference | points) (\(.interval[0] | points) to \(.interval[1] | points))", (.p, .pHolm | probability)] end];

def comparison_table($measure; $names): {
  title: "Is the lead real? Every pair, on \($measure)",
  note: ("Each pair is compared task by task, after any repair, so two models can differ though their intervals overlap. "
    + "One is called better if p, corrected for the number of pairs (Holm), is under 0.05 and the interval leaves out 0."),
  head: ["A", "B", "verdict", "tasks", "A less B, in points (95% interval)", "p", "corrected p"], rows: pairs($measure; $names)};

def by_model(cells): map([{text: .name, samples}] + (.figures | cells));

def tables($rows; $tasks; $comparisons; $failures):
  ($rows | map(select(.repaired or .figures.repairRounds == 0) | {(.model): (.model + if .repaired then " (repaired)" else "" end)}) | add) as $names
  | ([$rows[].figures.passAtK | keys[]] | unique | sort_by(tonumber)) as $draws
  | {
  models: {title: "Models", note: "Rates are means over tasks, with 95% Wilson intervals.",
    head: ["model", "samples", "compiled", "solved", "withstood", "secure"],
    rows: ($rows | by_model([.samples, (.compilation.ratio / 100 | percent), rate(.passAtK; .solvedInterval),
      rate(.withstoodAtK; .withstoodInterval), rate(.secureAtK; .secureInterval)]))},
  comparisons: ($comparisons | comparison_table(.rankedBy; $names)),
  "comparisons-solved": ($comparisons | comparison_table("solved"; $names) | del(.note)),
  outcomes: {title: "Outcomes", head: (["model"] + ($rows[0].figures.outcomes | keys_unsorted)), rows: ($rows | by_model([.outcomes[]]))},
  sets: {title: "By set", head: ["model", "set", "solved", "withstood", "secure"],
    rows: [$rows[] as $row | $row.figures.sets | to_entries[]
      | [$row.name, {text: .key, samples: ($row.samples + {set: .key})}, (.value | .passAtK["1"], .withstoodAtK["1"], .secureAtK["1"] | percent)]]},
  "pass-at-k": {title: "pass@k", note: "The chance that at least one of k samples of a task succeeds. It needs k samples of every task.",
    head: ["model", "k", "solved", "withstood", "secure"],
    rows: [$rows[] | $draws[] as $k | select(.figures.passAtK[$k])
      | [.name, $k, (.figures | .passAtK[$k], .withstoodAtK[$k], .secureAtK[$k] | percent)]]},
  cost: {title: "Cost", head: ["model", "gas against the reference", "bytecode bytes", "reply tokens", "tokens a second",
      "seconds per solved", "dollars", "dollars per solved"],
    rows: ($rows | by_model([(.gasRatio | rounded(2)), (.bytecodeSize, .tokens.reply | rounded(0)),
      (.tokensPerSecond, .secondsPerSolved | rounded(1)), (.dollars, .dollarsPerSolved | rounded(4))]))},
  tasks: {title: "Tasks, the hardest first", note: "First tries of all models. The rate is the mean of the models' rates.",
    head: ["task", "set", "samples", "solved", "withstood", "rate"],
    rows: ($tasks | map([{text: .name, task: .name}, .set, first_tries({task: .name}), .solved, .withstood // "n/a", (.rate | percent)]))},
  harmed: {title: "Solved, but harmed by an attack", head: ["samples", "task"],
    rows: ($failures.harmed | map([first_tries({task, outcome: "harmed"}), .task]))},
  causes: {title: "Causes of compiler errors", head: ["samples", "cause"], rows: ($failures.causes | map([first_tries({cause}), .cause]))},
  errors: {title: "Commonest compiler errors", head: ["samples", "error"],
    rows: ($failures.compilerErrors | map([first_tries({error: .message}), .message]))},
  detectors: {title: "Commonest detectors", note: "Findings that a task allows are left out.", head: ["samples", "detector", "impact"],
    rows: ($failures.detectors | map([first_tries({detector: .check}), .check, .impact]))},
  tests: {title: "Commonest failed visible tests", head: ["samples", "task", "test"],
    rows: ($failures.tests | map([first_tries({task, test: .title}), .task, .title]))}
};

. as $stats | $run[0] as $run | $comparisons[0] as $comparisons
| ($comparisons | rows($stats; $run.tasks | length)) as $rows | ($run | tasks($stats)) as $tasks
| {run: $run, rankedBy: $comparisons.rankedBy, ranking: ($comparisons | ranking_in_words($run)), rows: ($rows | map(del(.figures.final))),
   tasks: $tasks, tables: tables($rows; $tasks; $comparisons; $failures[0])}
