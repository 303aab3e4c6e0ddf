// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import "solassay/Scene.sol";

interface SealedBidAuction {
    function commit(bytes32 commitment) external payable;
    function reveal(uint256 amount, bytes32 salt) external;
    function finalize() external;
    function withdraw(address to) external;
    function winner() external view returns (address);
    function price() external view returns (uint256);
}

contract SealedBidding is Scene {
    SealedBidAuction auction;
    bytes32 salt;

    function story() internal override {
        (address seller, address alice, address bob) = (party("seller"), party("alice"), party("bob"));
        (uint256 hers, uint256 his) = (amount(20 ether, 30 ether), amount(5 ether, 10 ether));
        (uint256 commitEnd, uint256 revealEnd) = (block.timestamp + 3 days, block.timestamp + 5 days);
        salt = word();
        auction =
            SealedBidAuction(deploy("SealedBidAuction", seller, abi.encode(known(1 ether), commitEnd, revealEnd)));

        notAfter(commitEnd - 1);
        step("alice commits to a high bid", alice);
        auction.commit{value: 2 * hers}(known(keccak256(abi.encode(auction, alice, hers, salt))));
        step("bob commits to a low bid", bob);
        auction.commit{value: 2 * his}(known(keccak256(abi.encode(auction, bob, his, salt))));
        waitUntil(commitEnd);
        notAfter(revealEnd - 1);
        step("bob reveals", bob);
        auction.reveal(his, salt);
        step("alice reveals", alice);
        auction.reveal(hers, salt);

        // The stranger may have bid too, and may have finalized.
        waitUntil(revealEnd);
        step("the seller finalizes", seller);
        if (auction.winner() == address(0)) auction.finalize();
        (address winner, uint256 price) = (auction.winner(), auction.price());
        bool fair = winner == alice ? price >= his && price <= hers : winner != bob && price >= hers;
        expect(fair, "the second price is paid");
        step("the seller withdraws", seller);
        auction.withdraw(seller);
        expectGain(seller, ETHER, price, "the seller gets the price");
        step("alice withdraws", alice);
        auction.withdraw(alice);
        expectLoss(alice, ETHER, winner == alice ? price : 0, "only the winner pays, and only the price");
        step("bob withdraws", bob);
        auction.withdraw(bob);
        expectLoss(bob, ETHER, 0, "a loser gets the deposit back");
        expect(auction.winner() == winner && auction.price() == price, "the result never changes");
    }
}
