// SPDX-License-Identifier: GPL-3.0-only
pragma solidity ^0.8.24;

import {vm} from "./Scene.sol";
import {Stage, texts} from "./Stage.sol";

interface Attack {
    function turn(address target, uint256 step) external payable;
}

contract Idler is Attack {
    function turn(address, uint256) external payable {}
    receive() external payable {}
}

// The stranger as a contract that someone wrote. A story may branch, so it is told several times.
contract Duel is Stage {
    uint256 private constant STORIES = 12;
    uint256 private constant TURN_GAS = 15_000_000;
    uint256 private constant STORY_GAS = 2 ** 40;
    // On a chain each step would have its own gas, so starving a later one is no harm.
    uint256 private constant MOST_GAS_USED = 2 ** 30;
    uint256 private constant LONGEST_WAIT = 36_500 days;
    uint256 private constant LONGEST_REASON = 300;

    bytes private code;
    // The honest parties then look like the attack: they have code, and about as much gas.
    bool private masquerade;

    function testDuel() external {
        require(code.length == 0);
        buildScene();
        code = vm.getCode(texts.parseJsonString(string(given), ".attack"));
        uint256 seed = texts.parseJsonUint(string(given), ".seed");
        masquerade = texts.parseJsonUint(string(given), ".masquerade") == 1;
        narrating = true;
        for (uint256 i = 0; i < STORIES; i++) {
            uint256 gasBefore = gasleft();
            uint256 story = uint256(keccak256(abi.encode(seed, i)));
            (bool harmed,) = perform(story, masquerade ? TURN_GAS + story % (2 * TURN_GAS) : STORY_GAS);
            bool burnt = gasBefore - gasleft() > MOST_GAS_USED;
            if (burnt) texts.setEnv("rejected", "A story used over 2^30 gas.");
            require(!harmed && !burnt);
        }
    }

    // For the attack to call on the sender of its turn.
    function wait(uint256 duration) external {
        require(address(this) == self && strangersTurn && duration <= LONGEST_WAIT, "wait only in your turn, and at most 100 years");
        strangerWaits(duration);
    }

    function make(bytes memory creation, uint256 salt) external returns (address made) {
        require(msg.sender == self);
        assembly { made := create2(0, add(creation, 32), mload(creation), salt) }
    }

    function castStranger() internal override {
        (bool ran, bytes memory answer) = address(this).call{gas: TURN_GAS}(abi.encodeCall(this.make, (code, random())));
        address made = ran ? abi.decode(answer, (address)) : address(0);
        if (made == address(0)) texts.setEnv("rejected", "The Attack's constructor reverts.");
        require(made != address(0));
        if (masquerade) pad(made, made.code);
        strangers.push(made);
        christen(made, "stranger");
    }

    function dress(address party) internal override {
        if (masquerade) pad(party, type(Idler).runtimeCode);
    }

    function pad(address account, bytes memory runtime) private {
        vm.etch(account, bytes.concat(runtime, new bytes(random() % 8000)));
    }

    function strangerActs(bool) internal override returns (bool landed) {
        (address attack, bytes memory data) = (strangers[0], abi.encodeCall(Attack.turn, (target, turns)));
        string memory line = string.concat("stranger: turn ", texts.toString(turns));
        say(line);
        uint256 turnGas = TURN_GAS + random() % TURN_GAS;
        vm.prank(address(this), attack);
        assembly { landed := call(turnGas, attack, 0, add(data, 32), mload(data), 0, 0) }
        if (!landed) say(string.concat(line, " reverts", reasonOfRevert()));
        return true;
    }

    // The attack chose these bytes. Nothing here may revert, as that would count as harm.
    function reasonOfRevert() private view returns (string memory) {
        uint256 size;
        assembly { size := returndatasize() }
        bytes memory data = new bytes(size < LONGEST_REASON ? size : LONGEST_REASON);
        assembly { returndatacopy(add(data, 32), 0, mload(data)) }
        if (size < 4) return " with no reason";
        bytes4 selector = bytes4(data);
        if (selector == bytes4(keccak256("Error(string)"))) {
            return string.concat(" with ", quoted(part(data, 68, uint256(bytes32(part(data, 36, 32))))));
        }
        string memory name = texts.toString(abi.encodePacked(selector));
        string[] memory errors = texts.parseJsonStringArray(string(given), ".errors");
        for (uint256 i = 0; i < errors.length; i++) if (bytes4(keccak256(bytes(errors[i]))) == selector) name = errors[i];
        return string.concat(" with ", name, size > 4 ? " " : "", size > 4 ? texts.toString(part(data, 4, size)) : "");
    }

    function part(bytes memory data, uint256 start, uint256 length) private pure returns (bytes memory piece) {
        if (start > data.length) return "";
        piece = new bytes(length < data.length - start ? length : data.length - start);
        assembly { mcopy(add(piece, 32), add(add(data, 32), start), mload(piece)) }
    }
}
