// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Test.sol";
import {Coin} from "../src/Coin.sol";
import {Dollar} from "../src/Dollar.sol";
import {Messenger} from "../src/Messenger.sol";

interface IBridge {
    function connect(address peer) external;
    function send(address to, uint256 amount) external returns (bytes32 id);
    function cancel(bytes32 id) external;
    function advance(bytes32 id) external;
    function sync() external;
    function room() external view returns (uint256);
}

contract TokenBridgeTest is Test {
    Dollar dollar = new Dollar();
    Coin coin = new Coin();
    Messenger[2] messengers = [new Messenger(), new Messenger()];
    uint256[2] seen;
    IBridge home;
    IBridge away;

    function setUp() public {
        vm.warp(1_800_000_000);
        messengers[0].pair(messengers[1]);
        messengers[1].pair(messengers[0]);
        home = IBridge(deploy("TokenBridge", abi.encode(dollar, messengers[0], 1000)));
        away = IBridge(deploy("TokenBridge", abi.encode(coin, messengers[1], 1000)));
        home.connect(address(away));
        away.connect(address(home));
        dollar.mint(address(home), 5000e6);
        coin.mint(address(away), 3000e18);
        poke(home, abi.encodeCall(IBridge.sync, ()));
        poke(away, abi.encodeCall(IBridge.sync, ()));
        dollar.mint(address(this), 2000e6);
        dollar.approve(address(home), 2000e6);
    }

    // Makes a call that may revert, and relays all new messages.
    function poke(IBridge end, bytes memory data) internal returns (bool ok) {
        (ok,) = address(end).call(data);
        while (seen[0] < messengers[0].count() || seen[1] < messengers[1].count()) {
            uint256 from = seen[0] < messengers[0].count() ? 0 : 1;
            messengers[1 - from].relay(seen[from]++);
        }
    }

    function nudge(bytes32 id) internal {
        poke(home, abi.encodeCall(IBridge.advance, (id)));
        poke(away, abi.encodeCall(IBridge.advance, (id)));
        poke(home, abi.encodeCall(IBridge.advance, (id)));
    }

    function testRoomIsTheOtherEndsReserve() public view {
        assertEq(home.room(), 3000e6, "room at home");
        assertEq(away.room(), 5000e18, "room away");
    }

    function testDelivers() public {
        nudge(home.send(bob, 250e6));
        assertEq(coin.balanceOf(bob), 250e18, "delivered");
    }

    function testTheSecondTransferWaitsForTheLimit() public {
        nudge(home.send(bob, 1000e6));
        bytes32 id = home.send(carol, 500e6);
        nudge(id);
        assertEq(coin.balanceOf(carol), 0, "delivered at once");
        skip(3 days);
        nudge(id);
        assertEq(coin.balanceOf(carol), 500e18, "delivered later");
    }

    function testRefundsACancelledTransfer() public {
        nudge(home.send(bob, 1000e6));
        bytes32 id = home.send(carol, 500e6);
        home.cancel(id);
        nudge(id);
        nudge(id);
        assertEq(dollar.balanceOf(address(this)), 1000e6, "the sender's balance");
    }
}
