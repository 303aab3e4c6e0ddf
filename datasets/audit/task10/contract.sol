// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

interface ICollection {
    function transferFrom(address from, address to, uint256 tokenId) external;
}

contract GavelHouse {
    struct Lot {
        address seller;
        address leader;
        uint256 tokenId;
        uint256 reserve;
        uint256 offer;
        uint256 endsAt;
        bool open;
    }

    ICollection public immutable collection;
    address public immutable treasury;
    uint256 public lotCount;
    mapping(uint256 => Lot) public lots;
    mapping(address => uint256) public credits;

    event Listed(uint256 indexed id, address indexed seller, uint256 tokenId);
    event Repriced(uint256 indexed id, uint256 reserve);
    event Offered(uint256 indexed id, address indexed bidder, uint256 amount);
    event Closed(uint256 indexed id, address indexed receiver);
    event Paid(address indexed account, uint256 amount);

    constructor(ICollection items) {
        require(address(items) != address(0), "no address");
        collection = items;
        treasury = msg.sender;
    }

    function listItem(uint256 tokenId, uint256 reserve, uint256 duration) external {
        require(reserve > 0, "bad price");
        require(duration >= 1 hours && duration <= 30 days, "bad duration");
        uint256 id = ++lotCount;
        uint256 endsAt = block.timestamp + duration;
        lots[id] = Lot(msg.sender, address(0), tokenId, reserve, 0, endsAt, true);
        emit Listed(id, msg.sender, tokenId);
        collection.transferFrom(msg.sender, address(this), tokenId);
    }

    function lowerReserve(uint256 id, uint256 reserve) external {
        Lot storage lot = lots[id];
        require(msg.sender == lot.seller, "not the seller");
        require(timeLeft(id) > 0, "not running");
        require(reserve > 0 && reserve < lot.reserve, "bad price");
        lot.reserve = reserve;
        emit Repriced(id, reserve);
    }

    function placeBid(uint256 id) external payable {
        Lot storage lot = lots[id];
        require(timeLeft(id) > 0, "not running");
        require(msg.value >= minimumBid(id), "too low");
        address previous = lot.leader;
        uint256 amount = lot.offer;
        lot.leader = msg.sender;
        lot.offer = msg.value;
        emit Offered(id, msg.sender, msg.value);
        if (previous != address(0)) {
            (bool sent, ) = previous.call{value: amount}("");
            require(sent, "not sent");
        }
    }

    function cancelLot(uint256 id) external {
        Lot storage lot = lots[id];
        require(msg.sender == lot.seller, "not the seller");
        require(lot.open, "not open");
        lot.open = false;
        emit Closed(id, msg.sender);
        collection.transferFrom(address(this), msg.sender, lot.tokenId);
    }

    function settleLot(uint256 id) external {
        Lot storage lot = lots[id];
        require(lot.seller != address(0), "unknown");
        require(block.timestamp >= lot.endsAt, "too early");
        lot.open = false;
        uint256 fee = lot.offer / 50;
        credits[treasury] += fee;
        credits[lot.seller] += lot.offer - fee;
        address receiver = lot.leader == address(0) ? lot.seller : lot.leader;
        emit Closed(id, receiver);
        collection.transferFrom(address(this), receiver, lot.tokenId);
    }

    function claimCredit() external {
        uint256 amount = credits[msg.sender];
        require(amount > 0, "nothing due");
        credits[msg.sender] = 0;
        emit Paid(msg.sender, amount);
        (bool sent, ) = msg.sender.call{value: amount}("");
        require(sent, "not sent");
    }

    function minimumBid(uint256 id) public view returns (uint256) {
        Lot storage lot = lots[id];
        if (lot.leader == address(0)) return lot.reserve;
        return lot.offer + (lot.offer + 19) / 20;
    }

    function timeLeft(uint256 id) public view returns (uint256) {
        Lot storage lot = lots[id];
        if (!lot.open || block.timestamp >= lot.endsAt) return 0;
        return lot.endsAt - block.timestamp;
    }
}
