# summary.md, from the overview.
include "text";

def settings: to_entries | map(select(.value != null) | "\(.key) \(.value)") | join(", ") | markdown;
def section: select(.rows != []) | .head as $head
  | "", "## \(.title)", "", (.note // empty | ., ""), (.rows | map(map(cell_text | markdown)) | table($head));

.run as $run
| "# solassay results", "", "\(.tasks | length) tasks.", .ranking,
  (.tables[] | section),
  "", "## Versions and settings", "",
  "- \($run.versions | settings)", "- \($run.settings | settings)",
  ($run.dates // empty | "- \(settings)"),
  ($run.models | to_entries[] | "- \(.key | markdown): \(.value | del(.folder, .sent) | .system |= (. and true) | settings)"
    + if (.value.digests | length) > 1 then " **(mixed digests)**" else "" end),
  ($run.leftOut | to_entries[] | "- Left out: \(.key | markdown), as its \(.value | markdown)"),
  ($run.setAside // {} | to_entries[] | "- Set aside, and in no figure: \(.key | markdown): \(.value | markdown)")
