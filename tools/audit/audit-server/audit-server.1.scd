audit-server(1) "solassay"

# NAME

audit-server - serve the audit environment

# SYNOPSIS

*audit-server* [*--port* _PORT_] [*--host* _HOST_] [_OPTION_]...

# DESCRIPTION

Speaks OpenEnv and SolidityGuard's HTTP dialect, as docs/audit.md describes. Prints its URL
once it listens, and runs until SIGINT or SIGTERM. It has no authentication.

# OPTIONS

*-p, --port* _PORT_, *--host* _HOST_
	Where to listen, over IPv4 (7860, 127.0.0.1). Port 0 takes any free one.

*--log* _FILE_
	Append each finished episode, for *audit-grade*(1) to replay.

*--max-episodes* _N_, *--max-connections* _N_, *--idle-seconds* _N_
	Episodes held (1024), connections served (512; more wait), and the time after which an
	idle episode is dropped (3600).

*--prose-credit* _X_
	For a right patch in words, from 0 to 1 (0.5).

*--mode* _MODE_, *--split* _SPLIT_
	What a reset gives that does not name its own: report (the default), prove or write; and for the
	last two, train (the default) or test.

*--dataset* _DIR_
	A task's folder, or a folder of them, instead of those shipped.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 when stopped, 1 if it cannot start, 2 for bad usage.
