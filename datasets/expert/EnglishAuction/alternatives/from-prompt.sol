// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.4;

interface IERC721Transfer {
    function transferFrom(address from, address to, uint256 tokenId) external;
}

contract EnglishAuction {
    enum Phase { Created, Running, Cancelled, Settled }

    uint256 private constant EXTENSION = 600;

    IERC721Transfer private immutable _nft;
    uint256 private immutable _tokenId;
    uint256 private immutable _reserve;
    uint256 private immutable _duration;
    address private immutable _seller;

    Phase private _phase;
    uint256 public endTime;
    address public highestBidder;
    uint256 public highestBid;
    mapping(address => uint256) public credit;

    event Started(uint256 endTime);
    event BidPlaced(address indexed bidder, uint256 amount, uint256 endTime);
    event Cancelled();
    event Settled(address indexed winner, uint256 amount);
    event Withdrawn(address indexed account, address indexed to, uint256 amount);

    error InvalidArgument();
    error Unauthorized();
    error WrongPhase();
    error BiddingOver();
    error BiddingNotOver();
    error BidTooLow();
    error HasBid();
    error NoCredit();
    error PaymentRefused();

    modifier onlySeller() {
        if (msg.sender != _seller) revert Unauthorized();
        _;
    }

    modifier during(Phase phase) {
        if (_phase != phase) revert WrongPhase();
        _;
    }

    constructor(address nft, uint256 tokenId, uint256 reserve, uint256 duration) {
        if (nft == address(0) || reserve == 0 || duration == 0) revert InvalidArgument();
        _nft = IERC721Transfer(nft);
        _tokenId = tokenId;
        _reserve = reserve;
        _duration = duration;
        _seller = msg.sender;
    }

    function start() external onlySeller during(Phase.Created) {
        _phase = Phase.Running;
        endTime = block.timestamp + _duration;
        emit Started(endTime);
        _nft.transferFrom(_seller, address(this), _tokenId);
    }

    function bid() external payable during(Phase.Running) {
        if (block.timestamp >= endTime) revert BiddingOver();
        if (msg.sender == _seller) revert Unauthorized();
        if (msg.value < minimumBid()) revert BidTooLow();
        if (highestBid != 0) credit[highestBidder] += highestBid;
        highestBidder = msg.sender;
        highestBid = msg.value;
        if (endTime - block.timestamp < EXTENSION) endTime = block.timestamp + EXTENSION;
        emit BidPlaced(msg.sender, msg.value, endTime);
    }

    function cancel() external onlySeller during(Phase.Running) {
        if (highestBid != 0) revert HasBid();
        _phase = Phase.Cancelled;
        emit Cancelled();
        _nft.transferFrom(address(this), _seller, _tokenId);
    }

    function settle() external during(Phase.Running) {
        if (block.timestamp < endTime) revert BiddingNotOver();
        _phase = Phase.Settled;
        credit[_seller] += highestBid;
        emit Settled(highestBidder, highestBid);
        _nft.transferFrom(address(this), highestBid == 0 ? _seller : highestBidder, _tokenId);
    }

    function withdraw(address to) external {
        if (to == address(0)) revert InvalidArgument();
        uint256 amount = credit[msg.sender];
        if (amount == 0) revert NoCredit();
        delete credit[msg.sender];
        emit Withdrawn(msg.sender, to, amount);
        (bool ok, ) = to.call{value: amount}("");
        if (!ok) revert PaymentRefused();
    }

    function minimumBid() public view returns (uint256) {
        return highestBid == 0 ? _reserve : highestBid + (highestBid + 19) / 20;
    }
}
