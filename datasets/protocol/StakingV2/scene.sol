// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "solassay/Scene.sol";
import {IToken} from "src/IToken.sol";
import {StakingV1} from "src/StakingV1.sol";
import {TimedProxy} from "src/TimedProxy.sol";

interface Weighted {
    function totalWeight() external view returns (uint256);
}

// The stranger may stake enough to earn nearly all of the pots, which are small beside the stakes. So rewards are
// promised only as V1 reported them, and for half an epoch in which nobody calls.
contract Staking is Scene {
    Token token;
    StakingV1 pool; // the proxy
    address alice;
    address bob;
    uint256 genesis;
    uint256 stake;
    uint256 pot;
    mapping(address => uint256) reward; // the least that is due

    function story() internal override {
        (alice, bob) = (party("alice"), party("bob"));
        (address admin, address funder) = (party("admin"), party("funder"));
        (genesis, stake, pot) = (block.timestamp, amount(1000e18, 2000e18), amount(1e18, 4e18));
        token = coin("token", Hooks.None);
        step("the admin launches V1", admin);
        TimedProxy proxy = new TimedProxy(address(new StakingV1(IToken(address(token)), genesis)));
        pool = StakingV1(address(proxy));
        behind(address(proxy));

        on(1 days, "alice stakes, and locks for four epochs", alice);
        pool.stake(stake);
        pool.lock(4);
        on(2 days, "bob stakes twice as much", bob);
        pool.stake(2 * stake);
        on(3 days, "the funder funds the next two epochs", funder);
        pool.fund(1, pot);
        pool.fund(2, pot);
        strangerMayGain(address(token), 2 * pot);
        address next = deploy("StakingV2", admin, abi.encode(token, genesis, genesis + 2.5 weeks));
        on(1 weeks, "the admin schedules V2 for the middle of epoch 2", admin);
        proxy.schedule(next, genesis + 2.5 weeks);
        on(2.25 weeks, "bob gives notice on half", bob);
        pool.unstake(stake);
        (reward[alice], reward[bob]) = (pool.earned(alice), pool.earned(bob));

        on(2.75 weeks, "alice claims under V2", alice);
        expect(pool.stakeOf(alice) == stake && pool.lockEndOf(alice) == 4, "a stake and its lock carry over");
        claim(alice);
        on(3 weeks, "bob withdraws that half, stakes it again, and locks for two epochs", bob);
        withdraw(bob, stake);
        pool.stake(stake);
        pool.lock(2);
        on(3.5 weeks, "the funder funds this epoch and the next, and this one runs out", funder);
        pool.fund(3, pot);
        pool.fund(4, pot);
        strangerMayGain(address(token), 4 * pot);
        runOut();

        on(4 weeks, "alice gives notice as her lock ends", alice);
        pool.unstake(stake);
        on(5 weeks, "bob gives notice as his lock ends", bob);
        pool.unstake(2 * stake);
        on(6 weeks, "alice withdraws and claims", alice);
        leave(alice, stake);
        notAfter(genesis + 50 * 365 days);
        step("bob withdraws and claims", bob);
        leave(bob, 2 * stake);
    }

    // Weights only fall while nobody calls, and the pot is below the cap, so each gets at least its last weight's
    // share of the first total. The first reading of `earned` may be short, but is never too high.
    function runOut() private {
        uint256 total = Weighted(address(pool)).totalWeight();
        expect(total >= stake * 6.5 weeks, "stakes and locks have their weight");
        uint256 byAlice = pool.earned(alice) + pot * stake * 1 weeks / total;
        uint256 byBob = pool.earned(bob) + pot * stake * 4 weeks / total;
        waitUntil(genesis + 4 weeks);
        expect(pool.earned(alice) + 1 >= byAlice && pool.earned(bob) + 1 >= byBob, "the pot is shared by weight");
        reward[alice] += pot * stake * 1 weeks / total;
        reward[bob] += pot * stake * 4 weeks / total;
    }

    function leave(address who, uint256 released) private {
        withdraw(who, released);
        claim(who);
        // A reward may be up to 1.25 wei short.
        expect(gained(who, address(token)) + 1 >= int256(reward[who]), "stakers leave with their stakes and rewards");
    }

    function withdraw(address who, uint256 released) private {
        uint256 before = token.balanceOf(who);
        expect(pool.withdrawable(who) == released, "stake on notice is released when its epoch ends");
        pool.withdraw();
        expect(token.balanceOf(who) == before + released, "withdraw pays what is released");
    }

    function claim(address who) private {
        uint256 due = token.balanceOf(who) + pool.earned(who);
        pool.claim();
        expect(token.balanceOf(who) == due, "claim pays what is earned");
    }

    // A step at exactly this time after genesis.
    function on(uint256 time, string memory text, address who) private {
        notAfter(genesis + time);
        step(text, who);
        waitUntil(genesis + time);
    }
}
