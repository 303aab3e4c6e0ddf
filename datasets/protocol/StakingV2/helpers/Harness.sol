// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Test} from "./Test.sol";
import {PlainToken} from "./PlainToken.sol";
import {Model} from "./Model.sol";
import {IToken} from "src/IToken.sol";
import {StakingV1} from "src/StakingV1.sol";
import {TimedProxy} from "src/TimedProxy.sol";

interface IStaking {
    function stake(uint256 amount) external;
    function lock(uint256 duration) external;
    function unstake(uint256 amount) external;
    function withdraw() external;
    function claim() external;
    function fund(uint256 epoch, uint256 amount) external;
    function stakeOf(address user) external view returns (uint256);
    function lockEndOf(address user) external view returns (uint256);
    function withdrawable(address user) external view returns (uint256);
    function earned(address user) external view returns (uint256);
    function totalWeight() external view returns (uint256);
}

// A user who stakes and locks as it is made.
contract Locker {
    constructor(PlainToken token, IStaking pool, uint256 amount, uint256 duration) {
        token.endow(address(this), amount, address(pool));
        pool.stake(amount);
        pool.lock(duration);
    }
}

function steepStake(uint256 i) pure returns (uint256 amount) {
    amount = i == 51 ? 14e26 : 1e26;
    for (; i != 0; i--) amount = amount * 93 / 100;
}

// Makes many calls in one transaction.
contract Crowd {
    function lockEveryEpoch(PlainToken token, IStaking pool) external returns (address[52] memory made) {
        for (uint256 i; i < 52; i++) made[i] = address(new Locker(token, pool, 1e18 + i, i + 1));
    }

    // Stakes that shrink by 7% an epoch, and a large last one, make the total weight fall steeply all year.
    function lockSteeply(PlainToken token, IStaking pool, uint256 step) external returns (address[52] memory made) {
        for (uint256 i; i < 52; i += step) made[i] = address(new Locker(token, pool, steepStake(i), i + 1));
    }

    function fundEvery(PlainToken token, IStaking pool, uint256 first, uint256 step, uint256 amount) external {
        for (uint256 i; i <= 52; i += step) {
            token.endow(address(this), amount, address(pool));
            pool.fund(first + i, amount);
        }
    }
}

// Drives the proxy and the model together. After the switch, every call is held to the gas budget.
abstract contract Harness is Test, Model {
    uint256 internal constant BUDGET = 590_000;
    address internal constant dave = address(0xDA7E00);
    address internal constant funder = address(0xF00D00);

    PlainToken internal token;
    IStaking internal pool;
    bool internal switched;
    uint256 private beginning;

    function setUp() public {
        vm.warp(GENESIS);
        token = new PlainToken(18);
        pool = IStaking(address(new TimedProxy(address(new StakingV1(IToken(address(token)), GENESIS)))));
        users = [alice, bob, carol, dave];
    }

    function remember() internal {
        beginning = vm.snapshotState();
    }

    // Back to the state at `remember`, for the next story of the same test.
    function restart() internal {
        vm.revertToState(beginning);
        vm.warp(GENESIS);
        remember();
    }

    function goTo(uint256 epoch, uint256 offset) internal {
        wait(GENESIS + epoch * WEEK + offset - block.timestamp);
    }

    function wait(uint256 duration) internal {
        skip(duration);
        if (switched) advanceModel();
    }

    // ---- The switch

    // The model starts from V1's own books, which are brought up to date in a snapshot that is then dropped.
    function upgrade() internal {
        StakingV1 v1 = StakingV1(address(pool));
        User[] memory found = new User[](users.length);
        uint256[] memory sharing = new uint256[](users.length);
        uint256 whole;
        uint256 snapshot = vm.snapshotState();
        v1.withdraw();
        (,,,,, uint256 pot) = v1.totals();
        for (uint256 i; i < found.length; i++) {
            (found[i], sharing[i]) = readV1(users[i]);
            whole += sharing[i];
        }
        vm.revertToState(snapshot);

        left = (pot + pots[epochNow()]) * FINE;
        uint256 part = whole == 0 ? 0 : left * ((block.timestamp - GENESIS) % WEEK) / WEEK;
        left -= part;
        for (uint256 i; i < found.length; i++) {
            if (whole != 0) found[i].reward += portion(part, sharing[i], whole);
            model[users[i]] = found[i];
        }
        paidUntil = block.timestamp;
        switched = true;
        address next = deploy("StakingV2", abi.encode(token, GENESIS, block.timestamp));
        TimedProxy(address(pool)).schedule(next, block.timestamp);
    }

    function readV1(address who) private view returns (User memory u, uint256 sharing) {
        (, bytes memory data) = address(pool).staticcall(abi.encodeWithSignature("accounts(address)", who));
        StakingV1.Account memory a = abi.decode(data, (StakingV1.Account));
        u.staked = a.active + a.joining;
        u.lockEnd = a.lockEnd;
        u.leaving = a.epoch == epochNow() ? a.leaving : 0;
        u.released = pool.withdrawable(who);
        u.reward = pool.earned(who) * FINE;
        sharing = a.epoch == epochNow() ? a.active + a.leaving : u.staked;
    }

    // ---- Calls that must succeed. Until the switch, only the model's stakes, locks and pots mean anything.

    function send(address who, bytes memory data) internal {
        uint256 used = gasOf(who, address(pool), data);
        if (switched) assertLe(used, BUDGET, "gas");
    }

    function stake(address who, uint256 amount) internal {
        token.endow(who, amount, address(pool));
        uint256 before = token.balanceOf(who);
        send(who, abi.encodeCall(pool.stake, (amount)));
        assertEq(before - token.balanceOf(who), amount, "taken by stake");
        model[who].staked += amount;
    }

    function lock(address who, uint256 duration) internal {
        send(who, abi.encodeCall(pool.lock, (duration)));
        model[who].lockEnd = epochNow() + duration;
    }

    function unstake(address who, uint256 amount) internal {
        send(who, abi.encodeCall(pool.unstake, (amount)));
        model[who].staked -= amount;
        model[who].leaving += amount;
    }

    function withdraw(address who) internal {
        uint256 before = token.balanceOf(who);
        send(who, abi.encodeCall(pool.withdraw, ()));
        if (switched) assertEq(token.balanceOf(who) - before, model[who].released, "paid by withdraw");
        model[who].released = 0;
    }

    function claim(address who) internal {
        uint256 due = pool.earned(who);
        uint256 before = token.balanceOf(who);
        send(who, abi.encodeCall(pool.claim, ()));
        assertEq(token.balanceOf(who) - before, due, "paid by claim");
        model[who].claimed += due;
        if (switched) checkReward(who);
    }

    function fund(uint256 epoch, uint256 amount) internal {
        token.endow(funder, amount, address(pool));
        send(funder, abi.encodeCall(pool.fund, (epoch, amount)));
        assertEq(token.balanceOf(funder), 0, "left with the funder");
        if (switched && epoch == epochNow()) left += amount * FINE;
        else pots[epoch] += amount;
    }

    function lockEveryEpoch() internal {
        address[52] memory made = new Crowd().lockEveryEpoch(token, pool);
        for (uint256 i; i < 52; i++) {
            users.push(made[i]);
            model[made[i]].staked = 1e18 + i;
            model[made[i]].lockEnd = epochNow() + i + 1;
        }
    }

    function lockSteeply(uint256 step) internal {
        address[52] memory made = new Crowd().lockSteeply(token, pool, step);
        for (uint256 i; i < 52; i += step) {
            users.push(made[i]);
            model[made[i]].staked = steepStake(i);
            model[made[i]].lockEnd = epochNow() + i + 1;
        }
    }

    function fundEvery(uint256 step, uint256 amount) internal {
        new Crowd().fundEvery(token, pool, epochNow(), step, amount);
        for (uint256 i; i <= 52; i += step) pots[epochNow() + i] += amount;
        if (switched) left += amount * FINE;
    }

    // ---- Checks

    function refuse(address who, bytes memory data, string memory what) internal {
        vm.prank(who);
        (bool ok,) = address(pool).call(data);
        require(!ok, string.concat("must revert: ", what));
    }

    function checkReward(address who) internal view {
        uint256 found = model[who].claimed + pool.earned(who);
        uint256 slack = FINE / 1e5;
        assertLe(found, (model[who].reward + slack) / FINE, "claimed plus earned");
        assertGe(found + 2, (model[who].reward + FINE * 7 / 4 - slack) / FINE, "claimed plus earned plus 2");
    }

    function checkUser(address who) internal view {
        checkReward(who);
        assertEq(pool.stakeOf(who), model[who].staked, "stakeOf");
        assertEq(pool.lockEndOf(who), model[who].lockEnd, "lockEndOf");
        assertEq(pool.withdrawable(who), model[who].released, "withdrawable");
    }

    function checkWeight() internal view {
        (uint256 total,) = totalAt(block.timestamp);
        assertEq(pool.totalWeight(), total, "totalWeight");
    }

    function check() internal view {
        for (uint256 i; i < 4; i++) checkUser(users[i]);
        checkWeight();
    }

    function checkViewGas(address who) internal {
        send(who, abi.encodeCall(pool.earned, (who)));
        send(who, abi.encodeCall(pool.withdrawable, (who)));
        send(who, abi.encodeCall(pool.stakeOf, (who)));
        send(who, abi.encodeCall(pool.lockEndOf, (who)));
        send(who, abi.encodeCall(pool.totalWeight, ()));
    }

    // The four named users wait out their locks and take everything.
    function leave() internal {
        uint256 free = epochNow();
        for (uint256 i; i < 4; i++) {
            if (model[users[i]].lockEnd > free) free = model[users[i]].lockEnd;
        }
        if (free > epochNow()) goTo(free, 0);
        for (uint256 i; i < 4; i++) {
            if (model[users[i]].staked != 0) unstake(users[i], model[users[i]].staked);
        }
        wait(WEEK);
        for (uint256 i; i < 4; i++) {
            claim(users[i]);
            withdraw(users[i]);
        }
        check();
    }
}
