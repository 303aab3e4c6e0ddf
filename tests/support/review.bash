# For the tests of the review.

# found PATH [OPTION]...: each finding's detector and file, on one line.
found() {
    sol-review --no-explain --format json "$@" | jq -r '[.findings[] | "\(.check)@\(.file)"] | join(" ")'
}

# doomed FILE NAME [PRAGMA [IMPORT]]: a contract that anyone can destroy.
doomed() {
    mkdir -p "$(dirname "$1")"
    printf 'pragma solidity %s;\n%s\ncontract %s {\n    function end() public { selfdestruct(address(0)); }\n}\n' \
        "${3:-^0.8.0}" "${4:-}" "$2" >"$1"
    [[ ${3:-8} != *8* ]] || sed -i 's/(address(0))/(payable(address(0)))/' "$1"
}
