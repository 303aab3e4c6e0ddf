// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

contract SealedBidAuction {
    struct Bid {
        bytes32 commitment;
        uint256 deposit;
        uint64 order;
        bool revealed;
    }

    address public immutable seller;
    uint256 public immutable reserve;
    uint256 public immutable commitEnd;
    uint256 public immutable revealEnd;

    bool public finalized;
    uint64 public commitCount;
    uint64 public revealCount;

    address private leader;
    uint256 private highest;
    uint256 private runnerUp;
    mapping(address => Bid) private bids;
    mapping(address => bool) private withdrawn;

    event Committed(address indexed bidder, bytes32 commitment, uint256 deposit);
    event Revealed(address indexed bidder, uint256 amount, bool valid);
    event Finalized(address indexed winner, uint256 price);
    event Withdrawn(address indexed account, address indexed to, uint256 amount);

    constructor(uint256 reserve_, uint256 commitEnd_, uint256 revealEnd_) {
        require(reserve_ > 0, "zero reserve");
        require(block.timestamp < commitEnd_ && commitEnd_ < revealEnd_, "bad schedule");
        seller = msg.sender;
        reserve = reserve_;
        commitEnd = commitEnd_;
        revealEnd = revealEnd_;
    }

    function commit(bytes32 commitment) external payable {
        require(block.timestamp < commitEnd, "commit phase over");
        require(msg.sender != seller, "seller cannot bid");
        require(bids[msg.sender].order == 0, "already committed");
        require(msg.value >= reserve, "deposit below reserve");
        bids[msg.sender] = Bid(commitment, msg.value, ++commitCount, false);
        emit Committed(msg.sender, commitment, msg.value);
    }

    function reveal(uint256 amount, bytes32 salt) external {
        require(block.timestamp >= commitEnd && block.timestamp < revealEnd, "not the reveal phase");
        Bid storage bid = bids[msg.sender];
        require(bid.order != 0 && !bid.revealed, "nothing to reveal");
        require(bid.commitment == keccak256(abi.encode(address(this), msg.sender, amount, salt)), "wrong opening");
        bid.revealed = true;
        revealCount++;

        bool valid = amount >= reserve && amount <= bid.deposit;
        if (valid) {
            if (amount > highest || (amount == highest && bid.order < bids[leader].order)) {
                (leader, highest, runnerUp) = (msg.sender, amount, highest);
            } else if (amount > runnerUp) {
                runnerUp = amount;
            }
        }
        emit Revealed(msg.sender, amount, valid);
    }

    function finalize() external {
        require(block.timestamp >= revealEnd, "too early");
        require(!finalized, "already finalized");
        finalized = true;
        emit Finalized(winner(), price());
    }

    function withdraw(address to) external {
        require(to != address(0), "zero address");
        uint256 amount = owed(msg.sender);
        require(amount > 0, "nothing owed");
        withdrawn[msg.sender] = true;
        emit Withdrawn(msg.sender, to, amount);
        (bool ok,) = to.call{value: amount}("");
        require(ok, "ether refused");
    }

    function winner() public view returns (address) {
        return finalized ? leader : address(0);
    }

    function price() public view returns (uint256) {
        if (winner() == address(0)) return 0;
        return runnerUp == 0 ? reserve : runnerUp;
    }

    function owed(address account) public view returns (uint256) {
        if (!finalized || withdrawn[account]) return 0;
        if (account == seller) return price() + reserve * (commitCount - revealCount);

        Bid storage bid = bids[account];
        if (bid.order == 0) return 0;
        if (!bid.revealed) return bid.deposit - reserve;
        return account == leader ? bid.deposit - price() : bid.deposit;
    }
}
