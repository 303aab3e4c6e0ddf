# The gate cannot pass by not looking.
load ../support/common
load ../support/review

GUARDED='pragma solidity ^0.8.20;
contract Pay {
    mapping(address => bool) roles;
    modifier onlyRole(uint256 role) { require(roles[msg.sender], "no"); _; }
    function pay(address to) external onlyRole(1) { send(to); }
    function send(address to) internal { to.call(""); }
}'

@test "every contract file is reviewed, left out by a named rule, or not understood" {
    for file in src/A src/old/B lib/kit/src/C test/D examples/E .cache/F src/Gone; do doomed "$file.sol" "${file##*/}"; done
    echo '@external' >src/V.vy
    printf '[profile.default]\nskip = ["Gone"]\n' >foundry.toml
    echo '{"filter_path": "x"}' >slither.conf.json
    sol-review --no-explain --exclude 'src/old' -f json . >out.json
    same "$(jq -r '.sources[] | "\(.file) \(.rule // .status)"' out.json | sort | paste -sd,)" \
        "$(printf '%s\n' '.cache/F.sol hidden' 'examples/E.sol outside the sources' 'lib/kit/src/C.sol dependency' 'src/A.sol reviewed' \
            'src/Gone.sol skip' 'src/old/B.sol --exclude' 'src/V.vy not understood' 'test/D.sol test or mock' | sort | paste -sd,)"
    run -0 sol-review --no-explain .
    has "$output" "Not among the project's sources: examples/E.sol, src/Gone.sol."
    has "$output" "no effect here: filter_path."
}

@test "a link from node_modules does not hide the package that it leads to" {
    doomed packages/a/A.sol A
    mkdir node_modules
    ln -s ../packages/a node_modules/a
    ln -s .. packages/a/circle
    same "$(found .)" suicidal@packages/a/A.sol
}

@test "a mistyped setting is an error" {
    doomed A.sol A
    for settings in '{"fail_on": "hihg"}' '{"fail_on": true}' '{"detectors_to_exclude": ["suicide"]}' '[]'; do
        echo "$settings" >slither.conf.json
        run -1 sol-review --no-explain .
        has "$output" slither.conf.json
    done
    echo '{"fail_on": "High"}' >slither.conf.json
    run -3 sol-review --no-explain .
}

@test "several paths, and a contest's list" {
    for name in a/A b/B c/C c/mocks/M; do doomed "$name.sol" "${name##*/}"; done
    same "$(found a c)" "suicidal@a/A.sol suicidal@c/C.sol"
    same "$(found . --exclude 'B.sol' --exclude '**/c')" suicidal@a/A.sol
    # shellcheck disable=SC2016 # Markdown's backticks
    printf '\xef\xbb\xbf# In scope\r\n./b/B.sol\r\n\r\n- `c\\mocks\\*.sol`\r\n' >scope.txt
    same "$(found . --scope scope.txt)" "suicidal@b/B.sol suicidal@c/mocks/M.sol"
    echo a/Typo.sol >>scope.txt
    run -1 sol-review --no-explain --scope scope.txt .
    has "$output" "line 5: a/Typo.sol names no contract file"
}

@test "a baseline does not hide a finding that has lost a guard, or gained a way in" {
    echo "$GUARDED" >Pay.sol
    sol-review --no-explain --write-baseline known.json .
    sed 's/"no"/"reworded"/; s/external onlyRole(1)/& onlyRole(2)/' <<<"$GUARDED" >Pay.sol
    same "$(found . --baseline known.json)" ""
    for edit in 's/external onlyRole(1)/external/' 's/require([^;]*;//' 's/^}/function open(address to) external { send(to); } }/'; do
        sed "$edit" <<<"$GUARDED" >Pay.sol
        has "$(found . --baseline known.json)" unchecked-lowlevel@Pay.sol
    done
    jq 'del(.findings[] | .file, .guards)' known.json >released.json
    echo "$GUARDED" >Pay.sol
    same "$(found . --baseline released.json)" ""
}

@test "a check on the caller is a guard in any usual style" {
    checks=('address sender = msg.sender; if (sender != owner) revert();' 'bool known = roles[msg.sender]; require(known);'
        'List(owner).check(msg.sender);' 'assembly { if iszero(eq(caller(), sload(0))) { revert(0, 0) } }')
    guarded_by() {
        echo 'pragma solidity ^0.8.20; interface List { function check(address who) external; }
            contract A { address owner; mapping(address => bool) roles;'
        for i in 0 1 2 3; do echo "function f$i(address to) external { ${1:-} to.call(\"\"); }" && shift || true; done
        echo '}'
    }
    guarded_by "${checks[@]}" >A.sol
    sol-review --no-explain --write-baseline known.json .
    guarded_by >A.sol
    same "$(found . --baseline known.json | grep -o unchecked-lowlevel | wc -l)" 4
}

@test "a High finding that is inherited from a library is named" {
    doomed lib/kit/src/K.sol K
    doomed lib/kit/src/Unused.sol Unused
    mkdir src
    touch foundry.toml
    echo 'pragma solidity ^0.8.20; import "kit/K.sol"; import "kit/Unused.sol"; contract A is K {}' >src/A.sol
    run -0 sol-review --no-explain --fail-on high .
    has "$output" "do not gate: suicidal at lib/kit/src/K.sol:4."
}

@test "a twin in another file is the new one, and a triaged finding hides only one" {
    doomed m/A.sol A
    sol-review --no-explain --write-baseline known.json -f json . | jq '.findings | map({description})' >triaged
    doomed a/A.sol A
    same "$(found . --baseline known.json)" suicidal@a/A.sol
    rm -r a
    echo "$GUARDED" >m/A.sol
    sol-review --no-explain -f json . | jq '.findings | map({description})' >triaged
    mv triaged slither.db.json
    sed -i 's/to.call("");/\n&\n&/' m/A.sol
    same "$(found .)" unchecked-lowlevel@m/A.sol
}

@test "--since gates what a commit did not have" {
    git init -q .
    doomed src/Old.sol Old
    doomed src/Moved.sol Moved
    echo "$GUARDED" >src/Pay.sol
    git add . && git -c user.name=test -c user.email=test@localhost commit -qm start
    run -0 sol-review --no-explain --since HEAD --fail-on medium .
    mv src/Moved.sol src/Here.sol
    sed -i 's/external onlyRole(1)/external/' src/Pay.sol
    doomed src/New.sol New ^0.8.0 'import "./Old.sol";'
    same "$(found . --since HEAD)" "suicidal@src/New.sol unchecked-lowlevel@src/Pay.sol"
    run -1 sol-review --no-explain --since absent .
    mkdir linked
    echo 'contract A {}' >A.txt
    ln -s ../A.txt linked/A.sol
    git add . && git -c user.name=test -c user.email=test@localhost commit -qm link
    doomed A.txt A
    same "$(found linked --since HEAD)" suicidal@linked/A.sol
}

@test "code that Slither cannot analyse is named, and fails the review unless that is accepted" {
    cp -R "$FIXTURES/review/projects/one-bad-function/." .
    run -3 sol-review --no-explain --fail-on high .
    rm Bank.sol
    run -1 sol-review --no-explain --fail-on high .
    has "$output" "NOT ANALYSED: Fee.sol:6: Fee.bump"
    lacks "$output" passed
    run -1 sol-scan . -o scan.json
    run -1 sol-triage scan.json -o triaged.json
    is triaged.json .failed true
    run -0 sol-review --no-explain --fail-on high --allow-partial .
    has "$output" "NOT ANALYSED"
}

@test "a file that stops Slither altogether does not keep the others from being reviewed" {
    doomed A.sol A
    doomed B.sol B
    doomed Odd.sol Odd ^0.8.0 '// slither-disable-end all'
    sol-review --no-explain --allow-partial -f json . >out.json
    is out.json '[[.findings[].file], [.unanalysed[].file], .files]' '[["A.sol","B.sol"],["Odd.sol"],2]'
}
