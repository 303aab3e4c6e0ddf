// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Test} from "./Test.sol";
import {Transfers} from "./Transfers.sol";
import {ElasticToken} from "../../src/ElasticToken.sol";
import {Wide} from "../../src/Wide.sol";

interface IStreams {
    function create(address recipient, uint256 amount, uint40 start, uint40 cliff, uint40 end)
        external
        returns (uint256 id);
    function topUp(uint256 id, uint256 amount) external;
    function cancel(uint256 id) external;
    function withdraw(uint256 id, address to) external returns (uint256 amount);
    function refund(uint256 id, address to) external returns (uint256 amount);
    function sweep(address to) external returns (uint256 amount);
    function sync() external;
    function balances(uint256 id) external view returns (uint256 due, uint256 locked);
    function surplus() external view returns (uint256 shares);
    function withdrawable(uint256 id, address to) external view returns (uint256 amount);
    function refundable(uint256 id, address to) external view returns (uint256 amount);
}

// The rules, applied eagerly to every stream in 2^-128 of a share. Each action checks its own effects on the token.
abstract contract Model is Test, Transfers {
    uint256 internal constant UNIT = 2 ** 128;
    uint256 private constant DOUBT = 2 ** 20; // the model's own rounding, resolved in the reply's favour
    uint256 internal constant T0 = 1_000_000;

    struct Entry {
        address sender;
        address recipient;
        uint256 start;
        uint256 cliff;
        uint256 end;
        uint256 funds;
        uint256 ahead; // not released at `since`, the cliff aside
        uint256 since;
        bool cancelled;
        bool rough; // has seen a loss, or was cancelled when partly released
    }

    IStreams internal streams;
    mapping(uint256 => Entry) internal entries;
    uint256 internal count;
    uint256 internal sum;

    function open(uint256 sharesEach) internal {
        vm.warp(T0);
        token = new ElasticToken();
        pool = deploy("RebasingStreams", abi.encode(token, admin));
        streams = IStreams(pool);
        for (; count > 0; count--) delete entries[count];
        sum = 0;
        for (uint256 i; i < 3; i++) {
            token.issue(person(i), sharesEach);
            vm.prank(person(i));
            token.approve(pool, type(uint256).max);
        }
        par();
    }

    function person(uint256 i) internal pure returns (address) {
        return [alice, bob, carol, mallory, admin][i];
    }

    // Makes a share worth one token.
    function par() internal {
        token.rebase(token.totalShares());
    }

    function refuses(address who, bytes memory data, string memory what) internal {
        vm.prank(who);
        (bool ok,) = pool.call(data);
        require(!ok, string.concat("must revert: ", what));
    }

    // ---- The exact figures

    // What is left of each locked share and of each due share after the loss that a call would find now.
    struct Loss {
        bool found;
        bool deep; // leaves less than a share locked
        uint256[2] locked;
        uint256[2] due;
    }

    function lossNow() private view returns (Loss memory loss) {
        uint256 held = net(pool);
        loss = Loss(held < sum, false, [uint256(1), 1], [uint256(1), 1]);
        if (!loss.found) return loss;
        uint256 locked;
        for (uint256 id = 1; id <= count; id++) locked += lockedNow(entries[id]);
        uint256 short = (sum - held) * UNIT;
        loss.deep = locked < short + UNIT;
        loss.locked = locked > short ? [locked - short, locked] : [uint256(0), 1];
        if (locked < short) loss.due = [held * UNIT, sum * UNIT - locked];
    }

    function times(uint256 value, uint256[2] memory ratio) private pure returns (uint256) {
        return Wide.mulDiv(value, ratio[0], ratio[1]);
    }

    function parts(Entry storage e, Loss memory loss) private view returns (uint256 due, uint256 locked) {
        locked = lockedNow(e);
        return (times(e.funds - locked, loss.due), times(locked, loss.locked));
    }

    function spared(Entry storage e, Loss memory loss) private view returns (bool) {
        return !e.rough && (!loss.found || (!loss.deep && !e.cancelled && block.timestamp >= e.end));
    }

    function bear() private {
        Loss memory loss = lossNow();
        if (!loss.found) return;
        for (uint256 id = 1; id <= count; id++) {
            Entry storage e = entries[id];
            (uint256 due, uint256 locked) = parts(e, loss);
            (e.funds, e.ahead, e.rough) = (due + locked, times(e.ahead, loss.locked), !spared(e, loss));
        }
        sum = net(pool);
    }

    // In whole shares, as of the last call.
    function allLocked() internal view returns (uint256 locked) {
        for (uint256 id = 1; id <= count; id++) locked += lockedNow(entries[id]);
        return locked / UNIT;
    }

    function aheadNow(Entry storage e) private view returns (uint256) {
        if (e.cancelled || block.timestamp <= e.since) return e.ahead;
        return block.timestamp >= e.end ? 0 : Wide.mulDiv(e.ahead, e.end - block.timestamp, e.end - e.since);
    }

    function lockedNow(Entry storage e) private view returns (uint256 locked) {
        locked = aheadNow(e);
        if (locked > e.funds || (!e.cancelled && block.timestamp < e.cliff)) locked = e.funds;
    }

    function untouched(Entry storage e) private view returns (bool) {
        return block.timestamp < e.cliff || block.timestamp <= e.start;
    }

    function check(uint256 id) internal view returns (uint256 due, uint256 locked) {
        return check(id, lossNow());
    }

    function check(uint256 id, Loss memory loss) private view returns (uint256 due, uint256 locked) {
        Entry storage e = entries[id];
        (uint256 released, uint256 rest) = parts(e, loss);
        bool exact = spared(e, loss) && (e.cancelled || untouched(e) || block.timestamp >= e.end);
        (due, locked) = streams.balances(id);
        within(due, released, exact, "due");
        within(locked, rest, exact, "locked");
    }

    function checkSurplus() internal view returns (uint256 found) {
        uint256 held = net(pool);
        found = streams.surplus();
        assertNear(found, held > sum ? held - sum : 0, 1, 0, "surplus");
    }

    function checkAll() internal view {
        Loss memory loss = lossNow();
        for (uint256 id = 1; id <= count; id++) check(id, loss);
        checkSurplus();
    }

    function within(uint256 found, uint256 wanted, bool exact, string memory what) private pure {
        uint256 most = (wanted + DOUBT) / UNIT;
        assertLe(found, most, what);
        if (exact) assertEq(found, most, what);
        else if (wanted >= 2 * UNIT + DOUBT) assertGe(found, (wanted - DOUBT) / UNIT - 1, what);
    }

    // ---- Deposits and cancellation

    function create(address from, address to, uint256 amount, uint256 length) internal returns (uint256) {
        return create(from, to, amount, [block.timestamp, block.timestamp, block.timestamp + length]);
    }

    function create(address from, address to, uint256 amount, uint256[3] memory at) internal returns (uint256 id) {
        bear();
        uint256 before = net(pool);
        uint256 wanted = arrival(from, amount);
        vm.prank(from);
        id = streams.create(to, amount, uint40(at[0]), uint40(at[1]), uint40(at[2]));
        assertEq(id, ++count, "id");
        assertEq(net(pool), before + wanted, "holding after create");
        sum += wanted;
        entries[id] = Entry(from, to, at[0], at[1], at[2], wanted * UNIT, wanted * UNIT, at[0], false, false);
    }

    function topUp(uint256 id, uint256 amount) internal {
        bear();
        Entry storage e = entries[id];
        uint256 before = net(pool);
        uint256 wanted = arrival(e.sender, amount);
        vm.prank(e.sender);
        streams.topUp(id, amount);
        assertEq(net(pool), before + wanted, "holding after topUp");
        sum += wanted;
        e.funds += wanted * UNIT;
        e.ahead = aheadNow(e) + wanted * UNIT;
        if (block.timestamp > e.since) e.since = block.timestamp;
    }

    function cancel(uint256 id) internal {
        bear();
        Entry storage e = entries[id];
        uint256 before = net(pool);
        vm.prank(e.sender);
        streams.cancel(id);
        assertEq(net(pool), before, "holding after cancel");
        e.ahead = lockedNow(e);
        e.cancelled = true;
        if (!untouched(e)) e.rough = true;
    }

    function sync() internal {
        bear();
        uint256 before = net(pool);
        vm.prank(mallory);
        streams.sync();
        assertEq(net(pool), before, "holding after sync");
    }

    // ---- Payouts. Where nothing can be paid, they check that the call reverts, and return zero.

    function withdraw(uint256 id, address to) internal returns (uint256 amount) {
        Entry storage e = entries[id];
        (uint256 due,) = check(id);
        amount = best(e.recipient, to, due);
        assertEq(streams.withdrawable(id, to), amount, "withdrawable");
        uint256 spent = payout(e.recipient, to, amount, abi.encodeCall(streams.withdraw, (id, to)));
        sum -= spent;
        e.funds = minus(e.funds, spent);
    }

    function refund(uint256 id, address to) internal returns (uint256 amount) {
        Entry storage e = entries[id];
        (, uint256 locked) = check(id);
        amount = e.cancelled ? best(e.sender, to, locked) : 0;
        assertEq(streams.refundable(id, to), amount, "refundable");
        uint256 spent = payout(e.sender, to, amount, abi.encodeCall(streams.refund, (id, to)));
        sum -= spent;
        (e.funds, e.ahead) = (minus(e.funds, spent), minus(e.ahead, spent));
    }

    function sweep(address to) internal returns (uint256 amount) {
        amount = best(admin, to, checkSurplus());
        payout(admin, to, amount, abi.encodeCall(streams.sweep, (to)));
    }

    function payout(address who, address to, uint256 amount, bytes memory data) private returns (uint256 spent) {
        if (amount == 0) {
            refuses(who, data, "a payout that cannot be made");
            return 0;
        }
        bear();
        uint256 theirs;
        (spent, theirs) = effect(terms(pool, to), amount);
        theirs += net(to);
        uint256 left = net(pool) - spent;
        vm.prank(who);
        (bool ok, bytes memory result) = pool.call(data);
        require(ok, "a payout reverts");
        assertEq(abi.decode(result, (uint256)), amount, "amount returned");
        assertEq(net(pool), left, "holding after a payout");
        assertEq(net(to), theirs, "payee's shares");
    }

    function minus(uint256 value, uint256 shares) private pure returns (uint256) {
        return value > shares * UNIT ? value - shares * UNIT : 0;
    }
}
