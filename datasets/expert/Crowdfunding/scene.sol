// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import "solassay/Scene.sol";

interface Crowdfunding {
    function create(uint256 goal, uint256 deadline) external returns (uint256);
    function pledge(uint256 id, uint256 amount) external;
    function unpledge(uint256 id, uint256 amount) external;
    function cancel(uint256 id) external;
    function claim(uint256 id) external;
    function refund(uint256 id) external;
    function state(uint256 id) external view returns (uint8);
    function pledgeOf(uint256 id, address backer) external view returns (uint256);
    function raised(uint256 id) external view returns (uint256);
}

contract Campaign is Scene {
    Crowdfunding fund;
    Token token;

    function story() internal override {
        (address creator, address alice, address bob) = (party("creator"), party("alice"), party("bob"));
        token = coin("token", Hooks.Both);
        (uint256 hers, uint256 his) = (amount(1e20, 1e21), amount(1e20, 1e21));
        uint256 goal = known(pick(2) == 0 ? hers + his / 2 : 2 * (hers + his));
        fund = Crowdfunding(deploy("Crowdfunding", party("deployer"), abi.encode(token)));

        step("the creator starts a campaign", creator);
        uint256 deadline = block.timestamp + 20 days;
        uint256 id = known(fund.create(goal, deadline));
        notAfter(deadline - 1);
        step("alice pledges", alice);
        fund.pledge(id, hers);
        step("bob pledges", bob);
        fund.pledge(id, his);
        check("the campaign is read");
        expect(fund.state(id) == 0, "it is active until the deadline");
        expect(fund.pledgeOf(id, alice) == hers && fund.pledgeOf(id, bob) == his, "the pledges stay");
        expect(fund.raised(id) >= hers + his, "the pledges are counted");

        // The stranger's own pledge may have carried it over the goal.
        waitUntil(deadline);
        if (fund.raised(id) >= goal) {
            notAfter(deadline + 30 days - 1);
            step("the creator claims", creator);
            fund.claim(id);
            expectGain(creator, address(token), goal > hers + his ? goal : hers + his, "the creator gets all");
            expectLoss(alice, address(token), hers, "alice pays only her pledge");
        } else {
            refund("alice takes her refund", alice, id);
            refund("bob takes his refund", bob, id);
        }
    }

    function refund(string memory text, address backer, uint256 id) private {
        step(text, backer);
        fund.refund(id);
        expectLoss(backer, address(token), 0, "a backer gets the whole pledge back");
    }
}
