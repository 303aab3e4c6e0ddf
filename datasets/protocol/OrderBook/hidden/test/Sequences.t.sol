// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Referee.sol";

contract SequencesTest is Test {
    Referee r;

    function setUp() public {
        r = new Referee();
        r.fund(alice, 1 << 126, 1 << 126);
        r.fund(bob, 1 << 126, 1 << 126);
        r.fund(carol, 1 << 126, 1 << 126);
    }

    function testLongQueuesAtAFewPricesMatchTheModel() public {
        r.play(SELL, 1, 150, [uint64(5), 3, 40]);
    }

    function testDustAtManyPricesMatchesTheModel() public {
        r.play(BUY, 2, 150, [uint64(60), 1, 6]);
    }

    function testAllScalesOfSizeMatchTheModel() public {
        r.play(SELL, 3, 150, [uint64(1000), 1 << 46, MOST]);
    }
}
