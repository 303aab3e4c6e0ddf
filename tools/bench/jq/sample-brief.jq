# A sample of data.json, cut down to what the reports show.
include "reason";

def failed: [(.tests[] | select(.state == "failed")), .errors[] | {title, error}];

def brief: (.compilation.place // "contracts/Sample.sol") as $place | {
  outcome, secure, withstood, cause, finishReason, feedback, diff, response: (.response + (.refusal // "")), source,
  compilerMessages: (if .compilation.status == "error" then .compilation.stderr else null end),
  firstError: (if .outcome == "compile_error" then .compilation.errors[0].message // .compilation.stderr else null end),
  attack: (.attack | if .status == "harmed" then {harm, calls} else null end),
  unanalysed: (.slither.status == "unanalysed"),
  findings: [.slither.findings[] | {check, impact, description, entryPoints, allowed,
    counts: ((.allowed | not) and (.impact | IN("High", "Medium"))),
    lines: ([.elements[] | select(.file == $place)]
      | (map(select(.type == "node")) | if length > 0 then . else empty end) // .[:1] | map(.line) | unique)}],
  failedTests: (.testing | failed), failedHidden: (.hidden | failed)
} | .errorKind = (.firstError | if . then (split(" Did you mean")[0] // "")[:160] else null end);

def try_shown: brief as $brief | $brief + {reason: reason($brief)};

{
  model, task, set, iteration, final, gas, referenceGas, bytecodeSize,
  passed: .testing.passed, failed: .testing.failed,
  hiddenPassed: .hidden.passed, hiddenFailed: .hidden.failed,
  promptTokens: .promptInfos.prompt_eval_count, replyTokens: .promptInfos.eval_count,
  tries: [., .rounds[] | try_shown]
}
