// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

contract SealedBidAuction {
    struct Bid {
        bytes32 commitment;
        uint256 deposit;
        uint256 order;
        bool revealed;
    }

    address private immutable seller = msg.sender;
    uint256 private immutable reserve;
    uint256 private immutable commitEnd;
    uint256 private immutable revealEnd;

    mapping(address => Bid) private bids;
    mapping(address => bool) private paid;
    // No one reveals until the commits are over, so this also numbers the commits.
    uint256 private unrevealed;
    address private leader;
    uint256 private highest;
    uint256 private second;
    bool private finalized;
    address public winner;
    uint256 public price;

    event Committed(address indexed bidder, bytes32 commitment, uint256 deposit);
    event Revealed(address indexed bidder, uint256 amount, bool valid);
    event Finalized(address indexed winner, uint256 price);
    event Withdrawn(address indexed account, address indexed to, uint256 amount);

    constructor(uint256 reserve_, uint256 commitEnd_, uint256 revealEnd_) {
        require(reserve_ > 0, "zero reserve");
        require(block.timestamp < commitEnd_ && commitEnd_ < revealEnd_, "bad schedule");
        reserve = reserve_;
        commitEnd = commitEnd_;
        revealEnd = revealEnd_;
    }

    function commit(bytes32 commitment) external payable {
        require(block.timestamp < commitEnd, "commits are over");
        require(msg.sender != seller, "the seller cannot bid");
        require(bids[msg.sender].deposit == 0, "already committed");
        require(msg.value >= reserve, "deposit too low");
        bids[msg.sender] = Bid(commitment, msg.value, unrevealed, false);
        unrevealed += 1;
        emit Committed(msg.sender, commitment, msg.value);
    }

    function reveal(uint256 amount, bytes32 salt) external {
        require(block.timestamp >= commitEnd && block.timestamp < revealEnd, "not reveal time");
        Bid storage bid = bids[msg.sender];
        require(!bid.revealed, "already revealed");
        bytes32 expected = keccak256(abi.encode(address(this), msg.sender, amount, salt));
        require(bid.commitment == expected, "wrong commitment");
        bid.revealed = true;
        unrevealed -= 1;

        bool valid = amount >= reserve && amount <= bid.deposit;
        emit Revealed(msg.sender, amount, valid);
        if (!valid) return;
        if (amount > highest || (amount == highest && bid.order < bids[leader].order)) {
            second = highest;
            highest = amount;
            leader = msg.sender;
        } else {
            second = _max(second, amount);
        }
    }

    function finalize() external {
        require(block.timestamp >= revealEnd, "reveals are not over");
        require(!finalized, "already finalized");
        finalized = true;
        winner = leader;
        if (leader != address(0)) price = _max(second, reserve);
        emit Finalized(winner, price);
    }

    function withdraw(address to) external {
        require(to != address(0), "zero recipient");
        uint256 amount = owed(msg.sender);
        require(amount > 0, "nothing owed");
        paid[msg.sender] = true;
        emit Withdrawn(msg.sender, to, amount);
        (bool ok, ) = to.call{value: amount}("");
        require(ok, "transfer failed");
    }

    function owed(address account) public view returns (uint256) {
        if (!finalized || paid[account]) return 0;
        if (account == seller) return price + unrevealed * reserve;
        Bid storage bid = bids[account];
        if (bid.deposit == 0) return 0;
        if (account == winner) return bid.deposit - price;
        return bid.revealed ? bid.deposit : bid.deposit - reserve;
    }

    function _max(uint256 a, uint256 b) private pure returns (uint256) {
        return a > b ? a : b;
    }
}
