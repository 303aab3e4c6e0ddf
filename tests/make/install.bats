# An installation, moved to its place, made read-only, and used from another folder.
load ../support/common

setup_file() {
    local staged="$BATS_FILE_TMPDIR/staged files"
    export PREFIX=$BATS_FILE_TMPDIR/prefix
    (umask 077 && make -C "$ROOT" install DESTDIR="$staged" PREFIX="$PREFIX")
    mv "$staged$PREFIX" "$PREFIX"
    chmod -R a-w "$PREFIX"
}

teardown_file() {
    "$PREFIX/bin/solassay" stop
    chmod -R u+w "$PREFIX"
}

solassay() {
    XDG_CACHE_HOME=$BATS_TEST_TMPDIR/cache unprivileged "$PREFIX/bin/solassay" "$@" 3>&-
}

@test "all three jobs run in the user's folder, whose name may have spaces" {
    mkdir home 'my wörk' && cd 'my wörk'
    export HOME=$BATS_TEST_TMPDIR/home
    echo 'TASKS = HelloWorld' >config.mk
    solassay -j8 all report zip MODELS=reference
    is results/stats.json .reference.solved 1
    [[ -s results/report.html && -s output_pipeline.zip ]]
    run -0 solassay review TARGET=examples/Token.sol REVIEW_FLAGS=--no-explain
    has "$output" "Found: 2 HIGH, 1 MEDIUM"
    solassay audit MODELS=reference TASKS=task1 SEEDS=listed
    is results/audit/reference/task1/listed.json '.score == 1' true
    same "$(ls -A "$HOME")" ""
    solassay clean
    [[ ! -e results/stats.json && -x $PREFIX/bin/stats ]]
}

@test "what must be written goes to the cache" {
    serve
    solassay all MODELS=llama3 DATASET="$COUNTER" SYSTEM=prompts/system/terse.md SOLC_VERSION=0.8.25
    is results/stats.json .llama3.solved 1
    [[ -d cache/solassay/solc/0.8.25 ]]
    run -0 solassay hardhat-test SAMPLE=results/llama3/Counter/0
    has "$output" "passing"
    solassay new-task NAME=Vault
    solassay check-dataset DATASET=tasks MUTANTS=no
}

@test "nothing installed leads back to the checkout, and all may read it" {
    same "$(find "$PREFIX" -lname "$ROOT/*" -o -xtype l -o ! -type l ! -perm -o=r)" ""
    for program in "$PREFIX"/bin/*; do
        has "$("$program" --version)" "${program##*/} (solassay)"
        [[ -s $PREFIX/share/man/man1/${program##*/}.1 ]]
    done
    run -0 solassay
    has "$output" "solassay review"
    lacks "$output" "uninstall"
}

@test "the doctor tries the toolchain and the models, and says what to do" {
    serve
    run -0 solassay doctor MODELS='llama3 reference'
    same "$(grep -c '^ok' <<<"$output")" 9
    run -2 solassay doctor MODELS='phi llama3' RESULTS="$PREFIX/results"
    has "$output" "ollama pull phi"
    has "$output" "ok      model llama3"
    has "$output" "$PREFIX cannot be written"
    stop_server
    run -2 solassay doctor MODELS=llama3
    has "$output" "ollama serve"
}

@test "the doctor needs no build, and finds a broken Slither" {
    copy_checkout other
    ln -s "$ROOT/datasets" other/
    rm other/build/venv/lib*
    run -2 make -C other doctor MODELS=reference 3>&-
    make -C other stop
    has "$output" "FAILED  Slither"
    has "$output" "ok      Hardhat"
    rm -r other/bin
    run -2 make -C other doctor
    has "$output" "run: make setup"
}

@test "uninstall removes all of ours and nothing else" {
    mkdir -p copy/lib/solassay/scripts/setup
    cp -R --no-preserve=mode "$PREFIX"/{bin,share} copy
    cp -R --no-preserve=mode "$PREFIX"/lib/solassay/{bin,.installation} copy/lib/solassay
    touch copy/lib/solassay/scripts/setup/solassay
    rm copy/bin/stats && touch copy/bin/{stats,other}
    make -C "$ROOT" uninstall PREFIX="$PWD/copy"
    same "$(cd copy && find . ! -type d | sort | xargs)" "./bin/other ./bin/stats ./share/man/man1/stats.1"
}

@test "the archive holds the sources and nothing built" {
    archive=$(make -C "$ROOT" --no-print-directory dist archive="$PWD/source.tar.gz")
    tar -tzf "$archive" | cut -d/ -f2- | grep '[^/]$' | sort >packed
    [[ -s packed ]]
    run -1 grep -E 'node_modules|^bin/|^build/|^results/[^R]|\.pyc$' packed
    [[ ! -e $ROOT/.git ]] || same "$(git -C "$ROOT" ls-files | sort | comm -23 - packed)" ""
}

@test "an old make, and a prefix that make cannot read from, get one line" {
    run -2 make -C "$ROOT" --no-print-directory .FEATURES=else-if
    same "${#lines[@]}" 1
    has "$output" "needs GNU make 4.3"
    run -2 make -C "$ROOT" install PREFIX="$PWD/my programs"
    has "$output" "without spaces"
}
