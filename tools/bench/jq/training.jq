# Fine-tuning data from the samples of data.json, with $run. $kind is "chats" or "pairs".
include "text";

# A repaired reply speaks of a chat that is not exported, so only its contract is kept.
def answer: [{role: "assistant", content: (if .round then .source | fenced("solidity") else .response end)}];
def is_known_bad: (.secure | not) and (.outcome != "solved" or .slither.status == "analysed");

[inputs | ., .rounds[] | select(.secure or (is_known_bad and (.round | not) and .response != ""))
  | {task, secure, answer: answer, content: (if .source == "" then .response else .source end)}]
| group_by(.task)[] | unique_by(.content)
| [{role: "user", content: $run[0].tasks[.[0].task].prompt}] as $prompt
| map(select(.secure).answer) as $good
| if $kind == "chats" then {messages: ($prompt + $good[])}
  else select($good != []) | map(select(.secure | not).answer) | to_entries[]
    | {prompt: $prompt, chosen: $good[.key % ($good | length)], rejected: .value}
  end
