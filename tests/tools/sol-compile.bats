# shellcheck disable=SC2016 # JavaScript's templates
load ../support/common

verdict() {
    sol-compile "$@" | jq -r '"\(.status) \(.cause)"'
}

@test "a right contract compiles, and an empty source or a bare interface is no code" {
    is <(sol-compile "$COUNTER/reference.sol") '[.format, .status, .returnCode]' '[1,"compiled",0]'
    for source in '' 'pragma solidity ^0.8.0;' 'interface I {}' '// contract A {}'; do
        is <(sol-compile <<<"$source") '[.status, .returnCode]' '["no_code",1]'
    done
}

@test "an error has its cause, and is a verdict rather than a failure" {
    same "$(verdict <<<'contract A { uint x }')" "error syntax"
    same "$(verdict <<<'contract A { uint x = "a"; }')" "error type"
    same "$(verdict <<<'contract A { uint x = y; }')" "error type"
    same "$(verdict <<<'pragma solidity ^0.6.0; contract A {}')" "error pragma"
    same "$(verdict <<<'contract A { function f(uint a, uint b, uint c, uint d, uint e, uint g, uint h,
        uint i, uint j, uint k, uint l, uint m, uint n, uint o, uint p, uint q, uint r)
        external pure returns (uint) { return a + r; } }')" "error other"
    run -0 sol-compile <<<'contract A { uint x }'
    has "$output" ParserError
}

@test "the cause is pragma only when a pragma is wrong" {
    for pragma in 'solidity ^0.9.0' 'solidity banana' banana experimental 'experimental Banana' 'abicoder v3' \
        'abicoder v1; pragma abicoder v2' '"solidity" 0.8' 'solidity #'; do
        same "$pragma: $(verdict <<<"pragma $pragma; contract A {}")" "$pragma: error pragma"
    done
    same "$(verdict <<<'import "pragma.sol"; contract A {}')" "error import"
    same "$(verdict <<<'contract A { uint x = "pragma"; }')" "error type"
    same "$(verdict <<<'contract A { function f() external { this.pragmatic(); } }')" "error type"
    same "$(verdict <<<'contract A { uint pragma; }')" "error syntax"
    same "$(verdict <<<'contract A {} stray')" "error syntax"
    same "$(verdict <<<'pragma abicoder v1; contract A { function f(string[] memory) public {} }')" "error type"
}

@test "no import reads a file or a URL" {
    serve
    echo 'contract Secret {}' >Secret.sol
    for path in "$PWD/Secret.sol" ./Secret.sol Secret.sol "../../../../../../..$PWD/Secret.sol" \
        "http://$OLLAMA_HOST/api/chat" "file://$PWD/Secret.sol" "@openzeppelin/contracts/../../../package.json" \
        "@openzeppelin/contracts/../../../../../../../../../..$PWD/Secret.sol" hardhat/console.sol; do
        same "$(verdict <<<"import \"$path\"; contract A {}")" "error import"
        same "$(verdict --imports openzeppelin <<<"import \"$path\"; contract A {}")" "error import"
    done
    same "$(requests)" 0
}

@test "OpenZeppelin may be imported only when allowed, and its findings are not counted" {
    cat >token.sol <<'END'
pragma solidity ^0.8.20;
import {ERC20} from "@openzeppelin/contracts/token/ERC20/ERC20.sol";
import "@openzeppelin/contracts/utils/math/Math.sol";
contract Token is ERC20("T", "T") {
    function share(uint a) external pure returns (uint) { return Math.mulDiv(a, 2, 3); }
    function stop() external { selfdestruct(payable(msg.sender)); }
}
END
    same "$(verdict token.sol)" "error import"
    sol-compile --imports openzeppelin token.sol | sol-slither >found.json
    is found.json '[.findings[] | select(.impact == "High" or .impact == "Medium") | .check]' '["suicidal"]'
    run -2 sol-compile --imports solmate token.sol
}

@test "bad UTF-8, NUL and terminal escapes get a verdict, and no escape is passed on" {
    same "$(printf 'contract A {} // \xff\xfe \x00 \n' | verdict)" "compiled null"
    same "$(printf 'contract A {}\x00 junk' | verdict)" "error syntax"
    printf 'contract A { \e[2J\e]0;title\a }' | sol-compile | jq -r .stderr >message
    has "$(cat message)" ParserError
    lacks "$(cat message)" $'\e'
}

@test "source that is huge, or that crashes or hangs solc, is a compile error and harms no other" {
    { echo 'contract A {' && yes '// padding' | head -c 3000000 && echo '}'; } >huge.sol
    same "$(verdict huge.sol)" "error other"
    node -p '"contract A { uint x = " + "(".repeat(1e5) + "1" + ")".repeat(1e5) + "; }"' >deep.sol
    has "$(verdict deep.sol)" error
    node -p '"contract A { function f(uint a) external pure returns (uint) { return a" + ".b".repeat(2e5) + "; } }"' >crash.sol
    has "$(verdict crash.sol)" error
    node -p '"contract A { uint constant c0 = 1;" + [...Array(60).keys()]
        .map((i) => `uint constant c${i + 1} = c${i} + c${i};`).join("") + "uint public x = c60; }"' >slow.sol
    is <(sol-compile --cpu-limit 1 slow.sol) '[.cause, .stderr]' '["other","solc was stopped: over the time limit of 1 s"]'
    same "$(verdict "$COUNTER/reference.sol")" "compiled null"
}

@test "--solc-version installs and uses another compiler" {
    sol-compile --solc-version 0.8.25 <<<'pragma solidity 0.8.25; contract A {}' >out.json
    is out.json '[.status, .solcVersion]' '["compiled","0.8.25"]'
    run -2 sol-compile --solc-version 'latest; rm' /dev/null
}

@test "--solc drives a program that speaks standard JSON" {
    same "$(sol-compile --solc "$ROOT/tests/support/solc" "$COUNTER/reference.sol")" "$(sol-compile "$COUNTER/reference.sol")"
    run -1 sol-compile --solc ./absent "$COUNTER/reference.sol"
}

@test "--cache-folder prints where other compilers are kept" {
    same "$(sol-compile --cache-folder)" "$ROOT/build"
    bin=installed/${BIN:-bin}
    mkdir -p "$bin"
    cp "$(command -v sol-compile)" "$bin/"
    touch installed/.installation
    same "$(XDG_CACHE_HOME=$PWD/cache "$bin/sol-compile" --cache-folder)" "$PWD/cache/solassay"
}
