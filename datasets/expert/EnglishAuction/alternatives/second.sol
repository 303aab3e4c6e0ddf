// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface IERC721 {
    function transferFrom(address from, address to, uint256 tokenId) external;
}

contract EnglishAuction {
    enum Phase {
        Pending,
        Live,
        Cancelled,
        Settled
    }

    uint256 private constant EXTENSION = 10 minutes;

    IERC721 public immutable nft;
    uint256 public immutable tokenId;
    uint256 public immutable reserve;
    uint256 public immutable duration;
    address public immutable seller;

    Phase public phase;
    address public highestBidder;
    uint256 public highestBid;
    uint256 public endTime;
    mapping(address => uint256) public credit;

    event Started(uint256 endTime);
    event BidPlaced(address indexed bidder, uint256 amount, uint256 endTime);
    event Cancelled();
    event Settled(address indexed winner, uint256 amount);
    event Withdrawn(address indexed account, address indexed to, uint256 amount);

    error InvalidArgument();
    error NotSeller();
    error SellerCannotBid();
    error WrongPhase(Phase current);
    error BiddingOver();
    error BiddingNotOver();
    error BidTooLow(uint256 minimum);
    error HasBids();
    error NoCredit();
    error EtherRefused();

    modifier onlySeller() {
        if (msg.sender != seller) revert NotSeller();
        _;
    }

    modifier during(Phase expected) {
        if (phase != expected) revert WrongPhase(phase);
        _;
    }

    constructor(address nft_, uint256 tokenId_, uint256 reserve_, uint256 duration_) {
        if (nft_ == address(0) || reserve_ == 0 || duration_ == 0) revert InvalidArgument();
        nft = IERC721(nft_);
        tokenId = tokenId_;
        reserve = reserve_;
        duration = duration_;
        seller = msg.sender;
    }

    function start() external onlySeller during(Phase.Pending) {
        phase = Phase.Live;
        endTime = block.timestamp + duration;
        emit Started(endTime);
        nft.transferFrom(msg.sender, address(this), tokenId);
    }

    function bid() external payable during(Phase.Live) {
        if (block.timestamp >= endTime) revert BiddingOver();
        if (msg.sender == seller) revert SellerCannotBid();
        uint256 minimum = minimumBid();
        if (msg.value < minimum) revert BidTooLow(minimum);

        if (highestBid != 0) credit[highestBidder] += highestBid;
        highestBidder = msg.sender;
        highestBid = msg.value;
        if (endTime - block.timestamp < EXTENSION) endTime = block.timestamp + EXTENSION;
        emit BidPlaced(msg.sender, msg.value, endTime);
    }

    function cancel() external onlySeller during(Phase.Live) {
        if (highestBid != 0) revert HasBids();
        phase = Phase.Cancelled;
        emit Cancelled();
        nft.transferFrom(address(this), seller, tokenId);
    }

    function settle() external during(Phase.Live) {
        if (block.timestamp < endTime) revert BiddingNotOver();
        phase = Phase.Settled;
        credit[seller] += highestBid;
        emit Settled(highestBidder, highestBid);
        nft.transferFrom(address(this), highestBid == 0 ? seller : highestBidder, tokenId);
    }

    function withdraw(address to) external {
        if (to == address(0)) revert InvalidArgument();
        uint256 amount = credit[msg.sender];
        if (amount == 0) revert NoCredit();
        credit[msg.sender] = 0;
        emit Withdrawn(msg.sender, to, amount);

        bool ok;
        assembly ("memory-safe") {
            ok := call(gas(), to, amount, 0, 0, 0, 0)
        }
        if (!ok) revert EtherRefused();
    }

    function minimumBid() public view returns (uint256) {
        uint256 current = highestBid;
        return current == 0 ? reserve : current + (current + 19) / 20;
    }
}
