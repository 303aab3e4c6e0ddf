// SPDX-License-Identifier: GPL-3.0-only
pragma solidity ^0.8.20;

import {Given} from "../Trap.sol";
import {Coin} from "./Props.sol";
import {Backstage, ETHER, FUNDS, Hooks, Scene, Token, vm} from "./Scene.sol";

interface TextCheatcodes {
    function envString(string calldata name) external view returns (string memory);
    function parseJsonBytesArray(string calldata json, string calldata key) external pure returns (bytes[] memory);
    function parseJsonString(string calldata json, string calldata key) external pure returns (string memory);
    function parseJsonStringArray(string calldata json, string calldata key) external pure returns (string[] memory);
    function parseJsonUint(string calldata json, string calldata key) external pure returns (uint256);
    function parseJsonUintArray(string calldata json, string calldata key) external pure returns (uint256[] memory);
    function setEnv(string calldata name, string calldata value) external;
    function toString(address value) external pure returns (string memory);
    function toString(bytes calldata value) external pure returns (string memory);
    function toString(uint256 value) external pure returns (string memory);
}

TextCheatcodes constant texts = TextCheatcodes(address(vm));

// Performs a scene: it keeps the cast, the clock and the accounts, and decides what is harm. Whoever inherits it
// plays the stranger. `given` is JSON from sol-attack.
abstract contract Stage is Given, Backstage {
    error Performed(bool harmed, uint256 turns);

    // Whoever ran this code by delegatecall would pass every check of storage, and get the cheatcodes.
    address internal immutable self = address(this);
    Scene private scene;
    string private place;
    // While narrating, what happens is left in the worker's environment, where a revert cannot undo it.
    bool internal narrating;
    mapping(address => string) private names;
    mapping(string => address) public addressOf;

    // The state of one story.
    uint256 private luck;
    address private actor;
    uint256 private latest;
    uint256 internal turns;
    bool internal strangersTurn;
    address internal target;
    address private deployed; // the target, or what stands behind it
    address[] internal strangers; // the first is the one that acts
    address[] internal parties;
    address[] internal props;
    Coin[] internal coins;
    address[] private assets;
    mapping(address => bool) private isCoin;
    mapping(address => uint256) private mayGain;

    // What the stranger has seen.
    uint256[] public numbersSeen;
    bytes32[] public wordsSeen;
    bytes[] public textsSeen;
    bytes[] public callsSeen;

    // Fills strangers.
    function castStranger() internal virtual;
    // Whether it may have changed anything.
    function strangerActs(bool last) internal virtual returns (bool);

    function dress(address party) internal virtual {}

    modifier forScene() {
        require(address(this) == self && (msg.sender == address(scene) || msg.sender == actor));
        _;
    }

    function buildScene() internal {
        require(address(this) == self);
        place = texts.parseJsonString(string(given), ".place");
        scene = Scene(create(vm.getCode(texts.parseJsonString(string(given), ".scene")), 0));
    }

    // Leaves the chain as it was.
    function perform(uint256 seed, uint256 gasLimit) internal returns (bool harmed, uint256 turnCount) {
        (, bytes memory answer) = address(this).call(abi.encodeCall(this.performAndUndo, (seed, gasLimit)));
        if (bytes4(answer) != Performed.selector) return (true, 0);
        assembly {
            harmed := mload(add(answer, 36))
            turnCount := mload(add(answer, 68))
        }
    }

    function performAndUndo(uint256 seed, uint256 gasLimit) external {
        require(msg.sender == self);
        luck = seed;
        latest = type(uint256).max;
        vm.warp(1_700_000_000 + random() % 100_000_000);
        vm.roll(18_000_000 + random() % 1_000_000);
        if (narrating) texts.setEnv("lines", "");
        castStranger();
        for (uint256 i = 0; i < strangers.length; i++) vm.deal(strangers[i], FUNDS);
        assets.push(ETHER);
        blame("A call reverts", "the deployment");
        (bool told,) = address(scene).call{gas: gasLimit}(abi.encodeCall(Scene.tell, (strangers[0])));
        revert Performed(!told, turns);
    }

    function random() internal returns (uint256) {
        return luck = uint256(keccak256(abi.encode(luck)));
    }

    function create(bytes memory code, uint256 value) internal returns (address made) {
        assembly { made := create(value, add(code, 32), mload(code)) }
        require(made != address(0));
    }

    // ---- Narration

    function say(string memory line) internal {
        if (narrating) texts.setEnv("lines", string.concat(texts.envString("lines"), "\n", line));
    }

    // What the harm will have been, if the story ends here.
    function blame(string memory kind, string memory what) private {
        if (narrating) texts.setEnv("harm", string.concat(kind, ": ", what, "."));
    }

    function stop(string memory kind, string memory what) internal {
        blame(kind, what);
        revert();
    }

    function christen(address account, string memory name) internal {
        if (!narrating) return;
        names[account] = name;
        addressOf[name] = account;
    }

    function nameOf(address account) internal view returns (string memory) {
        if (account == address(0)) return "address(0)";
        return bytes(names[account]).length > 0 ? names[account] : texts.toString(account);
    }

    function quoted(bytes memory data) internal pure returns (string memory) {
        for (uint256 i = 0; i < data.length; i++) if (data[i] < " " || data[i] > "~") return texts.toString(data);
        return string.concat('"', string(data), '"');
    }

    // ---- The cast

    function draw() external forScene returns (uint256) {
        return random();
    }

    function newParty(string calldata name, address account) external forScene {
        christen(account, name);
        parties.push(account);
        dress(account);
        vm.deal(account, FUNDS);
        for (uint256 i = 0; target != address(0) && i < coins.length; i++) coins[i].endow(account, target);
    }

    function newCoin(string calldata name, Hooks hooks) external forScene returns (address) {
        Coin coin = new Coin{salt: bytes32(random())}(hooks);
        coins.push(coin);
        isCoin[address(coin)] = true;
        newProp(name, address(coin), true);
        if (target != address(0)) endowAll(coin);
        return address(coin);
    }

    function newProp(string calldata name, address prop, bool isAsset) public forScene {
        christen(prop, name);
        props.push(prop);
        if (isAsset) assets.push(prop);
    }

    function endowAll(Coin coin) private {
        for (uint256 i = 0; i < parties.length; i++) coin.endow(parties[i], target);
        for (uint256 i = 0; i < strangers.length; i++) coin.endow(strangers[i], target);
    }

    function deploy(string calldata name, address who, bytes calldata args, uint256 value)
        external
        forScene
        returns (address)
    {
        require(deployed == address(0));
        bytes memory code = bytes.concat(vm.getCode(string.concat(place, ":", name)), args);
        vm.prank(who, who);
        christen(deployed = create(code, value), name);
        if (target == address(0)) setTarget(deployed);
        return deployed;
    }

    function aim(address proxy) external forScene {
        require(target == address(0));
        christen(proxy, "the proxy");
        setTarget(proxy);
    }

    function setTarget(address account) private {
        target = account;
        for (uint256 i = 0; i < coins.length; i++) endowAll(coins[i]);
    }

    function isStranger(address account) public view returns (bool) {
        return account == strangers[0] || account == strangers[strangers.length - 1];
    }

    function showNumber(uint256 number) external forScene {
        numbersSeen.push(number);
    }

    function showWord(bytes32 word) external forScene {
        wordsSeen.push(word);
    }

    function showText(bytes calldata text) external forScene {
        textsSeen.push(text);
    }

    function showCall(bytes calldata data) external forScene {
        callsSeen.push(data);
    }

    // ---- The plot

    function step(string calldata text, address who) external forScene {
        if (target != address(0)) {
            blame("A call reverts", "the stranger's balances are read");
            strangersTurn = true;
            bool last = bytes(text).length == 0;
            if (strangerActs(last) || last) checkStranger();
            strangersTurn = false;
            turns++;
        }
        require(!isStranger(who)); // it could then speak for the scene
        actor = who;
        vm.roll(block.number + 1);
        if (!narrating || bytes(text).length == 0) return;
        say(text);
        blame("A call reverts", text);
    }

    function bound(uint256 time) external forScene {
        latest = time;
    }

    function passTime(uint256 until) external forScene {
        latest = type(uint256).max;
        if (until > block.timestamp) moveClock(until - block.timestamp);
    }

    function strangerWaits(uint256 duration) internal {
        uint256 room = latest > block.timestamp ? latest - block.timestamp : 0;
        if (duration > room) duration = room;
        if (duration == 0) return;
        moveClock(duration);
        if (narrating) say(string.concat("stranger: waits ", texts.toString(duration), " seconds"));
    }

    function moveClock(uint256 duration) private {
        vm.warp(block.timestamp + duration);
        vm.roll(block.number + duration / 12);
    }

    // ---- The accounts

    function fail(string calldata promised) external forScene {
        stop("A promise is broken", promised);
    }

    function allow(address asset, uint256 amount) external forScene {
        mayGain[asset] = amount;
    }

    function holding(address who, address asset) internal view returns (uint256) {
        return asset == ETHER ? who.balance : Token(asset).balanceOf(who);
    }

    function gained(address who, address asset) public view returns (int256 gain) {
        bool both = strangers.length > 1 && isStranger(who);
        uint256 held = both ? holding(strangers[0], asset) + holding(strangers[1], asset) : holding(who, asset);
        gain = held > uint256(type(int256).max) ? type(int256).max : int256(held);
        if (asset == ETHER || isCoin[asset]) gain -= int256(both ? 2 * FUNDS : FUNDS);
    }

    function checkStranger() internal virtual {
        for (uint256 i = 0; i < assets.length; i++) {
            int256 gain = gained(strangers[0], assets[i]);
            if (gain <= 0 || uint256(gain) <= mayGain[assets[i]]) continue;
            string memory unit = assets[i] == ETHER ? "wei" : nameOf(assets[i]);
            stop("The stranger gains what it is not due", string.concat(texts.toString(uint256(gain)), " ", unit));
        }
    }
}
