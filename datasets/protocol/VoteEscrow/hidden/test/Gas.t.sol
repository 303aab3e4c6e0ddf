// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {EscrowBase} from "./helpers/EscrowBase.sol";
import {Crowd} from "./helpers/Crowd.sol";
import {IEscrow} from "./helpers/Register.sol";

abstract contract GasBase is EscrowBase {
    uint256 internal constant ROUND = 7 << 28;
    Crowd internal crowd;

    function gather() internal {
        crowd = new Crowd(escrow);
        vm.prank(alice);
        token.transfer(address(crowd), 1e9);
        vm.prank(address(crowd));
        token.approve(address(escrow), 1e9);
    }

    // The crowd's allowance is finite, which costs a write.
    function within(uint256 budget, bytes memory data, string memory what) internal {
        assertLe(gasOf(address(crowd), address(escrow), data), budget, what);
    }

    function timeLock(uint256 end, address delegatee) internal {
        within(375_000, abi.encodeCall(IEscrow.lock, (1000, end, delegatee)), "gas of lock");
    }

    function timeExtend(uint256 id, uint256 end) internal {
        within(520_000, abi.encodeCall(IEscrow.extend, (id, end)), "gas of extend");
    }

    function timeDelegate(uint256 id, address delegatee) internal {
        within(225_000, abi.encodeCall(IEscrow.delegate, (id, delegatee)), "gas of delegate");
    }

    function timeWithdraw(uint256 id) internal {
        within(100_000, abi.encodeCall(IEscrow.withdraw, (id)), "gas of withdraw");
    }

    function timeViews(uint256 time) internal {
        within(460_000, abi.encodeCall(IEscrow.votesAt, (bob, time)), "gas of votesAt");
        within(3_300_000, abi.encodeCall(IEscrow.totalAt, (time)), "gas of totalAt");
        uint256 total = escrow.totalAt(time);
        for (uint256 i; i < 3 && total != 0; i++) {
            within(3_300_000, abi.encodeCall(IEscrow.draw, (time, (total - 1) * i / 2)), "gas of draw");
        }
    }
}

contract GasTest is GasBase {
    function testGasOfFirstCallsAndAfterDecades() public {
        gather();
        for (uint256 id = 1; id <= 3; id++) {
            timeLock(clock + LONGEST / 2, bob);
            go(clock + 1 days);
            timeExtend(id, clock + LONGEST);
            timeDelegate(id, address(uint160(0xD000 + id)));
            go(clock + 5 * LONGEST);
            timeViews(clock - 1);
            timeViews(clock - 5 * LONGEST);
            timeWithdraw(id);
        }
    }

    function testGasWhenCallsAreAlike() public {
        gather();
        for (uint256 id = 1; id <= 34; id++) {
            timeLock(START + 950 days, bob);
            timeExtend(id, START + LONGEST);
            timeDelegate(id, carol);
        }
    }

    function testGasAmongEndsThatCloseIn() public {
        gather();
        go(ROUND - 1_234_567);
        uint256 near = ROUND + 20_000_003;
        uint256 far = ROUND + 100_000_007;
        crowd.closeIn(near, 2e7, bob);
        crowd.closeIn(far, 2e7, bob);
        crowd.closeIn(far, 2e7, carol);
        for (uint256 i; i < 12; i++) {
            vm.prank(address(crowd));
            uint256 id = escrow.lock(1, near + i, bob);
            timeLock(near + 12 + i, bob);
            timeExtend(id, far + i);
            timeDelegate(id, carol);
        }
        go(far + 1);
        timeViews(near);
        timeViews(far);
    }

    function testGasAmongTwinsAndNeighbours() public {
        gather();
        go(ROUND - 1_234_567);
        uint256 near = ROUND + 20_000_000;
        uint256 far = ROUND + 100_000_000;
        crowd.lock(22, near, 0, mallory);
        for (uint256 id = 1; id <= 11; id++) crowd.extend(id, 1, far, 0);
        crowd.lock(8, near + 1, 1, bob);
        crowd.lock(8, far + 1, 1, bob);
        crowd.lock(8, far + 1, 1, carol);
        timeLock(near, bob);
        timeExtend(47, far);
        timeDelegate(47, carol);
        go(far + 16);
        timeViews(far);
        timeViews(far + 15);
    }

    function testGasOfViewsAmongLocksOfEveryLength() public {
        gather();
        go(ROUND - 1);
        crowd.lock(11, clock + LONGEST, 0, bob);
        go(ROUND + (1 << 26));
        uint256 from = clock;
        crowd.spread(bob);
        go(from + LONGEST);
        timeViews(from);
        timeViews(from + (1 << 25) - 1);
    }

    function testGasWhenTimePassesBetweenCalls() public {
        gather();
        reseed(4);
        for (uint256 id = 1; id <= 40; id++) {
            timeLock(clock + between(LONGEST / 4, LONGEST / 2), bob);
            go(clock + anyScale(1, 30 days));
            timeExtend(id, clock + between(LONGEST / 2 + 1, LONGEST));
            if (id % 4 == 0) timeDelegate(id, carol);
        }
        timeViews(clock - 1);
        timeViews((START + clock) / 2);
    }
}

contract DustTest is GasBase {
    function testGasAfterAFloodOfDustAndALongSilence() public {
        gather();
        timeLock(START + 100 days, bob);
        go(START + 1);
        crowd.lock(600, START + 200 days, 0, bob);
        crowd.lock(500, START + 200 days + 1, 1, bob);
        go(START + 2);
        crowd.extend(1, 400, START + 101 days, 20_011);
        timeLock(START + 200 days, bob);
        timeLock(START + 200 days + 250, bob);
        timeExtend(1, START + 200 days);
        timeExtend(300, START + 200 days + 251);
        timeDelegate(1, carol);
        timeDelegate(800, carol);
        go(START + 3 * LONGEST);
        timeViews(START);
        timeViews(START + 2);
        timeViews(START + 150 days);
        timeViews(START + 200 days + 250);
        timeViews(clock - 1);
        assertEq(escrow.totalAt(START + 200 days + 400), 5050, "total of the last hundred");
        assertEq(escrow.votesAt(bob, START + 200 days + 400), 5050, "votes of the last hundred");
        timeWithdraw(1);
        timeLock(clock + LONGEST, bob);
    }
}
