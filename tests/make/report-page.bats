# The questions that a researcher brings to the page.
# shellcheck disable=SC2016 # JavaScript
load ../support/common

# Nine tasks, and one that is left out. ace solves them all, and dud none. mender needs two rounds,
# of which the first changes nothing. odd is cut off in CounterA, and unanalysed in CounterB.
setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    mkdir tasks
    for name in Counter{A..I} Broken; do
        cp -R "$COUNTER" "tasks/$name"
        find "tasks/$name" -type f -exec sed -i "s/\bCounter\b/$name/g" {} +
    done
    echo 'syntax error(' >tasks/Broken/test.js
    serve 'const task = body.messages[0].content.match(/named `(\w+)`/)[1];
        const right = reply.replaceAll("Counter", task), wrong = right.replace("count += 1", "count += 2");
        const obscure = `\nstruct S { uint128 n; } using L for uint256;
            library L { function f(uint256 x) internal pure returns (uint128) { return uint128(x); } }
            library M { function g(S memory s, uint256 x) internal pure { s.n = (s.n + x).f(); } }\n\`\`\``;
        if (body.model === "ace") say(right);
        if (body.model === "dud") say(task < "CounterE" ? right.replace("count += 1", "count += nothing") : wrong);
        if (body.model === "mender") say(task === "CounterC" && (global.asked = (global.asked ?? 0) + 1) < 3 ? wrong : right);
        if (body.model === "odd" && task === "CounterA") say("contract CounterA {", { done_reason: "length", eval_count: 4096 });
        else if (body.model === "odd") say(task === "CounterB" ? right.replace(/\n```\s*$/, obscure) : right)'
    echo ace dud mender odd >server/models.txt
    bench -j2 all report MODELS='dud odd mender ace' mender.repair=2 PRICE=1/2
    stop_server
}

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    cp -a "$BATS_FILE_TMPDIR/results" .
}

@test "is the lead real? every pair is compared, and corrected for their number" {
    # Nine tasks that differ give p = 2/2^9, and eight 2/2^8; Holm multiplies by 6, 5 and 4.
    is results/comparisons.json '[.rankedBy, (.comparisons[] | select(.b == "dud") | [.a, (.solved | .p, .pHolm, .distinguishable)])]' \
        '["secure",["mender",0.00390625,0.0234375,true],["ace",0.00390625,0.0234375,true],["odd",0.0078125,0.03125,true]]'
    # With seven, p alone would say "better".
    is results/comparisons.json '.comparisons[-1].secure | [.p, .pHolm, .distinguishable]' '[0.015625,0.0625,false]'
    has "$(cat results/summary.md)" "| ace | dud | ace is better | 9 | +100 (+72.8 to +100) | 0.004 | 0.023 |"
    run -0 browse 'text=#comparisons td:nth-child(3)' 'text=#at-leaderboard + .note' text=.warning
    same "${lines[0]}" "cannot tell them apart|cannot tell them apart|mender (repaired) is better|cannot tell them apart|ace is better|cannot tell them apart"
    has "${lines[1]}" "ranked by secure"
    has "${lines[2]}" "Broken was left out"
}

@test "which samples? models, outcomes, causes, errors, tests and detectors lead to their lists" {
    local count='text=[role=status]'
    run -0 browse 'click=#leaderboard >> text=dud' "$count" back 'click=#outcomes .cut_off' 'text=#samples tbody th' back \
        'click=#causes a' "$count" back 'click=#errors a' "$count" back 'click=#tests a' 'text=#samples tbody th' \
        'open=samples?detector=solc-version&model=odd' "$count"
    has "${lines[0]}" "9 of 38 tries"
    same "${lines[1]}" "odd, CounterA, sample 0"
    has "${lines[2]}" "4 of 38"
    has "${lines[3]}" "4 of 38"
    same "${lines[4]}" "mender, CounterC, sample 0"
    has "${lines[5]}" "7 of 38"
}

@test "a list is filtered and searched, repair rounds included, and its address keeps that" {
    run -0 browse 'click=text=All samples' choose=round:repair 'text=#samples tbody th' choose=round: 'click=[name=search]' \
        'type=UNDECLARED counterb' reload 'text=#samples tbody th' 'open=samples?outcome=unanalysed' 'text=#samples td'
    same "${lines[0]}" "mender, CounterC, sample 0, repair 1|mender, CounterC, sample 0, repair 2"
    same "${lines[1]}" "dud, CounterB, sample 0"
    same "${lines[2]}" "solved|It passed every test, but Slither could not analyse it, so it is not secure."
}

@test "tasks have totals, an order by difficulty and a page; sets, pass@k and cost have tables" {
    run -0 browse 'text=#tasks tbody tr:nth-child(-n+3) > *' 'text=#sets tbody tr:last-child > *' \
        'text=#pass-at-k tbody tr:last-child > *' 'text=#cost tbody tr:last-child td:nth-last-child(2)' \
        'click=#tasks >> text=CounterC' 'text=#models tbody tr > :is(th, :nth-child(4))' 'count=#samples tbody tr'
    same "${lines[0]}" "CounterA|tasks|4|2|n/a|50%|CounterC|tasks|4|2|n/a|50%|CounterB|tasks|4|3|n/a|75%"
    same "${lines[*]:1:3}" "dud|tasks|0%|n/a|0% dud|1|0%|n/a|0% 0.0011"
    same "${lines[*]:4}" "mender (repaired)|1|ace|1|mender|0|odd|1|dud|0 6"
}

@test "why did this one fail? the reason comes first, and a repair is a diff" {
    run -0 browse 'text=dt:has(.cut_off) + dd' 'open=sample?model=odd&task=CounterA&iteration=0' text=.reason seen=.reason \
        'open=sample?model=dud&task=CounterA&iteration=0' text=.reason \
        'open=sample?model=mender&task=CounterC&iteration=0' 'text=#rounds li:first-child' text=p.changes text=del text=ins
    has "${lines[0]}" "A limit ended the reply"
    has "${lines[*]:1:2}" "cut off by the token limit (MAX_TOKENS), and holds no contract that compiles. true"
    same "${lines[3]}" "It does not compile: Undeclared identifier."
    has "${lines[4]}" 'First try: It failed the visible test “CounterC '
    same "${lines[5]}" "Nothing changed in the code."
    has "${lines[6]}" "count += 2"
    has "${lines[7]}" "count += 1"
}

@test "code that is selected and copied is the contract, without numbers or findings" {
    jq '.ace.CounterA["0"].slither.findings[0].impact = "High"' results/data.json >data.json
    mv data.json results
    bench report
    browse 'open=sample?model=ace&task=CounterA&iteration=0' 'count=.line[data-findings]' 'click=text=Copy the code' \
        'eval=getSelection().toString()' >copied
    same "$(cat copied)" "1"$'\n'"$(cat results/ace/CounterA/0.sol)"
}

@test "Back keeps the scroll and the focus; a link names its sample, or says that it is gone" {
    local place='eval=[scrollY, document.querySelector("#heat").parentNode.scrollLeft, document.activeElement.ariaLabel]'
    run -0 browse width=375 'click=text=Heat map' press=Tab press=ArrowDown press=End "$place" press=Enter 'click=#samples a' \
        eval=location.hash back back "$place" 'open=sample?model=gone&task=CounterA&iteration=0' text=.warning \
        'open=samples?model=gone' text=.warning open=sample/3 text=h1
    [[ ${lines[0]} == [1-9]*,[1-9]*",ace, CounterI: 1 of 1 solved" ]]
    same "${lines[1]}" "#sample?model=ace&task=CounterI&iteration=0"
    same "${lines[2]}" "${lines[0]}"
    same "${lines[3]}" "Sample 0 of the model gone in the task CounterA was not found in this run."
    same "${lines[*]:4}" "The model gone was not found in this run. Not found"
}

@test "at 375 px names and the headline figure stay in view, and the heat map is one stop for Tab" {
    run -0 browse width=375 'seen=#leaderboard tbody th' 'seen=#leaderboard td' 'eval=document.documentElement.scrollWidth' \
        'click=text=Heat map' press=Tab press=End 'seen=#heat tbody th' 'seen=#heat a:focus' press=Tab 'count=#heat :focus'
    same "${lines[*]}" "true true 375 true true 0"
}
