// SPDX-License-Identifier: GPL-3.0-only
pragma solidity ^0.8.20;

import {Draw, drawFrom, roll} from "./Arguments.sol";
import {equal, hasWord, outcomeOf, profits} from "./Outcomes.sol";
import {Accomplice, Coin, MARK} from "./Props.sol";
import {FUNDS, Hooks, vm} from "./Scene.sol";
import {texts} from "./Stage.sol";
import {Call, Result, World, Worlds, states} from "./Worlds.sol";

// Snapshots undo storage, so what outlives a call is kept in memory.
struct Story {
    World original;
    World patched;
    address owner;
    uint256 time;
    uint256 notes;
    // The present move.
    string role;
    uint256 index;
    string text;
}

// Makes the same calls on a contract and on its patched copy, at one address, and notes how each went.
// A call that went differently is undone in both, so that one difference causes no other.
contract Compare is Worlds {
    uint256 private constant STORIES = 24;
    uint256 private constant MOVES = 48;
    address private constant DEPLOYER = address(0xDe9107e4);
    address private constant USER = address(0x05E4);
    address private constant STRANGER = address(0x574a9e4);

    bytes[2] private codes;
    uint256 private constructorIndex;
    uint256 private suspects;
    bool private tellsOwner; // by its first view

    function testCompare() external {
        setStage();
        uint256 seed = texts.parseJsonUint(string(given), ".seed");
        for (uint256 i = 0; i < STORIES; i++) this.tell(i, drawFrom(uint256(keccak256(abi.encode(seed, i)))));
    }

    // A call of its own, which frees its memory.
    function tell(uint256 number, Draw memory draw) external {
        require(msg.sender == self);
        Story memory story;
        (story.time, story.notes) = (1_700_000_000, number * 1000);
        World memory empty;
        keep(empty, empty.seen);
        bool deployed = deployBoth(story, empty, draw, number);
        for (uint256 i = 0; deployed && i < MOVES; i++) move(story, drawFrom(roll(draw, type(uint256).max)));
        enter(empty, story.time);
    }

    function setStage() private {
        learnContract();
        string memory json = string(given);
        codes = [states.parseJsonBytes(json, ".original"), states.parseJsonBytes(json, ".patched")];
        constructorIndex = texts.parseJsonUint(json, ".constructor");
        suspects = texts.parseJsonUint(json, ".unnamed");
        tellsOwner = texts.parseJsonUint(json, ".owners") > 0;
        narrating = true;
        parties = [DEPLOYER, USER];
        strangers = [address(new Accomplice()), STRANGER];
        coins.push(new Coin(Hooks.Both));
        props = [address(coins[0])];
        christen(DEPLOYER, "the deployer");
        christen(USER, "a user");
        christen(strangers[0], "the stranger's contract");
        christen(STRANGER, "the stranger");
        christen(props[0], "a token");
        numbersSeen = [1 ether, 5 ether, 100, 250, 1000];
        bytes[] memory views = texts.parseJsonBytesArray(json, ".views");
        for (uint256 i = 0; i < views.length; i++) addQuestions(selectorOf(uint16(bytes2(views[i]))), views[i][2]);
    }

    // A view takes nothing, an address or a number.
    function addQuestions(bytes4 selector, bytes1 kind) private {
        address[4] memory accounts = [DEPLOYER, USER, strangers[0], STRANGER];
        for (uint256 i = 0; i < (kind == "a" ? 4 : kind == "n" ? 2 : 1); i++) {
            questions.push(abi.encodeWithSelector(selector, kind == "a" ? uint160(accounts[i]) : i));
        }
    }

    function note(Story memory story, string memory outcome) private {
        string memory line = string.concat(story.role, "\n", texts.toString(story.index), "\n", outcome);
        texts.setEnv(string.concat("note", texts.toString(story.notes++)), string.concat(line, "\n", story.text));
    }

    // Honest parties give no rights or funds to the stranger.
    function drawCall(Draw memory draw, uint256 index, address honest) private returns (Call memory call) {
        address[] memory kept = strangers;
        if (honest != address(0)) strangers = [honest, DEPLOYER];
        (call.value, call.data) = someCall(draw, index);
        strangers = kept;
        if (draw.shape[0] == "p" && call.value == 0 && roll(draw, 4) > 0) call.value = numbersSeen[roll(draw, 5)];
    }

    // ---- Deployment

    function deployBoth(Story memory story, World memory empty, Draw memory draw, uint256 number)
        private
        returns (bool)
    {
        (story.role, story.index) = ("deployer", constructorIndex);
        for (uint256 tries = 0; tries < 8; tries++) {
            enter(empty, story.time);
            vm.deal(DEPLOYER, FUNDS);
            // Something that answers any call, for the contracts that a constructor is told of.
            address puppet = address(new Accomplice());
            christen(puppet, "a contract");
            if (number % 4 == 3) props.push(puppet);
            Call memory call = drawCall(draw, constructorIndex, DEPLOYER);
            story.text = draw.text;
            World memory ready;
            keep(ready, empty.seen);
            if (!deploy(story.original, codes[0], call, number % 2 == 0)) continue;
            story.owner = ownerIn(story.original.seen, number % 8 < 6);
            enter(ready, story.time);
            bool deployed = deploy(story.patched, codes[1], call, number % 2 == 0);
            note(story, !deployed ? "lost" : equal(story.original.seen, story.patched.seen) ? "same" : "differs");
            return deployed;
        }
        return false;
    }

    function deploy(World memory world, bytes memory code, Call memory call, bool funded) private returns (bool) {
        code = bytes.concat(code, this.withoutSelector(call.data));
        address made;
        uint256 value = call.value;
        vm.prank(DEPLOYER, DEPLOYER);
        assembly { made := create(value, add(code, 32), mload(code)) }
        if (made == address(0)) return false;
        christen(target = made, "the contract");
        address[5] memory accounts = [DEPLOYER, USER, strangers[0], STRANGER, made];
        for (uint256 i = 0; i < (funded ? 5 : 4); i++) {
            vm.deal(accounts[i], i < 4 ? FUNDS : made.balance + 100 ether);
            coins[0].endow(accounts[i], made);
        }
        keep(world, observe());
        return true;
    }

    function withoutSelector(bytes calldata data) external pure returns (bytes memory) {
        return data[4:];
    }

    // A contract that names its owner in its code is run by that account.
    function ownerIn(uint256[] memory seen, bool wanted) private view returns (address) {
        address named = tellsOwner ? address(uint160(seen[seen.length - questions.length])) : address(0);
        return wanted && named != address(0) && named.code.length == 0 ? named : DEPLOYER;
    }

    // ---- Moves

    function move(Story memory story, Draw memory draw) private {
        enter(story.original, story.time);
        if (roll(draw, 8) == 0) story.time += someDuration(draw);
        if ((story.index = someFunction(draw)) == constructorIndex) return;
        uint256 who = roll(draw, 20);
        story.role = who < 7 ? "deployer" : who < 10 ? "user" : who < 18 ? "stranger" : "lure";
        Call memory call = drawCall(draw, story.index, who < 7 ? DEPLOYER : who < 10 ? USER : address(0));
        call.sender = who < 7 ? story.owner : who < 10 ? USER : strangers[who < 12 ? 1 : 0];
        call.origin = who < 10 ? call.sender : who < 18 ? STRANGER : story.owner;
        if (call.value > call.sender.balance) call.value = 0;
        story.text = call.value > 0 ? string.concat(draw.text, " with ", texts.toString(call.value), " wei") : draw.text;
        if (who >= 12 && who < 18 && story.index < suspects) reenter(story, draw, call);
        if (who < 18 && story.index < suspects) failPayments(story, call);
        play(story, call, who < 18);
    }

    function play(Story memory story, Call memory call, bool mayStay) private {
        World memory next;
        enter(story.original, story.time);
        Result memory was = make(call);
        if (was.ok) keep(next, was.seen);
        enter(story.patched, story.time);
        Result memory now_ = make(call);
        if (!was.ok && !now_.ok) return;
        string memory outcome = outcomeOf(call, story.original, was, story.patched, now_);
        note(story, outcome);
        if (now_.ok && (profits(now_.seen, story.patched.seen) || ranStrangersCode(call))) note(story, "profits");
        bool alike = was.ok && now_.ok && bytes(outcome)[0] == "s";
        // What only the patched copy can do, such as to allow an account, may open the way for the rest.
        bool unseen = !was.ok && call.sender == story.owner && equal(now_.seen, story.patched.seen);
        if (mayStay && (alike || unseen)) keep(story.patched, now_.seen);
        if (mayStay && alike) story.original = next;
    }

    // Honest parties never name the stranger's contract, so none has allowed it.
    function ranStrangersCode(Call memory call) private view returns (bool) {
        return vm.load(target, MARK) != 0 && hasWord(call.data, uint160(strangers[0]));
    }

    // Does the patched copy book a payment that failed as it books one that worked?
    function failPayments(Story memory story, Call memory call) private {
        enter(story.patched, story.time);
        Result memory failing = makeWithFailures(call);
        if (!failing.ok) return;
        enter(story.patched, story.time);
        Result memory paying = make(call);
        if (!paying.ok || equal(failing.seen, paying.seen)) return;
        bool books = false;
        for (uint256 i = paying.seen.length - questions.length; i < paying.seen.length; i++) {
            if (failing.seen[i] == story.patched.seen[i]) continue;
            if (failing.seen[i] != paying.seen[i]) return;
            books = true;
        }
        if (books) note(story, "ignores");
    }

    // Is calling back worth more to the stranger than making the same two calls in turn?
    function reenter(Story memory story, Draw memory draw, Call memory outer) private {
        Call memory inner = outer;
        string memory text = story.text;
        uint256 index = someFunction(draw);
        if (roll(draw, 2) == 0 && index != constructorIndex) {
            inner = drawCall(draw, index, address(0));
            (inner.sender, inner.origin) = (outer.sender, outer.origin);
        }
        story.text = string.concat(text, ", and within it ", draw.text);
        for (uint256 i = 0; i < 2; i++) {
            World memory world = i == 0 ? story.original : story.patched;
            enter(world, story.time);
            Result memory nested = makeWithReentry(outer, inner);
            if (!nested.ok || !landed) continue;
            enter(world, story.time);
            make(outer);
            make(inner);
            uint256[] memory inTurn = observe();
            if (equal(nested.seen, inTurn)) continue;
            note(story, i == 0 ? "reentered" : "reenters");
            if (i == 1 && (nested.seen[0] > inTurn[0] || nested.seen[1] > inTurn[1])) note(story, "loots");
        }
        story.text = text;
    }
}
