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
        r.play(1, 160, [uint256(0.37e18), 1.57e18, 0.3e18], 40);
    }

    function testDustAtManyPricesMatchesTheModel() public {
        r.play(2, 160, [uint256(0.11e18), 3e18, 0.001e18 + 1], 9);
    }

    function testAllScalesOfPriceAndSizeMatchTheModel() public {
        r.play(3, 160, [uint256(1), TOP, 1], ALL);
    }
}
