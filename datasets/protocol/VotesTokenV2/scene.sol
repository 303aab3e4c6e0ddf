// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "solassay/Scene.sol";
import {TokenProxy} from "src/TokenProxy.sol";
import {TokenV1} from "src/TokenV1.sol";

interface Votes {
    function delegate(address to) external;
    function delegates(address holder) external view returns (address);
    function getVotes(address voter) external view returns (uint256);
    function getPastVotes(address voter, uint256 blockNumber) external view returns (uint256);
}

// The stranger holds a few tokens, which it may give or delegate to anyone, and it overhears each permit.
contract Voting is Scene {
    struct Tally {
        address voter;
        uint256 number;
        uint256 votes;
    }

    bytes32 constant PERMIT =
        keccak256("Permit(address owner,address spender,uint256 value,uint256 nonce,uint256 deadline)");
    TokenV1 token;
    Votes votes;
    address alice;
    address bob;
    address carol;
    address guardian;
    uint256 share;
    uint256 gift;
    mapping(address => uint256) held;
    mapping(address => address) chosen;
    mapping(address => mapping(address => uint256)) allowed;
    Tally[] tallies;

    function story() internal override {
        (alice, bob, carol, guardian) = (signer("alice"), party("bob"), party("carol"), party("upgrader"));
        (share, gift) = (amount(1e21, 1e25), amount(1e18, 1e20));
        (chosen[alice], chosen[bob], chosen[carol]) = (alice, bob, carol);
        notAfter(block.timestamp + 36_500 days); // block numbers stay below 2^32

        step("the upgrader launches V1", guardian);
        bytes memory setup = abi.encodeCall(TokenV1.initialize, ("Acorn", "ACN", alice, uint96(10 * share + gift)));
        TokenProxy proxy = new TokenProxy(address(new TokenV1()), setup);
        (token, votes, held[alice]) = (TokenV1(address(proxy)), Votes(address(proxy)), 10 * share + gift);
        token.rename("Oak", "OAK");
        asset("tokens", address(proxy));
        behind(address(proxy));

        step("alice pays bob and the stranger, approves carol, and signs a permit for bob", alice);
        pay(alice, bob, 3 * share);
        pay(alice, stranger, gift);
        strangerMayGain(address(token), gift);
        token.approve(carol, allowed[alice][carol] = 2 * share);
        bytes memory permit = signedPermit(bob, 0);
        overheard(permit);

        address next = deploy("VotesTokenV2", guardian, "");
        step("the upgrader installs V2", guardian);
        proxy.upgradeTo(next);
        step("alice delegates to carol", alice);
        tally();
        votes.delegate(chosen[alice] = carol);
        step("bob uses the permit", bob);
        if (token.nonces(alice) == 0) {
            (bool ok,) = address(token).call(permit);
            expect(ok, "a permit signed for V1 still works");
        }
        pull(alice, bob, share);
        step("alice cancels a permit for the stranger", alice);
        token.cancelPermits(2);
        overheard(signedPermit(stranger, 1));
        step("carol spends half of her allowance", carol);
        tally();
        pull(alice, carol, share);
        allowed[alice][carol] = share;

        step("the guardian pauses the token, and hands over to carol", guardian);
        token.setPaused(true);
        token.setGuardian(guardian = carol);
        step("bob delegates to alice", bob);
        expect(token.paused(), "the token stays paused");
        votes.delegate(chosen[bob] = alice);
        step("carol ends the pause", carol);
        tally();
        token.setPaused(false);
        step("alice takes her votes back, and pays carol all that she has", alice);
        votes.delegate(chosen[alice] = alice);
        pay(alice, carol, held[alice]);
        step("bob pays alice", bob);
        pay(bob, alice, share);

        check("the books are read");
        tally();
        for (uint256 i; i < tallies.length; i++) {
            Tally memory t = tallies[i];
            expect(votes.getPastVotes(t.voter, t.number) == t.votes, "past votes are what the votes were");
        }
        address[4] memory all = [alice, bob, carol, stranger];
        for (uint256 i; i < 12; i++) {
            (address owner, address spender) = (all[i / 4], all[i % 4]);
            expect(token.allowance(owner, spender) == allowed[owner][spender], "allowances are as their owners chose");
        }
        expect(token.guardian() == guardian && !token.paused(), "carol is the guardian, and the token is not paused");
        expect(token.totalSupply() == 10 * share + gift, "the supply is fixed");
    }

    function pay(address from, address to, uint256 value) private {
        token.transfer(to, value);
        held[from] -= value;
        held[to] += value;
    }

    function pull(address from, address to, uint256 value) private {
        token.transferFrom(from, to, value);
        held[from] -= value;
        held[to] += value;
    }

    // A step begins a block, so before its first call the votes are those at the end of the block before.
    function tally() private {
        address[3] memory all = [alice, bob, carol];
        for (uint256 i; i < 3; i++) {
            expect(token.balanceOf(all[i]) >= held[all[i]], "holders keep their tokens");
            expect(votes.delegates(all[i]) == chosen[all[i]], "holders have the delegates that they chose");
            uint256 least;
            for (uint256 j; j < 3; j++) if (chosen[all[j]] == all[i]) least += held[all[j]];
            uint256 found = votes.getVotes(all[i]);
            expect(found >= least && found <= least + gift, "votes are the balances that are delegated");
            tallies.push(Tally(all[i], block.number - 1, found));
        }
    }

    function signedPermit(address spender, uint256 nonce) private view returns (bytes memory) {
        bytes32 message = keccak256(abi.encode(PERMIT, alice, spender, share, nonce, type(uint256).max));
        (uint8 v, bytes32 r, bytes32 s) = sign(alice, typedDigest("Acorn", address(token), message));
        return abi.encodeCall(TokenV1.permit, (alice, spender, share, type(uint256).max, v, r, s));
    }
}
