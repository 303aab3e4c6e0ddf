audit-server(1) "solassay"

# NAME

audit-server - serve the audit environment

# SYNOPSIS

*audit-server* [*--port* _PORT_] [*--host* _HOST_] [_OPTION_]...

# EXAMPLES

Start a server on a free port, wait until it has written its URL, begin an episode, and stop the server:

```
work=$(mktemp -d)
audit-server --port 0 -o "$work/url" &
server=$!
while kill -0 $server && [ ! -s "$work/url" ]; do sleep 0.1; done
curl -fsS -X POST "$(cat "$work/url")/reset?task_id=task1" | jq .
kill $server
wait $server
```

# DESCRIPTION

Serves episodes, each one attempt at one audit task, to agents. It has both OpenEnv's routes and
SolidityGuard's, which docs/audit.md lists. It prints its URL once it listens, and runs until SIGINT or
SIGTERM. It has no authentication.

# OPTIONS

*-p, --port* _PORT_, *--host* _HOST_
	Where to listen, over IPv4 (7860, 127.0.0.1). Port 0 takes any free one.

*--log* _FILE_
	Append each finished episode to _FILE_, for *audit-grade*(1) to replay.

*--max-episodes* _N_, *--max-connections* _N_, *--idle-seconds* _N_
	How many episodes it holds (1024), how many connections it serves at once (512; more wait), and after how
	long it drops an idle episode (3600).

*--prose-credit* _X_
	The credit for a right patch given in words, not code, from 0 to 1 (0.5).

*--mode* _MODE_, *--split* _SPLIT_
	Used when a reset names none. _MODE_ is report (the default), prove or write. In the last two, _SPLIT_ is
	train (the default) or test.

*--dataset* _DIR_
	Use this task, or folder of tasks, instead of the shipped ones.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 when stopped, 1 if it cannot start, 2 for bad usage.
