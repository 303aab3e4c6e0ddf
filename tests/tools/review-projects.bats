# Projects as people have them.
load ../support/common
load ../support/review

@test "each of the small projects gives its expected result" {
    cp -R "$FIXTURES/review/projects/." .
    mv hardhat3-exports/{installed,node_modules} # a name that git and the archive pass over
    while IFS='|' read -r name path code finding mention; do
        cd "$BATS_TEST_TMPDIR/$name"
        run "-$code" sol-review --no-explain --fail-on high "$path"
        has "$output" "${finding:+HIGH $finding}"
        has "$output" "$mention"
    done < <(tail -n +2 expected.tsv | tr '\t' '|')
}

@test "forge compiles the same sources and libraries as the review" {
    doomed core/A.sol A ^0.8.0 'import "kit/K.sol"; import "outer/O.sol";'
    doomed core/draft/Half.sol Half ^0.8.0 'import "gone.sol";'
    doomed src/Unused.sol Unused
    doomed lib/outer/src/O.sol O ^0.8.0 'import "@in/I.sol";'
    doomed lib/outer/lib/inner/pkg/I.sol I
    doomed lib/a/lib/kit/src/K.sol K
    doomed lib/a/src/Z.sol Z
    doomed lib/kit/src/K.sol K
    printf '[profile.default]\nremappings = ["@in/=lib/inner/pkg/"]\n' >lib/outer/foundry.toml
    printf '[profile.default]\nsrc = "core"\nskip = ["core/draft/**"]\n' >base.toml
    printf '[profile.default]\nextends = "base.toml"\nskip = ["Other"]\n' >foundry.toml
    HOME=$PWD FOUNDRY_OFFLINE=true FOUNDRY_SOLC=$ROOT/tests/support/solc "$ROOT/dev/node_modules/.bin/forge" build
    same "$(sol-scan --include-dependencies . | jq -c '[.sources[] | select(.status == "reviewed").file] | sort')" \
        "$(jq -c '.files | keys' cache/solidity-files-cache.json)"
}

@test "Foundry's old table, other spellings and a restricted version are understood" {
    doomed code/A.sol A
    printf '[default]\nsrc = "code"\nsolc-version = "0.8.25"\n' >foundry.toml
    is <(sol-scan .) '[.versions.solc, .files]' '[["0.8.25"],1]'
    doomed code/B.sol B
    printf '[profile.default]\nsrc = "code"\ncompilation_restrictions = [{ paths = "code/B.sol", version = "=0.8.25" }]\n' >foundry.toml
    is <(sol-scan .) '.versions.solc[1]' '"0.8.25"'
}

@test "a Hardhat configuration may await, import its own modules, and list its sources" {
    doomed one/A.sol A ^0.8.0 'import "forge-std/Std.sol"; import "kit/K.sol";'
    doomed two/B.sol B
    doomed node_modules/forge-std/src/Std.sol Std
    doomed node_modules/.pnpm/kit/node_modules/kit/K.sol K ^0.8.0 'import "inner/I.sol";'
    doomed node_modules/.pnpm/kit/node_modules/inner/I.sol I
    ln -s .pnpm/kit/node_modules/kit node_modules/kit
    mkdir config
    echo 'export const sources: string[] = await Promise.resolve(["one", import.meta.dirname + "/../two"]);' >config/index.ts
    cat >hardhat.config.ts <<'END'
import { defineConfig, configVariable } from "hardhat/config";
import plugin from "a-plugin";
import secrets from "./secrets.json";
import { sources } from "./config/index.js";
await import("another-plugin");
export default defineConfig({
  plugins: [plugin],
  networks: { main: { url: configVariable("URL"), accounts: [...secrets.keys] } },
  solidity: { profiles: { default: { version: "0.8.25" } } },
  paths: { sources: { solidity: sources } },
});
END
    is <(sol-review --no-explain -f json .) '[.versions.solc, .findings[].file]' '[["0.8.25"],"one/A.sol","two/B.sol"]'
}

@test "a contract's embedded code is analysed, unless solc cannot generate it" {
    cp -R "$FIXTURES/review/projects/foundry-restrictions/src" .
    touch foundry.toml
    doomed src/A.sol A ^0.8.0 'contract B { uint256 public immutable n = block.number; } contract Maker { bytes code; function f() external { code = type(B).creationCode; } }'
    same "$(found .)" "suicidal@src/A.sol suicidal@src/App.sol"
    rm src/Wide.sol
    has "$(found . --min-severity informational)" too-many-digits
}

@test "a missing dependency says how to install it" {
    doomed src/A.sol A ^0.8.0 'import "@org/kit/K.sol";'
    run -1 sol-review --no-explain .
    has "$output" "@org/kit is not installed; try \`npm install @org/kit\`"
    touch foundry.toml .gitmodules
    run -1 sol-review --no-explain .
    has "$output" "git submodule update --init"
}

@test "an explorer's JSON keeps its remappings, and no source may leave it" {
    doomed A.sol A ^0.8.0 'import "kit/K.sol";'
    doomed K.sol K
    jq -n --rawfile a A.sol --rawfile k K.sol '{language: "Solidity", settings: {remappings: ["kit/=lib/kit/"]},
        sources: {"src/A.sol": {content: $a}, "lib/kit/K.sol": {content: $k}}}' >input.json
    echo "{$(cat input.json)}" >explorer.json
    same "$(found explorer.json)" suicidal@explorer.json/src/A.sol
    jq -Rs '{result: [{SourceCode: ., CompilerVersion: "v0.8.25+commit.b61c2a91"}]}' explorer.json >answer.json
    is <(sol-scan answer.json) '[.versions.solc, .files]' '[["0.8.25"],1]'
    sed 's|"src/|"project/|; s|lib/kit|npm/kit@1.0.0|' input.json >hardhat3.json
    same "$(found hardhat3.json)" suicidal@hardhat3.json/project/A.sol
    sed -i 's|src/A.sol|../A.sol|' input.json
    run -1 sol-review --no-explain input.json
    has "$output" "lies outside it"
}

@test "ordinary forms that Slither cannot read are analysed, in the benchmark too" {
    for members in 'uint256 wait = block.chainid == 1 ? 7 days : 60;' 'uint256[0x10] a; uint256[1e1][2 days] b;' \
        'function f(bool c) external { new A{salt: c ? blockhash(1) : blockhash(2)}(); }' \
        'uint256 a; uint256 b; function g() internal returns (uint256, uint256) {} function f() external { ((a, b), a) = (g(), 3); }'; do
        doomed A.sol A ^0.8.0 "contract Odd { $members }"
        is <(sol-compile A.sol | sol-slither) '[.status, .findings[0].check, .findings[0].line]' '["analysed","suicidal",4]'
    done
    doomed A.sol A ^0.8.0 'contract Odd { uint256 fee = block.chainid == 1 ? 1 : block.number / 10 * 7; }'
    has "$(found A.sol)" divide-before-multiply
}
