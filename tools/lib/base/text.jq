# Text from users and models, for places that would otherwise obey it.

def one_line: tostring | explode | map(if . < 32 or (. >= 127 and . < 160) or . == 8232 or . == 8233 then 32 else . end) | implode;

# Every ASCII sign that Markdown or HTML reads becomes an entity. The joiner after @ and # spoils
# mentions and references, which GitHub finds after it has read the entities.
def markdown:
  ("!#$&*:<>@[\\]_`|~" | explode) as $signs
  | one_line | explode
  | map(if IN($signs[]) then "&#\(.);" + (if . == 64 or . == 35 then "&#8288;" else "" end) else [.] | implode end)
  | join("");

def fenced($language):
  ("`" * ([(match("`+"; "g").length + 1), 3] | max)) as $fence
  | "\($fence)\($language)\n\(rtrimstr("\n"))\n\($fence)";

def cell_text: if type == "object" then .text else . end;
def table($head): ($head, ($head | map("---")), .[]) | "| " + (map(tostring) | join(" | ")) + " |";

# A spreadsheet runs a cell that starts with one of these signs.
def spreadsheet_row:
  map(if type == "string" then one_line | if ltrimstr(" ")[:1] | IN("=", "+", "-", "@", " ") then "'" + . else . end else . end)
  | @csv;

def rounded($places): if . == null then "n/a" else pow(10; $places) as $scale | (. * $scale | round) / $scale end;
def percent: if . == null then "n/a" else "\(. * 100 | rounded(1))%" end;
