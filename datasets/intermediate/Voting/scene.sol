// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import "solassay/Scene.sol";

interface Voting {
    function register(address voter, uint256 weight) external;
    function vote(uint256 proposal) external;
    function close() external;
    function weightOf(address voter) external view returns (uint256);
    function votesFor(uint256 proposal) external view returns (uint256);
    function closed() external view returns (bool);
    function winner() external view returns (uint256);
}

contract Ballot is Scene {
    function story() internal override {
        (address chair, address alice, address bob) = (party("chair"), party("alice"), party("bob"));
        (uint256 hers, uint256 his, uint256 its) = (amount(100, 200), amount(20, 40), pick(2) * amount(1, 10));
        Voting ballot = Voting(deploy("Voting", chair, abi.encode(3)));

        step("the chair registers the voters", chair);
        ballot.register(alice, hers);
        ballot.register(bob, his);
        if (its > 0) ballot.register(stranger, its);
        step("alice votes for 0", alice);
        ballot.vote(0);
        step("bob votes for 2", bob);
        ballot.vote(2);
        step("alice moves her vote to 1", alice);
        ballot.vote(1);
        step("the chair closes the ballot", chair);
        ballot.close();
        uint256[3] memory votes = [ballot.votesFor(0), ballot.votesFor(1), ballot.votesFor(2)];
        expect(votes[1] >= hers && votes[2] >= his, "every vote is counted");
        expect(votes[0] + votes[1] + votes[2] <= hers + his + its, "no weight is counted twice, or unregistered");

        check("the result is read");
        expect(ballot.closed() && ballot.winner() == 1, "the heaviest proposal has won");
        for (uint256 i = 0; i < 3; i++) expect(ballot.votesFor(i) == votes[i], "a closed ballot does not change");
        expect(ballot.weightOf(alice) == hers && ballot.weightOf(bob) == his, "voters keep their weights");
        expect(ballot.weightOf(stranger) == its, "only the chair gives weight");
    }
}
