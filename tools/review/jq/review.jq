# What the layouts of a review share.
include "text";

def impacts: ["High", "Medium", "Low", "Informational", "Optimization"];
def count($impact): .counts[$impact] // ([.findings[] | select(.impact == $impact)] | length);
def plain_lines: rtrimstr("\n") | split("\n") | map(split("\t") | join("  ") | one_line);
def several($count; $noun): "\($count) \($noun)\(if $count == 1 then "" else "s" end)";

def headline:
  (.minSeverity // "Optimization") as $least
  | "Found: " + ([impacts[:[(impacts | index($least)) + 1, 2] | max][] as $impact | "\(count($impact)) \($impact | ascii_upcase)"] | join(", "))
    + " severity issues";

def footnotes:
  (([.counts[]?] | add // 0) - (.findings | length)) as $milder
  | [
    "\(several(.files; "file")), solc \(.versions.solc | join(" and ")), Slither \(.versions.slither)",
    "\(.suppressed) suppressed",
    (select(.baselined > 0) | "\(.baselined) \(if .origin.since then "known before" else "in the baseline" end)"),
    (select($milder > 0) | "\($milder) below \(.minSeverity | ascii_downcase)"),
    (.leftOut | select(.findings > 0) | "\(several(.findings; "finding")) outside the reviewed files")
  ] | join("; ") + ".";

def some($most): (.[:$most] | join(", ")) + (if length > $most then " and \(length - $most) more" else "" end);

# A line for each kind of thing that the review did not look at.
def unread:
  ([.sources[]? | .rule // empty] | select(length > 0)
    | "Left out: \(several(length; "file")) (\(group_by(.) | map("\(.[0]): \(length)") | join(", ")))."),
  ([.sources[]? | select(.rule == "outside the sources" or .rule == "skip").file] | select(length > 0)
    | "Not among the project's sources: \(some(5))."),
  ([.sources[]? | select(.rule // "" | endswith("_paths")).file] | select(length > 0)
    | "Hidden by Slither's path filters: \(some(5))."),
  (.leftOut.reached // [] | select(length > 0) | map("\(.check) at \(.file):\(.line)")
    | "Reviewed contracts reach High findings in files that are left out, which do not gate: \(some(5))."),
  ([.sources[]? | select(.status == "not understood").file] | select(length > 0)
    | "Not understood: \(several(length; "file")), \(some(5))."),
  (.ignoredSettings // [] | select(length > 0) | "Slither settings with no effect here: \(some(10))."),
  (.unanalysed // [] | (.[:20][]
    | "NOT ANALYSED: \([(select(.file) | [.file, .line // empty] | map(tostring) | join(":")), .scope // empty, .reason[:200]] | join(": "))"),
    (select(length > 20) | "NOT ANALYSED: \(length - 20) more places, which --format json lists."))
  | one_line;

def caveat: select(.findings == [])
  | "Slither finds known patterns. It cannot see most flaws of logic, pricing or access control, so this is no audit.";

def gate:
  if .failed and .tripped == false then "The review is incomplete, and so has FAILED; --allow-partial accepts that."
  else select(.failOn) | "Gate at \(.failOn | ascii_downcase): \(if .failed then "FAILED" else "passed" end)."
  end;

# The findings of each detector, gravest first.
def groups: reduce .[] as $finding ({}; .["\($finding.impact) \($finding.check)"] += [$finding]) | [.[]];
# A repeat is shown in brief, unless a model has had its say on it.
def is_brief($index): $index > 0 and (.explanation or .fix | not);
def first_line: .description | plain_lines[0] // "" | .[:300];

def code_lines: .lines | map("\(if .marked then ">" else " " end)\(.line | tostring | " " * ([5 - length, 1] | max) + .) | \(.text)") | join("\n");
def byline: "Explanation, written by \(.model)\(if .harmless then ", to which it looks harmless" else "" end)\(if .complete then "" else " and cut off" end)";

def fix_status:
  if .status == "checked" then "Checked patch, not proven: \(.checks | join("; ")).\(.notRun // [] | if length > 0 then " Not run: \(join("; "))." else "" end)"
  elif .status == "covered" then "Removed by an earlier patch."
  else "No patch after \(several(.tries; "try") | sub("trys"; "tries")): \(.reason)"
  end;

# Findings with their files named from the top of the repository.
def findings_for_github:
  .origin.repositoryPrefix as $prefix | .findings[] | .file |= ([$prefix, .] | map(select(. != "")) | join("/"));
