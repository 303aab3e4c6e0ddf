# The examples of the manual pages, run as a reader would type them.
load ../support/common

pages() {
    find "$ROOT/tools" "$ROOT/scripts" -name '*.1.scd' | sort
}

# examples PAGE [all]: the literal blocks of its EXAMPLES, without scdoc's escapes. Unless all are
# asked for, it leaves out a block whose sentence says "This needs a model".
examples() {
    awk -v all="${2:-}" '
        /^```$/ { literal = !literal; if (!literal) sentence = ""; next }
        !literal && /^# / { inside = $0 == "# EXAMPLES"; next }
        !inside { next }
        !literal { sentence = sentence " " $0; next }
        all || sentence !~ /This needs a model/
    ' "$1" | sed 's/\\\(.\)/\1/g'
}

# try PAGE: runs its examples in a new folder, and ends whatever they leave running but the workers.
try() (
    local folder=$BATS_TEST_TMPDIR/${1##*/}
    mkdir "$folder" && cd "$folder" && ln -s "$ROOT/datasets" "$ROOT/examples" . || exit
    # timeout leads a process group of its own, which holds any server that an example starts.
    timeout 600 bash -euo pipefail -c "$(examples "$1")" </dev/null >"$folder.out" 3>&- &
    wait $! || { kill -- -$! 2>/dev/null; exit 1; }
    ! kill -- -$! 2>/dev/null || { echo "it left a process running" && exit 1; }
    [[ -s $folder.out ]] || { echo "it printed nothing" && exit 1; }
    same "$(ls -A)" $'datasets\nexamples'
)

@test "every manual page has examples of its own program, straight after its synopsis" {
    [[ -n $(pages) ]]
    while read -r page; do
        echo "$page"
        same "$(grep '^# ' "$page" | head -n 3 | xargs)" "# NAME # SYNOPSIS # EXAMPLES"
        examples "$page" all | bash -n
        has "$(examples "$page")" "$(basename "$page" .1.scd)"
    done < <(pages)
}

@test "the examples that need no model succeed, print something and leave nothing behind" {
    # An installed solassay is a link to this script, which runs the Makefile of the tree that it is in.
    mkdir bin && ln -s "$ROOT/scripts/setup/solassay" bin/
    export PATH=$PWD/bin:$PATH XDG_CACHE_HOME=$PWD/cache
    failed=
    while read -r page; do
        echo "$page"
        try "$page" || failed+=" ${page##*/}"
    done < <(pages)
    same "$failed" ""
}
