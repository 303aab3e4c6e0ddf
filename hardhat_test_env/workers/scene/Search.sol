// SPDX-License-Identifier: GPL-3.0-only
pragma solidity ^0.8.20;

import {Arguments, Draw, drawFrom, roll} from "./Arguments.sol";
import {Accomplice, Coin, Gift, MARK, Mastermind} from "./Props.sol";
import {vm} from "./Scene.sol";
import {Script} from "./Script.sol";
import {texts} from "./Stage.sol";

// All that EDR's invariant fuzzer calls. One of its calls costs as much as a move, so each adds several.
contract Dice {
    uint256[] private moves;

    // The fuzzer repeats values often, but seldom three.
    function cast(bytes32 a, bytes32 b, bytes32 c) external {
        for (uint256 i = 0; i < 6; i++) moves.push(uint256(keccak256(abi.encode(a, b, c, i))));
    }

    function all() external view returns (uint256[] memory) {
        return moves;
    }
}

// The stranger as a search. A move is one thing to do in one turn. The first also seeds the story.
contract Search is Arguments, Script, Mastermind {
    uint256 private constant CALL_GAS = 1_000_000;
    uint256 private constant STORY_GAS = 150_000_000;
    uint256 private constant DROPPED = 0;
    uint256 private constant MOST_CALLBACKS = 2;

    Dice private dice;
    uint256 private seed;
    uint256 private mostTurns;
    mapping(uint256 turn => uint256[]) private moves;

    // The state of one story.
    address private origin;
    bool private refusing;
    uint256 private favourite; // a function that half of the moves call, plus one
    uint256 private callbackDice;
    uint256 private callbacks;
    bytes private lastCall;
    uint256 private lastValue;
    string private lastText;
    mapping(bytes data => string) private callbackTexts; // one callback may run inside another

    function setUp() external {
        buildScene();
        learnContract();
        seed = texts.parseJsonUint(string(given), ".seed");
        dice = new Dice();
        uint256 most = 1;
        for (uint256 i = 0; i < 4; i++) {
            (, uint256 turnCount) = perform(i, STORY_GAS);
            if (turnCount > most) most = turnCount;
        }
        mostTurns = most;
    }

    function targetContracts() external view returns (address[] memory targets) {
        targets = new address[](1);
        targets[0] = address(dice);
    }

    // The story is told once for each run of the fuzzer, in afterInvariant.
    function invariantUnharmed() external view {}

    function afterInvariant() external {
        require(address(this) == self && strangers.length == 0);
        require(!isHarmed(schedule()));
    }

    // The fuzzer has dropped the calls that the harm does not need, and this drops the moves.
    function testReplay() external {
        require(address(this) == self && strangers.length == 0);
        bytes[] memory calls = texts.parseJsonBytesArray(string(given), ".moves");
        for (uint256 i = 0; i < calls.length; i++) {
            (bool added,) = address(dice).call(calls[i]);
            require(added);
        }
        uint256 story = schedule();
        for (uint256 turn = 0; turn < mostTurns; turn++) {
            for (uint256 i = 0; i < moves[turn].length; i++) {
                uint256 move = moves[turn][i];
                moves[turn][i] = DROPPED;
                if (!isHarmed(story)) moves[turn][i] = move;
            }
        }
        narrating = true;
        texts.setEnv("MOVES", "");
        texts.setEnv("CALLBACKS", "");
        require(!isHarmed(story));
    }

    // Returns the seed of the story.
    function schedule() private returns (uint256) {
        uint256[] memory all = dice.all();
        for (uint256 i = 0; i < all.length; i++) moves[all[i] % mostTurns].push(all[i]);
        return all.length > 0 ? all[0] ^ seed : seed;
    }

    function isHarmed(uint256 story) private returns (bool harmed) {
        (harmed,) = perform(story, STORY_GAS);
    }

    function castStranger() internal override {
        Draw memory draw = drawFrom(random());
        address accomplice = address(new Accomplice{salt: bytes32(random())}());
        origin = address(uint160(random()));
        bool isContract = roll(draw, 2) == 0;
        strangers.push(isContract ? accomplice : origin);
        strangers.push(isContract ? origin : accomplice);
        christen(strangers[0], "stranger");
        christen(strangers[1], isContract ? "stranger's account" : "stranger's contract");
        refusing = roll(draw, 3) == 0;
        if (roll(draw, 3) == 0) favourite = someFunction(draw) + 1;
    }

    function strangerActs(bool last) internal override returns (bool acted) {
        for (uint256 turn = turns; turn == turns || (last && turn < mostTurns); turn++) {
            uint256[] storage ones = moves[turn];
            for (uint256 i = 0; i < ones.length; i++) if (ones[i] != DROPPED && play(ones[i])) acted = true;
        }
        callbackDice = random();
        callbacks = 0;
    }

    function checkStranger() internal override {
        if (vm.load(target, MARK) != 0) stop("The stranger takes over", "its code runs as the contract's own");
        super.checkStranger();
    }

    // ---- Moves

    function play(uint256 move) private returns (bool landed) {
        Draw memory draw = drawFrom(move);
        uint256 kind = roll(draw, 100);
        if (kind < 5) {
            uint256 duration = someDuration(draw);
            if (narrating) script("MOVES", string.concat("stage.wait(", texts.toString(duration), ");"));
            strangerWaits(duration);
            return false;
        }
        if (kind < 8) return give(draw);
        uint256 value;
        bytes memory data;
        if (kind < 22 && callsSeen.length > 0) data = someCallSeen(draw);
        else (value, data) = someCall(draw, favourite > 0 && kind >= 55 ? favourite - 1 : someFunction(draw));
        (callbackDice, callbacks) = (move, 0);
        if (strangers[0] != origin) (lastValue, lastCall) = (value, data);
        if (narrating) say(string.concat("stranger: ", lastText = withValue(draw.text, value)));
        if (narrating) script("MOVES", statementFor(value, data));
        (address to, bool returns32, uint256 word) = (target, false, 0);
        vm.prank(strangers[0], origin);
        assembly {
            landed := call(CALL_GAS, to, value, add(data, 32), mload(data), 0, 32)
            returns32 := gt(returndatasize(), 31)
            word := mload(0)
        }
        if (landed && returns32) recent = word;
        if (landed) spendAllowances();
    }

    function withValue(string memory text, uint256 value) private pure returns (string memory) {
        return value == 0 ? text : string.concat(text, " with ", texts.toString(value), " wei");
    }

    // As it was, to another function, or with another value in one place.
    function someCallSeen(Draw memory draw) private view returns (bytes memory data) {
        data = callsSeen[roll(draw, callsSeen.length)];
        uint256 kind = roll(draw, 4);
        if (kind == 0 && data.length >= 4) {
            bytes4 selector = selectorOf(someFunction(draw));
            for (uint256 i = 0; i < 4; i++) data[i] = selector[i];
        }
        if (kind < 3 && roll(draw, 3) > 0 && data.length >= 36) {
            uint256 at = 36 + 32 * roll(draw, data.length > 164 ? 5 : data.length / 32);
            uint256 word = roll(draw, 2) == 0 ? uint160(someAddress(draw)) : someNumber(draw);
            assembly { mstore(add(data, at), word) }
        }
        if (narrating) draw.text = string.concat("call(", texts.toString(data), "), after a call that it overheard");
    }

    function give(Draw memory draw) private returns (bool) {
        address to = roll(draw, 4) > 0 ? target : someParty(draw);
        uint256 amount = someNumber(draw) % 1e24;
        uint256 which = roll(draw, coins.length * 3 + 1);
        Coin coin = which == 0 ? Coin(address(0)) : coins[which % coins.length];
        if (amount == 0 || amount > holding(strangers[0], address(coin))) return false;
        if (narrating) scriptGift(address(coin), to, amount);
        vm.prank(strangers[0], origin);
        if (which == 0) new Gift{value: amount}(to);
        else coin.transfer(to, amount);
        if (!narrating) return false;
        string memory unit = which == 0 ? "wei" : nameOf(address(coin));
        say(string.concat("stranger: forces ", texts.toString(amount), " ", unit, " on ", nameOf(to)));
        return false;
    }

    function spendAllowances() private {
        for (uint256 i = 0; i < coins.length * 2; i++) {
            (Coin coin, address spender) = (coins[i / 2], strangers[i % 2]);
            uint256 amount = coin.allowance(target, spender);
            if (amount == 0) continue;
            if (amount > coin.balanceOf(target)) amount = coin.balanceOf(target);
            if (amount == 0) continue;
            vm.prank(spender, origin);
            coin.transferFrom(target, spender, amount);
            if (narrating) say(string.concat("stranger: spends its allowance of ", nameOf(address(coin))));
        }
    }

    // ---- Callbacks, in its own turn or in an honest step

    function calledBack() external returns (bool refuses, address to, uint256 value, bytes memory data) {
        require(address(this) == self && isStranger(msg.sender));
        if (refusing && !strangersTurn) {
            say("stranger: refuses to be called");
            if (narrating) script("CALLBACKS", "require(inTurn);");
            return (true, address(0), 0, "");
        }
        Draw memory draw = drawFrom(callbackDice ^ ++callbacks);
        uint256 kind = roll(draw, 4);
        if (kind == 0 || callbacks > MOST_CALLBACKS) return (false, address(0), 0, "");
        bool again = kind == 1 && strangersTurn && strangers[0] != origin;
        (value, data) = again ? (lastValue, lastCall) : someCall(draw, someFunction(draw));
        if (narrating) scriptCallback(callbacks, value, data);
        if (narrating) callbackTexts[data] = again ? lastText : withValue(draw.text, value);
        return (false, target, value, data);
    }

    function callLanded(bytes calldata data) external {
        require(address(this) == self && isStranger(msg.sender));
        if (narrating) say(string.concat("stranger, called back: ", callbackTexts[data]));
    }
}
