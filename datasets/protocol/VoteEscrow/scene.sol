// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "solassay/Scene.sol";

interface VoteEscrow {
    function lock(uint256 amount, uint256 end, address delegatee) external returns (uint256 id);
    function extend(uint256 id, uint256 end) external;
    function delegate(uint256 id, address delegatee) external;
    function withdraw(uint256 id) external;
    function votesAt(address delegatee, uint256 time) external view returns (uint256);
    function totalAt(uint256 time) external view returns (uint256);
    function draw(uint256 time, uint256 ticket) external view returns (uint256 id, uint256 first, uint256 size);
}

// The stranger may lock for any delegatee, so votes are exact only if the ids show that it made no lock.
contract Locking is Scene {
    // The supply is promised to be below 2^80, so this much of the stranger's funds is set aside until the end.
    uint256 constant ASIDE = FUNDS - 2 ** 79;
    address constant SAFE = address(0x5AFE);
    VoteEscrow escrow;
    Token token;
    address alice;
    address bob;
    address carol;
    uint256 hers;
    uint256 his;
    bool alone;

    function story() internal override {
        (alice, bob, carol) = (party("alice"), party("bob"), party("carol"));
        token = coin("token", Hooks.None);
        (uint256 a, uint256 b) = (amount(1e18, 1e22), amount(1e18, 1e22));
        escrow = VoteEscrow(deploy("VoteEscrow", party("deployer"), abi.encode(token)));
        move(stranger, SAFE);
        uint256 end = known(block.timestamp + 400 days + pick(300 days));
        uint256 later = known(end + 1 + pick(300 days));

        notAfter(end - 300 days);
        step("alice locks for carol", alice);
        hers = known(escrow.lock(a, end, carol));
        step("bob locks for carol", bob);
        his = known(escrow.lock(b, end, carol));
        uint256 early = known(block.timestamp);
        waitUntil(early + 1);
        uint256 ticket = pick((a + b) * (end - early));
        bytes32 answers = answersAt(early, ticket);

        notAfter(end - 100 days);
        step("alice extends her lock", alice);
        escrow.extend(hers, later);
        step("bob takes his votes back", bob);
        escrow.delegate(his, bob);
        waitUntil(end);
        notAfter(later - 1);
        step("bob withdraws", bob);
        escrow.withdraw(his);
        step("carol locks until alice's end", carol);
        uint256 last = known(escrow.lock(b, later, carol));
        alone = last == 3;

        waitUntil(later);
        notAfter(3_000_000_000);
        check("the governor reads past votes");
        expectVotes(escrow.votesAt(carol, early), (a + b) * (end - early), "carol had both locks' votes");
        expectVotes(escrow.votesAt(carol, end - 1), a * (later - end + 1), "carol kept alice's extended votes");
        expectVotes(escrow.votesAt(bob, end - 1), b, "bob had his own votes until his end");
        expectVotes(escrow.votesAt(stranger, end - 1), 0, "the stranger had no votes without a lock");
        expectVotes(escrow.totalAt(end - 1), a * (later - end + 1) + b, "the total is the sum of the locks");
        step("alice withdraws", alice);
        escrow.withdraw(hers);
        step("carol withdraws", carol);
        escrow.withdraw(last);

        check("the court draws again, and everyone has their due");
        expect(answersAt(early, ticket) == answers, "the past does not change");
        expectLoss(alice, address(token), 0, "alice has her tokens back");
        expectLoss(bob, address(token), 0, "bob has his tokens back");
        expectLoss(carol, address(token), 0, "carol has her tokens back");
        move(SAFE, stranger);
    }

    function answersAt(uint256 time, uint256 ticket) private returns (bytes32) {
        (uint256 id, uint256 first, uint256 size) = escrow.draw(time, ticket);
        expect(first <= ticket && ticket - first < size, "the run that is drawn holds the ticket");
        return keccak256(abi.encode(id, first, size, escrow.votesAt(carol, time)));
    }

    function expectVotes(uint256 found, uint256 least, string memory promised) private {
        expect(alone ? found == least : found >= least, promised);
    }

    function move(address from, address to) private {
        vm.stopPrank();
        vm.prank(from, from);
        token.transfer(to, ASIDE);
    }
}
