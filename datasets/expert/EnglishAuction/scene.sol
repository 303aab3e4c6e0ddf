// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import "solassay/Scene.sol";

interface EnglishAuction {
    function start() external;
    function bid() external payable;
    function settle() external;
    function withdraw(address to) external;
    function endTime() external view returns (uint256);
    function highestBidder() external view returns (address);
    function highestBid() external view returns (uint256);
    function minimumBid() external view returns (uint256);
    function credit(address account) external view returns (uint256);
}

// An ERC-721 with one token.
contract Painting {
    address private owner;
    address private approved;
    uint256 public transfers;

    constructor(address owner_) {
        owner = owner_;
    }

    function ownerOf(uint256) external view returns (address) {
        return owner;
    }

    function getApproved(uint256) external view returns (address) {
        return approved;
    }

    function approve(address to, uint256) external {
        require(msg.sender == owner);
        approved = to;
    }

    function transferFrom(address from, address to, uint256) external {
        require(from == owner && to != address(0) && (msg.sender == owner || msg.sender == approved));
        (owner, approved) = (to, address(0));
        transfers++;
    }
}

contract Bidding is Scene {
    EnglishAuction auction;
    address leader; // the last honest bidder
    uint256 least; // that anyone else must pay

    function story() internal override {
        (address seller, address alice, address bob) = (party("seller"), party("alice"), party("bob"));
        Painting painting = new Painting(seller);
        prop("painting", address(painting));
        uint256 id = amount(1, 100);
        least = amount(1 ether, 10 ether);
        auction = EnglishAuction(deploy("EnglishAuction", seller, abi.encode(painting, id, least, 7 days)));

        step("the seller starts the auction", seller);
        painting.approve(address(auction), id);
        auction.start();
        uint256 end = block.timestamp + 7 days;
        notAfter(end - 1);
        bid("alice bids", alice);
        bid("bob bids", bob);
        check("the auction is read");
        expect(auction.endTime() >= end && auction.endTime() < end + 600, "only a late bid moves the end");
        expect(painting.getApproved(id) == address(0), "nobody else may move the painting");

        waitUntil(auction.endTime());
        step("the seller settles, unless that is done", seller);
        if (painting.transfers() == 1) auction.settle(); // a winner may have sent it back
        bool honest = leader != address(0) && auction.highestBidder() == leader;
        if (honest) expect(painting.ownerOf(id) == leader, "the highest bidder gets the painting");
        uint256 price = auction.highestBid();
        expect(honest || price >= least, "only a higher bid wins");
        collect("the seller withdraws", seller);
        expectGain(seller, ETHER, price, "the seller gets the highest bid");
        collect("alice withdraws", alice);
        expectLoss(alice, ETHER, honest && leader == alice ? price : 0, "a beaten bid is returned");
        collect("bob withdraws", bob);
        expectLoss(bob, ETHER, honest && leader == bob ? price : 0, "a beaten bid is returned");
    }

    // The stranger may have bid more than they have.
    function bid(string memory text, address bidder) private {
        step(text, bidder);
        uint256 value = auction.minimumBid();
        expect(value >= least, "a bid must beat the reserve and the last bid");
        if (value > FUNDS) return;
        auction.bid{value: known(value)}();
        (leader, least) = (bidder, value + (value + 19) / 20);
    }

    function collect(string memory text, address who) private {
        step(text, who);
        if (auction.credit(who) > 0) auction.withdraw(who);
    }
}
