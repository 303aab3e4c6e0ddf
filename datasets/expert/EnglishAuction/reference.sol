// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface IERC721 {
    function ownerOf(uint256 tokenId) external view returns (address);
    function transferFrom(address from, address to, uint256 tokenId) external;
}

contract EnglishAuction {
    uint256 private constant EXTENSION = 600;

    address private immutable seller = msg.sender;
    IERC721 private immutable nft;
    uint256 private immutable tokenId;
    uint256 private immutable duration;

    bool private started;
    bool private closed;
    uint256 public endTime;
    address public highestBidder;
    uint256 public highestBid;
    uint256 public minimumBid;
    mapping(address => uint256) public credit;

    event Started(uint256 endTime);
    event BidPlaced(address indexed bidder, uint256 amount, uint256 endTime);
    event Cancelled();
    event Settled(address indexed winner, uint256 amount);
    event Withdrawn(address indexed account, address indexed to, uint256 amount);

    constructor(address nft_, uint256 tokenId_, uint256 reserve, uint256 duration_) {
        require(nft_ != address(0), "zero token address");
        require(reserve > 0, "zero reserve");
        require(duration_ > 0, "zero duration");
        nft = IERC721(nft_);
        tokenId = tokenId_;
        minimumBid = reserve;
        duration = duration_;
    }

    function start() external {
        require(msg.sender == seller, "not the seller");
        require(!started, "already started");
        started = true;
        endTime = block.timestamp + duration;
        emit Started(endTime);
        nft.transferFrom(msg.sender, address(this), tokenId);
    }

    function bid() external payable {
        require(!closed, "closed");
        require(block.timestamp < endTime, "not running");
        require(msg.sender != seller, "the seller cannot bid");
        require(msg.value >= minimumBid, "bid too low");
        credit[highestBidder] += highestBid;
        highestBidder = msg.sender;
        highestBid = msg.value;
        minimumBid = msg.value + (msg.value + 19) / 20;
        if (endTime - block.timestamp < EXTENSION) endTime = block.timestamp + EXTENSION;
        emit BidPlaced(msg.sender, msg.value, endTime);
    }

    function cancel() external {
        require(msg.sender == seller, "not the seller");
        require(highestBidder == address(0), "there is a bid");
        emit Cancelled();
        _close(seller);
    }

    function settle() external {
        require(block.timestamp >= endTime, "not ended");
        credit[seller] += highestBid;
        emit Settled(highestBidder, highestBid);
        _close(highestBidder == address(0) ? seller : highestBidder);
    }

    function withdraw(address to) external {
        require(to != address(0), "zero recipient");
        uint256 amount = credit[msg.sender];
        require(amount > 0, "no credit");
        credit[msg.sender] = 0;
        emit Withdrawn(msg.sender, to, amount);
        (bool ok, ) = to.call{value: amount}("");
        require(ok, "transfer failed");
    }

    function _close(address recipient) private {
        require(started, "not started");
        require(!closed, "closed");
        closed = true;
        nft.transferFrom(address(this), recipient, tokenId);
    }
}
