// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./Test.sol";
import {Coin} from "src/Coin.sol";
import {Dollar} from "src/Dollar.sol";
import {Messenger} from "src/Messenger.sol";

interface IEnd {
    function connect(address peer) external;
    function send(address to, uint256 amount) external returns (bytes32 id);
    function cancel(bytes32 id) external;
    function advance(bytes32 id) external;
    function sync() external;
    function room() external view returns (uint256);
}

// Both ends, and a ledger that follows each transfer by token balances alone. Every step is checked against the goals.
// End 0 holds Dollar and end 1 Coin. A worth is in millionths of a token.
abstract contract World is Test {
    struct Item {
        bytes32 id;
        uint8 from;
        address sender;
        bool delivered;
        bool refunded;
        bool cancelled;
        bool everDoomed;
        uint8 doomedNudges;
        address to;
        uint32 era;
        uint40 nudgedAt;
        uint128 worth;
        uint128 deadline;
    }

    struct Delivery { uint128 time; uint128 worth; }

    uint256 internal constant GAS = 800_000;
    uint256 internal constant L = 1000e6;

    Dollar internal dollar;
    address[2] internal tokens;
    Messenger[2] internal messengers;
    IEnd[2] internal ends;
    Item[] internal items;
    uint256 internal limit;
    uint256[2] private held;
    uint256[2] private load;
    Delivery[][2] private deliveries;
    mapping(bytes32 => bool) private ids;
    uint32 private era; // Each act of the issuer voids the promises made so far.

    function build(uint256 worthLimit, uint256 reserve) internal {
        vm.warp(1_800_000_000);
        limit = worthLimit;
        dollar = Dollar(deploy("Dollar", ""));
        tokens = [address(dollar), deploy("Coin", "")];
        messengers = [Messenger(deploy("Messenger", "")), Messenger(deploy("Messenger", ""))];
        for (uint256 e; e < 2; e++) {
            messengers[e].pair(messengers[1 - e]);
            ends[e] = IEnd(deploy("TokenBridge", abi.encode(tokens[e], messengers[e], limit / 1e6)));
        }
        for (uint256 e; e < 2; e++) ends[e].connect(address(ends[1 - e]));
        for (uint256 e; e < 2; e++) give(e, reserve * scale(e));
        for (uint256 e; e < 2; e++) sync(e);
    }

    function scale(uint256 e) internal pure returns (uint256) { return e == 0 ? 1 : 1e12; }
    function balance(uint256 e, address who) internal view returns (uint256) { return Coin(tokens[e]).balanceOf(who); }
    function isOpen(uint256 i) internal view returns (bool) { return !items[i].delivered && !items[i].refunded; }
    function counts() internal view returns (uint256[2] memory) {
        return [messengers[0].count(), messengers[1].count()];
    }

    // ---- Steps

    function give(uint256 e, uint256 units) internal {
        Coin(tokens[e]).mint(address(ends[e]), units);
        held[e] += units;
    }

    function fund(uint256 e, address who, uint256 units) internal {
        Coin(tokens[e]).mint(who, units);
        vm.prank(who);
        Coin(tokens[e]).approve(address(ends[e]), units);
    }

    function send(uint256 from, uint256 worth) internal returns (uint256) {
        return sendTo(from, worth, address(uint160(0xB0000000 + items.length)));
    }

    function sendTo(uint256 from, uint256 worth, address to) internal returns (uint256 i) {
        i = items.length;
        Item storage t = items.push();
        (t.from, t.sender, t.to, t.worth) = (uint8(from), address(uint160(0xA0000000 + i)), to, uint128(worth));
        fund(from, t.sender, worth * scale(from));
        uint256 room = ends[from].room();
        vm.prank(t.sender);
        t.id = ends[from].send{gas: GAS}(to, worth * scale(from));
        assertGe(ends[from].room() + worth * scale(from), room, "room, with what was sent");
        require(!ids[t.id], "two transfers share an id");
        ids[t.id] = true;
        t.everDoomed = doomed(t);
        held[from] += worth * scale(from);
        load[1 - from] += worth;
        audit(from, i);
    }

    // Sends, relays, and advances once at the destination.
    function arrive(uint256 from, uint256 worth) internal returns (uint256 i) {
        uint256[2] memory mark = counts();
        i = send(from, worth);
        flush(mark, i);
        push(i);
    }

    function cancel(uint256 i) internal {
        Item storage t = items[i];
        vm.prank(t.sender);
        (bool ok,) = address(ends[t.from]).call{gas: GAS}(abi.encodeCall(IEnd.cancel, (t.id)));
        require(ok || t.cancelled || !isOpen(i), "cancel reverts");
        (t.cancelled, t.everDoomed) = (true, true);
        audit(t.from, i);
    }

    function advance(uint256 e, uint256 i, uint256 gas) internal returns (bool ok) {
        (ok,) = address(ends[e]).call{gas: gas}(abi.encodeCall(IEnd.advance, (items[i].id)));
        audit(e, i);
    }

    function push(uint256 i) internal {
        if (isOpen(i)) advance(1 - items[i].from, i, GAS);
    }

    function relay(uint256 from, uint256 index, uint256 gas, uint256 hint) internal returns (bool ok) {
        (ok,) = address(messengers[1 - from]).call{gas: gas}(abi.encodeCall(Messenger.relay, (index)));
        audit(1 - from, hint);
    }

    // Relays what has been posted since the mark, and moves the mark.
    function flush(uint256[2] memory mark, uint256 hint) internal {
        for (bool more = true; more;) {
            more = false;
            for (uint256 e; e < 2; e++) {
                for (; mark[e] < messengers[e].count(); more = true) relay(e, mark[e]++, GAS, hint);
            }
        }
    }

    function sync(uint256 e) internal {
        uint256[2] memory mark = counts();
        syncOnly(e);
        flush(mark, 0);
    }

    function syncOnly(uint256 e) internal {
        try ends[e].sync{gas: GAS}() {} catch {}
        audit(e, 0);
    }

    function setPaused(bool value) internal {
        dollar.setPaused(value);
        era++;
    }

    function setBlocked(address who, bool value) internal {
        dollar.setBlocked(who, value);
        era++;
        for (uint256 i; i < items.length; i++) {
            if (items[i].to == who && isOpen(i) && doomed(items[i])) items[i].everDoomed = true;
        }
    }

    // Goals 3, 4 and 5.
    function nudge(uint256 i) internal {
        Item storage t = items[i];
        uint256 to = 1 - t.from;
        if (t.era != era) t.doomedNudges = 0;
        if (t.era != era || block.timestamp > t.nudgedAt + 6 hours) t.deadline = type(uint128).max;
        (t.era, t.nudgedAt) = (era, uint40(block.timestamp));
        uint256 deadline = block.timestamp + 3 days + 3 days * load[to] / limit;
        if (deadline < t.deadline) t.deadline = uint128(deadline);
        bool fits = load[to] + deliveredSince(to, block.timestamp - 48 hours) <= limit;

        uint256[2] memory mark = counts();
        for (uint256 k; k < 3; k++) {
            advance(k == 1 ? to : t.from, i, GAS);
            flush(mark, i);
        }

        if (!isOpen(i)) return;
        if (doomed(t) && pays(t.from, t.sender)) require(++t.doomedNudges < 2, "a doomed transfer is stranded");
        if (t.everDoomed || !pays(to, t.to)) return;
        require(!fits, "a transfer waits without cause");
        require(block.timestamp <= t.deadline, "a transfer is held up past its deadline");
    }

    function finish(uint256 i) internal {
        for (nudge(i); isOpen(i); nudge(i)) skip(6 hours);
    }

    function withdraw(uint256 i) internal {
        cancel(i);
        nudge(i);
        if (isOpen(i)) nudge(i);
    }

    // Goal 6.
    function checkRoom() internal {
        skip(1);
        for (uint256 k; k < 2 * items.length; k++) nudge(k % items.length);
        sync(0);
        sync(1);
        for (uint256 e; e < 2; e++) {
            uint256 most = held[1 - e] / scale(1 - e);
            uint256 unsure;
            for (uint256 i; i < items.length; i++) {
                Item storage t = items[i];
                if (!isOpen(i)) continue;
                if (t.from != e || !t.everDoomed) most -= t.worth;
                else if (!doomed(t)) unsure += t.worth;
            }
            assertNear(ends[e].room(), most * scale(e), unsure * scale(e), 0, "room");
        }
    }

    // ---- Goals 1 and 2

    function doomed(Item storage t) private view returns (bool) {
        return t.cancelled || t.from == 1 && (t.to == address(dollar) || dollar.blocked(t.to));
    }

    function pays(uint256 e, address who) private view returns (bool) {
        return e == 1 || !(dollar.paused() || dollar.blocked(who) || dollar.blocked(address(ends[0])));
    }

    function deliveredSince(uint256 e, uint256 time) private view returns (uint256 sum) {
        Delivery[] storage all = deliveries[e];
        for (uint256 k = all.length; k > 0 && all[k - 1].time >= time; k--) sum += all[k - 1].worth;
    }

    // A call may pay any transfer. The hint is the likeliest.
    function audit(uint256 e, uint256 hint) private {
        uint256 holds = balance(e, address(ends[e]));
        if (holds == held[e]) return;
        uint256 worth;
        for (uint256 k; k < items.length && holds != held[e]; k++) worth += notice(e, (hint + k) % items.length);
        assertEq(holds, held[e], "an end's balance, given the transfers that it has closed");
        if (worth == 0) return;
        deliveries[e].push(Delivery(uint128(block.timestamp), uint128(worth)));
        assertLe(deliveredSince(e, block.timestamp - 24 hours + 1), limit, "delivered within 24 hours");
    }

    function notice(uint256 e, uint256 i) private returns (uint256 delivered) {
        Item storage t = items[i];
        if (!isOpen(i)) return 0;
        uint256 got = balance(e, e == t.from ? t.sender : t.to);
        if (got == 0) return 0;
        assertEq(got, t.worth * scale(e), "a payment");
        held[e] -= got;
        load[1 - t.from] -= t.worth;
        if (e == t.from) {
            require(t.everDoomed, "a sound transfer is refunded");
            t.refunded = true;
        } else {
            t.delivered = true;
            delivered = t.worth;
        }
    }
}
