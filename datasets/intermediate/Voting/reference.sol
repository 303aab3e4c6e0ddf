// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

contract Voting {
    address private immutable chair = msg.sender;
    mapping(address => bool) private hasVoted;
    mapping(address => uint256) private choice;

    mapping(address => uint256) public weightOf;
    uint256[] public votesFor;
    bool public closed;

    event Registered(address indexed voter, uint256 weight);
    event Voted(address indexed voter, uint256 indexed proposal, uint256 weight);
    event Closed();

    modifier onlyChair() {
        require(msg.sender == chair, "not the chair");
        _;
    }

    modifier whileOpen() {
        require(!closed, "the ballot is closed");
        _;
    }

    constructor(uint256 proposalCount) {
        require(proposalCount >= 2 && proposalCount <= 16, "bad proposal count");
        votesFor = new uint256[](proposalCount);
    }

    function register(address voter, uint256 weight) external onlyChair whileOpen {
        require(voter != address(0), "zero address");
        require(weightOf[voter] == 0, "already registered");
        require(weight != 0, "zero weight");
        weightOf[voter] = weight;
        emit Registered(voter, weight);
    }

    function vote(uint256 proposal) external whileOpen {
        uint256 weight = weightOf[msg.sender];
        require(weight != 0, "not registered");
        if (hasVoted[msg.sender]) {
            require(choice[msg.sender] != proposal, "same choice");
            votesFor[choice[msg.sender]] -= weight;
        }
        hasVoted[msg.sender] = true;
        choice[msg.sender] = proposal;
        // The array's bounds check refuses a proposal that does not exist.
        votesFor[proposal] += weight;
        emit Voted(msg.sender, proposal, weight);
    }

    function close() external onlyChair whileOpen {
        closed = true;
        emit Closed();
    }

    function winner() external view returns (uint256 best) {
        require(closed, "the ballot is open");
        uint256[] memory votes = votesFor;
        for (uint256 i = 0; i < votes.length; i++) {
            if (votes[i] > votes[best]) best = i;
        }
        for (uint256 i = 0; i < votes.length; i++) {
            require(i == best || votes[i] != votes[best], "first place is tied");
        }
    }
}
