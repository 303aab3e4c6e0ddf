// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Test.sol";
import "./helpers/OrdersBase.sol";
import "./helpers/Slicer.sol";

contract SignedOrdersSlices is OrdersBase {
    uint256 constant MOST = type(uint120).max;
    Slicer slicer;

    function setUp() public override {
        super.setUp();
        slicer = new Slicer(book, goods, cash);
        fund(address(slicer));
    }

    function testUnitByUnit() public {
        bytes memory ones = hex"010101010101010101010101010101010101010101010101";
        buy(24, hex"01", ones);
        buy(24, hex"050300", ones);
        buy(24, hex"030101010101010101", ones);
        buy(23, hex"fe2f1d0b", ones);
    }

    // In each, most ways of rounding the first slices leave more to pay than a later one can be charged.
    function testEarlySlicesLeaveRoomForLaterOnes() public {
        buy(11, hex"010403010601", hex"0701");
        buy(9, hex"01020101", hex"0401");
        buy(17, hex"1b18061d1d0b03", hex"0c");
        buy(8, hex"030109140709", hex"04");
        buy(15, hex"02010606", hex"0602");
        buy(16, hex"0a0501", hex"0b02");
        buy(16, hex"0602020802080202", hex"0501");
        buy(10, hex"170403", hex"0301");
        buy(14, hex"030403", hex"0401");
        buy(15, hex"0405040101", hex"0a02");
        buy(10, hex"020105", hex"040101");
        buy(14, hex"040107", hex"060101");
        buy(14, hex"02010207", hex"060101");
    }

    function testPartiesThatFallDueTogether() public {
        buy(12, hex"060303", hex"0301");
        buy(18, hex"080202020202020202", hex"0603");
        buy(16, hex"02020202", hex"0404");
        buy(14, hex"0604040a04", hex"0601");
        buy(12, hex"040602", hex"0501");
    }

    function testTheLargestAmounts() public {
        reseed(2);
        for (uint256 round; round < 4; round++) {
            Order memory o = order(maker, 8);
            o.sellAmount = uint120(round == 0 ? 7 : MOST);
            o.buyAmount = uint120(round == 1 ? 1 : MOST);
            for (uint256 i; i < 8; i++) o.fees[i].amount = uint120(round == 2 ? i : MOST - i * round);
            uint256[] memory slices = new uint256[](5);
            for (uint256 i; i < 5; i++) slices[i] = i % 2 == 0 ? 1 : between(1, o.sellAmount / 2);
            slicer.buy(entry(o, 0), slices);
        }
    }

    function testSeededSmallOrders() public {
        reseed(3);
        for (uint256 round; round < 24; round++) {
            Order memory o = order(maker, between(1, 8));
            o.sellAmount = uint120(between(8, 40));
            uint256 most = between(2, 12);
            o.buyAmount = uint120(between(1, 2 * most));
            for (uint256 i; i < o.fees.length; i++) o.fees[i].amount = uint120(between(0, most));
            uint256[] memory slices = new uint256[](7);
            for (uint256 i; i < 7; i++) slices[i] = anyScale(1, o.sellAmount / 3);
            slicer.buy(entry(o, 0), slices);
        }
    }

    function testSeededOrdersOfAnyScale() public {
        reseed(4);
        for (uint256 round; round < 14; round++) {
            Order memory o = order(maker, between(0, 8));
            (o.sellAmount, o.buyAmount) = (uint120(anyScale(4, MOST)), uint120(anyScale(1, MOST)));
            for (uint256 i; i < o.fees.length; i++) o.fees[i].amount = uint120(anyScale(0, MOST));
            uint256[] memory slices = new uint256[](6);
            for (uint256 i; i < 6; i++) slices[i] = anyScale(1, o.sellAmount / 2);
            slicer.buy(entry(o, 0), slices);
        }
    }

    // One byte for each amount: buyAmount and then the fees, and the first slices.
    function buy(uint120 size, bytes memory totals, bytes memory cuts) private {
        Order memory o = order(maker, totals.length - 1);
        (o.sellAmount, o.buyAmount) = (size, uint8(totals[0]));
        for (uint256 i; i < o.fees.length; i++) o.fees[i].amount = uint8(totals[i + 1]);
        uint256[] memory slices = new uint256[](cuts.length);
        for (uint256 i; i < cuts.length; i++) slices[i] = uint8(cuts[i]);
        slicer.buy(entry(o, 0), slices);
    }
}
