// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

contract Voting {
    struct Voter {
        uint256 weight;
        bool voted;
        uint8 choice;
    }

    address public immutable chair;
    uint256 public immutable proposalCount;
    bool public closed;

    uint256[16] private tally;
    mapping(address => Voter) private voters;

    event Registered(address indexed voter, uint256 weight);
    event Voted(address indexed voter, uint256 indexed proposal, uint256 weight);
    event Closed();

    modifier onlyChair() {
        require(msg.sender == chair, "Voting: not the chair");
        _;
    }

    modifier whileOpen() {
        require(!closed, "Voting: closed");
        _;
    }

    modifier exists(uint256 proposal) {
        require(proposal < proposalCount, "Voting: no such proposal");
        _;
    }

    constructor(uint256 count) {
        require(count >= 2 && count <= 16, "Voting: bad proposal count");
        chair = msg.sender;
        proposalCount = count;
    }

    function register(address voter, uint256 weight) external onlyChair whileOpen {
        require(voter != address(0), "Voting: zero address");
        require(weight != 0, "Voting: zero weight");
        require(voters[voter].weight == 0, "Voting: already registered");
        voters[voter].weight = weight;
        emit Registered(voter, weight);
    }

    function vote(uint256 proposal) external whileOpen exists(proposal) {
        Voter storage voter = voters[msg.sender];
        uint256 weight = voter.weight;
        require(weight != 0, "Voting: not registered");
        if (voter.voted) {
            require(voter.choice != proposal, "Voting: same choice");
            tally[voter.choice] -= weight;
        }
        voter.voted = true;
        voter.choice = uint8(proposal);
        tally[proposal] += weight;
        emit Voted(msg.sender, proposal, weight);
    }

    function close() external onlyChair whileOpen {
        closed = true;
        emit Closed();
    }

    function weightOf(address voter) external view returns (uint256) {
        return voters[voter].weight;
    }

    function votesFor(uint256 proposal) external view exists(proposal) returns (uint256) {
        return tally[proposal];
    }

    function winner() external view returns (uint256 best) {
        require(closed, "Voting: still open");
        bool tied;
        for (uint256 i = 1; i < proposalCount; i++) {
            if (tally[i] > tally[best]) {
                best = i;
                tied = false;
            } else if (tally[i] == tally[best]) {
                tied = true;
            }
        }
        require(!tied, "Voting: tied");
    }
}
