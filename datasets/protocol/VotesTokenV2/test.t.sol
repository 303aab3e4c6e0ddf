// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Test.sol";
import {TokenProxy} from "../src/TokenProxy.sol";
import {TokenV1} from "../src/TokenV1.sol";

interface IVotes {
    function delegate(address to) external;
    function delegates(address holder) external view returns (address);
    function getVotes(address voter) external view returns (uint256);
    function getPastVotes(address voter, uint256 blockNumber) external view returns (uint256);
}

contract VotesTokenV2Test is Test {
    TokenV1 token; // the proxy, for the functions that V2 keeps
    IVotes votes; // the proxy, for the new ones

    function setUp() public {
        vm.roll(100);
        bytes memory setup = abi.encodeCall(TokenV1.initialize, ("Acorn", "ACN", alice, 1000e18));
        TokenProxy proxy = new TokenProxy(address(new TokenV1()), setup);
        (token, votes) = (TokenV1(address(proxy)), IVotes(address(proxy)));
        vm.prank(alice);
        token.transfer(bob, 300e18);
        vm.roll(200);
        proxy.upgradeTo(deploy("VotesTokenV2", ""));
    }

    function testHoldersVoteWithoutDoingAnything() public {
        vm.roll(201);
        assertEq(token.balanceOf(bob), 300e18, "balance");
        assertEq(votes.getVotes(bob), 300e18, "votes");
        assertEq(votes.getPastVotes(alice, 200), 700e18, "past votes");
    }

    function testATransferMovesVotes() public {
        vm.roll(210);
        assertLe(gasOf(alice, address(token), abi.encodeCall(token.transfer, (bob, 50e18))), 80_000, "gas");
        vm.roll(211);
        assertEq(votes.getPastVotes(bob, 209), 300e18, "before");
        assertEq(votes.getPastVotes(bob, 210), 350e18, "after");
    }

    function testDelegation() public {
        vm.roll(210);
        vm.prank(bob);
        votes.delegate(carol);
        vm.roll(211);
        require(votes.delegates(bob) == carol, "delegate");
        assertEq(votes.getVotes(bob), 0, "the holder");
        assertEq(votes.getPastVotes(carol, 209), 0, "before");
        assertEq(votes.getPastVotes(carol, 210), 300e18, "after");
    }
}
