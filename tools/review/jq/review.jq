# What the layouts of a review share.
include "text";

def impacts: ["High", "Medium", "Low", "Informational", "Optimization"];
def count($impact): .counts[$impact] // ([.findings[] | select(.impact == $impact)] | length);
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
    (select(.baselined > 0) | "\(.baselined) in the baseline"),
    (select($milder > 0) | "\($milder) below \(.minSeverity | ascii_downcase)"),
    (.leftOut | select(.files > 0) | "\(several(.files; "file")) of tests and mocks left out"),
    (.leftOut | select(.findings > 0) | "\(several(.findings; "finding")) in dependencies and tests left out")
  ] | join("; ") + ".";

def gate: select(.failOn) | "Gate at \(.failOn | ascii_downcase): \(if .failed then "FAILED" else "passed" end).";

def plain_lines: rtrimstr("\n") | split("\n") | map(split("\t") | join("  ") | one_line);
def code_lines: .lines | map("\(if .marked then ">" else " " end)\(.line | tostring | " " * ([5 - length, 1] | max) + .) | \(.text)") | join("\n");
def byline: "Explanation, written by \(.model)\(if .complete then "" else " and cut off" end)";

def fix_status:
  if .status == "checked" then "Checked patch, not proven: \(.checks | join("; "))."
  elif .status == "covered" then "Removed by an earlier patch."
  else "No patch after \(several(.tries; "try") | sub("trys"; "tries")): \(.reason)"
  end;

# Findings with their files named from the top of the repository.
def findings_for_github:
  .origin.repositoryPrefix as $prefix | .findings[] | .file |= ([$prefix, .] | map(select(. != "")) | join("/"));
