// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./Test.sol";
import {TokenProxy} from "src/TokenProxy.sol";
import {TokenV1} from "src/TokenV1.sol";

interface IVotes {
    function delegate(address to) external;
    function delegates(address holder) external view returns (address);
    function getVotes(address voter) external view returns (uint256);
    function getPastVotes(address voter, uint256 blockNumber) external view returns (uint256);
}

// Makes calls, holds each to its gas limit, and keeps a plain model: a full list of every voter's votes.
abstract contract Harness is Test {
    struct Point {
        uint64 number;
        uint192 votes;
    }

    uint256 internal constant SUPPLY = 1e27;
    uint256 internal constant START = 20_000_000;
    address internal constant treasury = address(0x7EA5);

    TokenV1 internal token;
    IVotes internal votes;
    uint256 internal height;
    mapping(address => uint256) internal held;
    mapping(address => address) private chosen;
    mapping(address => bool) private involved;
    mapping(address => Point[]) private points;

    function setUp() public {
        vm.warp(1_777_777_777);
        rollTo(START);
        bytes memory setup = abi.encodeCall(TokenV1.initialize, ("Acorn", "ACN", treasury, uint96(SUPPLY)));
        address proxy = address(new TokenProxy(address(new TokenV1()), setup));
        (token, votes) = (TokenV1(proxy), IVotes(proxy));
        held[treasury] = SUPPLY;
        points[treasury].push(Point(0, uint192(SUPPLY)));
    }

    function upgrade() internal {
        TokenProxy(address(token)).upgradeTo(deploy("VotesTokenV2", ""));
    }

    function rollTo(uint256 number) internal {
        vm.roll(height = number);
    }

    function step() internal {
        rollTo(height + 1);
    }

    // No byte is zero, so calldata is at its dearest.
    function user(uint256 index) internal pure returns (address) {
        return address(bytes20(keccak256(abi.encode(index))) | hex"0101010101010101010101010101010101010101");
    }

    // ---- Calls

    function give(address to, uint256 value) internal {
        send(treasury, to, value);
    }

    function send(address from, address to, uint256 value) internal {
        uint256 used = gasOf(from, address(token), abi.encodeCall(token.transfer, (to, value)));
        assertLe(used, 80_000 + rises(from, to), "gas of transfer");
        moved(from, to, value);
    }

    function pull(address from, address to, uint256 value) internal {
        vm.prank(from);
        token.approve(mallory, value + 1);
        uint256 used = gasOf(mallory, address(token), abi.encodeCall(token.transferFrom, (from, to, value)));
        assertLe(used, 86_000 + rises(from, to), "gas of transferFrom");
        moved(from, to, value);
    }

    function choose(address holder, address to) internal {
        assertLe(gasOf(holder, address(token), abi.encodeCall(votes.delegate, (to))), 300_000, "gas of delegate");
        shift(voterOf(holder), to, held[holder]);
        (chosen[holder], involved[holder], involved[to]) = (to, true, true);
    }

    function refused(address who, bytes memory data, string memory what) internal {
        vm.prank(who);
        (bool ok,) = address(token).call(data);
        require(!ok, string.concat("must revert: ", what));
    }

    // ---- Checks

    function checkNow(address who) internal view {
        assertEq(token.balanceOf(who), held[who], "balanceOf");
        assertEq(votes.getVotes(who), latest(who), "getVotes");
        require(votes.delegates(who) == voterOf(who), "wrong delegate");
    }

    function checkAt(address who, uint256 number) internal view {
        Point[] storage list = points[who];
        uint256 count = list.length;
        while (count != 0 && list[count - 1].number > number) count--;
        assertEq(votes.getPastVotes(who, number), count == 0 ? 0 : list[count - 1].votes, "getPastVotes");
    }

    // Checks both sides of every change, in a new block. The upgrade must have been in block START.
    function checkAll(address who) internal {
        step();
        checkNow(who);
        uint256 before;
        for (uint256 i; i < points[who].length; i++) {
            Point memory point = points[who][i];
            if (point.number > START) assertEq(votes.getPastVotes(who, point.number - 1), before, "before a change");
            if (point.number >= START) assertEq(votes.getPastVotes(who, point.number), point.votes, "after a change");
            before = point.votes;
        }
        checkAt(who, START);
        checkAt(who, height - 1);
    }

    // ---- The model

    function moved(address from, address to, uint256 value) internal {
        held[from] -= value;
        held[to] += value;
        shift(voterOf(from), voterOf(to), value);
    }

    function voterOf(address holder) internal view returns (address) {
        return chosen[holder] == address(0) ? holder : chosen[holder];
    }

    function latest(address who) internal view returns (uint256) {
        return points[who].length == 0 ? 0 : points[who][points[who].length - 1].votes;
    }

    function rises(address from, address to) internal view returns (uint256) {
        return (involved[from] || involved[to] ? 10_000 : 0) + (held[to] == 0 ? 20_000 : 0);
    }

    function shift(address from, address to, uint256 value) private {
        note(from, latest(from) - value);
        note(to, latest(to) + value);
    }

    function note(address who, uint256 amount) private {
        Point[] storage list = points[who];
        if (list.length != 0 && list[list.length - 1].number == height) list.pop();
        list.push(Point(uint64(height), uint192(amount)));
    }
}
