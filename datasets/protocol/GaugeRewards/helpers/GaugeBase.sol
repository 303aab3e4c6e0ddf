// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./Test.sol";
import {PlainToken} from "./PlainToken.sol";

interface IGauges {
    function setRate(uint64 rate) external;
    function setVotes(uint256 gauge, address account, uint96 votes) external;
    function setKilled(uint256 gauge, bool killed) external;
    function stake(uint256 gauge, uint256 amount) external;
    function unstake(uint256 gauge, uint256 amount) external;
    function claim(uint256 gauge) external returns (uint256);
    function earned(uint256 gauge, address account) external view returns (uint256);
}

// Makes each call on the reply, within its gas budget, and on a slow model that visits every account as time passes.
// The model counts in 2^-40 of a unit, and is right to one part in 10^10.
abstract contract GaugeBase is Test {
    uint256 internal constant START = 1_000_000_000;
    uint256 internal constant SUPPLY = 2 ** 80 - 1;
    uint256 internal constant MOST_VOTES = type(uint96).max;
    uint256 internal constant TOP_RATE = type(uint64).max;
    uint256 private constant EARNED_GAS = 375_000;
    uint256 private constant CLAIM_GAS = 445_000;
    uint256 private constant OTHER_GAS = 1_900_000;

    struct Seat { uint96 stake; uint96 votes; uint16 week; bool listed; uint256 exact; uint256 claimed; }
    struct Pool { uint128 staked; bool killed; bool listed; address[] accounts; mapping(address => Seat) seats; }
    // A gauge's V is votes * 2^(week - 120), in the votes of week zero.
    struct Tally { uint256 votes; uint256 week; }

    PlainToken internal coin;
    PlainToken internal prize;
    IGauges internal rewards;
    mapping(uint256 => Pool) internal pools;
    uint256[] private ids;
    uint256 private rate;

    function setUp() public virtual {
        vm.warp(START);
        (coin, prize) = (new PlainToken(18), new PlainToken(18));
        rewards = IGauges(deploy("GaugeRewards", abi.encode(coin, prize, admin)));
    }

    function user(uint256 i) internal pure returns (address) {
        return address(uint160(0x10000000 + i));
    }

    function send(address who, bytes memory data, uint256 budget) private returns (bytes memory result) {
        address target = address(rewards);
        require(target.code.length != 0, "no code"); // Warms the address, which a transaction does not pay for.
        bool ok;
        vm.prank(who);
        uint256 used = gasleft();
        (ok, result) = target.call(data);
        used -= gasleft();
        require(ok, "a valid call reverts");
        assertLe(used, budget, "gas");
    }

    function refuses(address who, bytes memory data, string memory what) internal {
        vm.prank(who);
        (bool ok,) = address(rewards).call(data);
        require(!ok, string.concat("accepted: ", what));
    }

    // ---- Calls

    function setRate(uint256 value) internal {
        send(admin, abi.encodeCall(IGauges.setRate, (uint64(value))), OTHER_GAS);
        rate = uint64(value);
    }

    function vote(uint256 gauge, address who, uint256 votes) internal {
        send(admin, abi.encodeCall(IGauges.setVotes, (gauge, who, uint96(votes))), OTHER_GAS);
        Seat storage seat = seatOf(gauge, who);
        (seat.votes, seat.week) = (uint96(votes), uint16(block.timestamp / 1 weeks));
    }

    function kill(uint256 gauge, bool killed) internal {
        send(admin, abi.encodeCall(IGauges.setKilled, (gauge, killed)), OTHER_GAS);
        pools[gauge].killed = killed;
    }

    function stake(uint256 gauge, address who, uint256 amount) internal {
        uint256 held = coin.balanceOf(who);
        if (held < amount) coin.endow(who, amount - held, address(rewards));
        send(who, abi.encodeCall(IGauges.stake, (gauge, amount)), OTHER_GAS);
        seatOf(gauge, who).stake += uint96(amount);
        pools[gauge].staked += uint128(amount);
    }

    function unstake(uint256 gauge, address who, uint256 amount) internal {
        send(who, abi.encodeCall(IGauges.unstake, (gauge, amount)), OTHER_GAS);
        seatOf(gauge, who).stake -= uint96(amount);
        pools[gauge].staked -= uint128(amount);
    }

    function restake(uint256 gauge, address who, uint256 amount) internal {
        uint256 has = pools[gauge].seats[who].stake;
        if (amount > has) stake(gauge, who, amount - has);
        if (amount < has) unstake(gauge, who, has - amount);
    }

    function join(uint256 gauge, address who, uint256 amount, uint256 votes) internal {
        stake(gauge, who, amount);
        vote(gauge, who, votes);
    }

    function claim(uint256 gauge, address who) internal returns (uint256 amount) {
        (uint256 shown, uint256 before) = (check(gauge, who), prize.balanceOf(who));
        amount = abi.decode(send(who, abi.encodeCall(IGauges.claim, (gauge)), CLAIM_GAS), (uint256));
        assertEq(amount, shown, "the claim, against earned");
        assertEq(prize.balanceOf(who) - before, amount, "what the claim mints");
        seatOf(gauge, who).claimed += amount;
        assertEq(check(gauge, who), 0, "earned after a claim");
    }

    function check(uint256 gauge, address who) internal returns (uint256 shown) {
        shown = abi.decode(send(carol, abi.encodeCall(IGauges.earned, (gauge, who)), EARNED_GAS), (uint256));
        Seat storage seat = pools[gauge].seats[who];
        (uint256 exact, uint256 doubt) = (seat.exact, seat.exact / 1e10 + 2 ** 20);
        assertLe(seat.claimed + shown, (exact + doubt) >> 40, "claimed and earned");
        uint256 allowed = exact / 1e6 + (2 << 40) + doubt;
        if (exact > allowed) assertGe(seat.claimed + shown, ((exact - allowed) >> 40) + 1, "claimed and earned");
    }

    function checkAll() internal {
        for (uint256 i; i < ids.length; i++) {
            address[] storage accounts = pools[ids[i]].accounts;
            for (uint256 j; j < accounts.length; j++) check(ids[i], accounts[j]);
        }
    }

    // ---- The model

    function seatOf(uint256 gauge, address who) private returns (Seat storage seat) {
        Pool storage pool = pools[gauge];
        seat = pool.seats[who];
        if (!pool.listed) ids.push(gauge);
        if (!seat.listed) pool.accounts.push(who);
        (pool.listed, seat.listed) = (true, true);
    }

    // All votes halve together, so no share changes between calls.
    function pass(uint256 duration) internal {
        vm.warp(block.timestamp + duration);
        require(block.timestamp <= 4_000_000_000, "the test runs too long");
        Tally[] memory tallies = new Tally[](ids.length);
        Tally memory all;
        for (uint256 i; i < tallies.length; i++) {
            Pool storage pool = pools[ids[i]];
            if (pool.killed || pool.staked == 0) continue;
            for (uint256 j; j < pool.accounts.length; j++) {
                Seat storage seat = pool.seats[pool.accounts[j]];
                include(tallies[i], uint256(seat.votes) << 120, seat.week);
            }
            include(all, tallies[i].votes, tallies[i].week);
        }
        for (uint256 i; i < tallies.length; i++) {
            if (tallies[i].votes == 0) continue;
            uint256 part = shareOf(all, tallies[i].votes, tallies[i].week);
            share(pools[ids[i]], tallies[i], duration * rate * part >> 87);
        }
    }

    function include(Tally memory tally, uint256 votes, uint256 week) private pure {
        if (votes == 0) return;
        if (week > tally.week) (tally.votes, tally.week) = (tally.votes >> (week - tally.week), week);
        tally.votes += votes >> (tally.week - week);
    }

    // In 2^-127 of the whole.
    function shareOf(Tally memory tally, uint256 votes, uint256 week) private pure returns (uint256) {
        if (votes == 0) return 0;
        uint256 cut = (tally.votes >> 128) + 1;
        return ((votes >> (tally.week - week)) / cut << 127) / (tally.votes / cut);
    }

    function share(Pool storage pool, Tally memory tally, uint256 income) private {
        uint256[] memory powers = new uint256[](pool.accounts.length);
        uint256 sum;
        for (uint256 j; j < powers.length; j++) {
            Seat storage seat = pool.seats[pool.accounts[j]];
            if (seat.stake == 0) continue;
            uint256 v = shareOf(tally, uint256(seat.votes) << 120, seat.week);
            uint256 s = (uint256(seat.stake) << 127) / pool.staked;
            sum += powers[j] = seat.stake * (2 ** 37 + (3 * v << 36) / (v + s));
        }
        for (uint256 j; j < powers.length; j++) pool.seats[pool.accounts[j]].exact += income * powers[j] / sum;
    }
}
