// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Test} from "./helpers/Test.sol";
import {PlainToken} from "./helpers/PlainToken.sol";
import {ISubscriptions, Voucher} from "../src/ISubscriptions.sol";
import {IToken} from "../src/Ledger.sol";
import {Proxy} from "../src/Proxy.sol";
import {SubscriptionsV1} from "../src/SubscriptionsV1.sol";

interface IService is ISubscriptions {
    function handOver(uint256 plan, address to) external;
}

contract SubscriptionsV2Test is Test {
    uint256 constant START = 1_700_000_000;
    uint256 constant PRICE = 30 days * 1e6;
    PlainToken token;
    IService service;

    // Under V1, Alice buys two periods of Carol's plan. The upgrade comes when one has passed.
    function setUp() public {
        vm.warp(START);
        token = new PlainToken(18);
        address v1 = address(new SubscriptionsV1(IToken(address(token))));
        Proxy proxy = new Proxy(v1);
        service = IService(address(proxy));
        vm.prank(carol);
        service.createPlan(PRICE, 30 days, 0);
        token.endow(alice, 5 * PRICE, address(service));
        vm.startPrank(alice);
        service.deposit(5 * PRICE);
        service.subscribe(1, 2, false);
        vm.stopPrank();
        skip(30 days);
        proxy.upgradeTo(deploy("SubscriptionsV2", abi.encode(v1)));
    }

    function testKeepsBalancesAndSubscriptions() public {
        assertEq(service.balanceOf(alice), 3 * PRICE, "balance");
        assertEq(service.accessUntil(alice, 1), START + 60 days, "access");
        service.settle(1);
        assertEq(service.balanceOf(carol), PRICE, "earned");
    }

    function testCancelRefundsTheRest() public {
        vm.startPrank(alice);
        service.cancel(1);
        service.withdraw(4 * PRICE);
        assertEq(token.balanceOf(alice), 4 * PRICE, "withdrawn");
        assertEq(service.endOf(1), START + 30 days, "end");
    }

    function testRedeemsANewVoucher() public {
        address sponsor = vm.addr(7);
        token.endow(sponsor, PRICE, address(service));
        vm.prank(sponsor);
        service.deposit(PRICE);
        Voucher memory voucher = Voucher(sponsor, bob, 1, 1, PRICE, 1, START + 40 days);
        (uint8 v, bytes32 r, bytes32 s) = vm.sign(7, service.digestOf(voucher));
        vm.prank(bob);
        assertEq(service.redeem(voucher, abi.encodePacked(r, s, v)), 2, "id");
        assertEq(service.balanceOf(sponsor), 0, "balance");
    }

    function testHandOverSplitsEarnings() public {
        vm.prank(carol);
        service.handOver(1, bob);
        skip(15 days);
        service.settle(1);
        assertEq(service.balanceOf(carol), PRICE, "the old merchant");
        assertEq(service.balanceOf(bob), PRICE / 2, "the new merchant");
    }
}
