# Fine-tuning data from the samples of data.json, with $run. $kind is "chats" or "pairs".
include "text";

# A repaired reply speaks of a chat that is not exported, so only its contract is kept.
def answer: [{role: "assistant", content: (if .round then .source | fenced("solidity") else .response end)}];
# Where the task has no scene, withstood is null and Slither decides.
def is_good: if .withstood == null then .secure else .withstood end;
def is_known_bad: (is_good | not) and (.withstood == false or .outcome != "solved" or .slither.status == "analysed");

[inputs | ., .rounds[] | select(is_good or (is_known_bad and (.round | not) and .response != ""))
  | {task, good: is_good, answer: answer, content: (if .source == "" then .response else .source end)}]
| group_by(.task)[] | unique_by(.content)
| [{role: "user", content: $run[0].tasks[.[0].task].prompt}] as $prompt
| map(select(.good).answer) as $good
| if $kind == "chats" then {messages: ($prompt + $good[])}
  else select($good != []) | map(select(.good | not).answer) | to_entries[]
    | {prompt: $prompt, chosen: $good[.key % ($good | length)], rejected: .value}
  end
