// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Harness.sol";

// Makes many transfers in one transaction, each in its own block, and can say what they leave.
contract Shuttle is Test {
    uint256 public constant GAP = 1000;
    TokenV1 private immutable token;
    address private immutable left;
    address private immutable right;
    uint256 private immutable start;

    constructor(TokenV1 token_, address left_, address right_) {
        (token, left, right, start) = (token_, left_, right_, block.number);
    }

    // The left holder's balance after move `index`. The two holders have 1e27 between them.
    function balanceAfter(uint256 index) public pure returns (uint256) {
        return index == 0 ? 5e26 : 1 + uint256(keccak256(abi.encode(index))) % (1e27 - 1);
    }

    function plan(uint256 index) public view returns (address from, address to, uint256 value) {
        (uint256 was, uint256 next) = (balanceAfter(index - 1), balanceAfter(index));
        return was > next ? (left, right, was - next) : (right, left, next - was);
    }

    function run(uint256 first, uint256 end) external {
        for (uint256 i = first; i < end; i++) {
            vm.roll(start + i * GAP);
            (address from, address to, uint256 value) = plan(i);
            token.transferFrom(from, to, value);
        }
    }
}

contract LongHistoryTest is Harness {
    Shuttle private shuttle;

    function testALongHistoryOfTwoDelegates() public {
        history(true, 520);
    }

    function testALongHistoryOfTwoHolders() public {
        history(false, 2060);
    }

    function history(bool delegated, uint256 moves) private {
        give(user(0), 5e26);
        give(user(1), 5e26);
        shuttle = new Shuttle(token, user(0), user(1));
        for (uint256 i; i < 2; i++) {
            vm.prank(user(i));
            token.approve(address(shuttle), type(uint256).max);
        }
        upgrade();
        for (uint256 i; delegated && i < 2; i++) choose(user(i), user(2 + i));

        // The moves around each power of two are transactions of their own, and are measured.
        uint256 next = 1;
        for (uint256 power = 32; power < moves; power *= 2) {
            shuttle.run(next, power - 5);
            for (next = power - 5; next < power + 6; next++) {
                rollTo(START + next * 1000);
                (address from, address to, uint256 value) = shuttle.plan(next);
                uint256 used = gasOf(from, address(token), abi.encodeCall(token.transfer, (to, value)));
                assertLe(used, delegated ? 90_000 : 80_000, "gas of a late transfer");
            }
        }
        shuttle.run(next, moves + 1);
        rollTo(START + (moves + 1) * 1000);

        // A long history must not make it dear to delegate, nor be lost by it.
        address[2] memory voters = [voterOf(user(0)), voterOf(user(1))];
        assertLe(gasOf(user(0), address(token), abi.encodeCall(votes.delegate, (user(1)))), 300_000, "gas of delegate");
        reseed(moves);
        for (uint256 i; i < 44; i++) {
            uint256 index = i < 6 ? i : i < 12 ? moves + 6 - i : between(0, moves);
            uint256 wanted = i % 2 == 0 ? shuttle.balanceAfter(index) : SUPPLY - shuttle.balanceAfter(index);
            uint256 number = START + index * 1000 + (i % 4 < 2 ? 0 : 999);
            assertEq(votes.getPastVotes(voters[i % 2], number), wanted, "getPastVotes");
            bytes memory data = abi.encodeCall(votes.getPastVotes, (voters[i % 2], number));
            assertLe(gasOf(carol, address(token), data), 600_000, "gas of getPastVotes");
        }
    }
}
