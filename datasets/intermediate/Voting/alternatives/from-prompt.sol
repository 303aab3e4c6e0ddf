// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.4;

contract Voting {
    struct Voter {
        uint256 weight;
        bool voted;
        uint8 choice;
    }

    uint256 private constant MIN_PROPOSALS = 2;
    uint256 private constant MAX_PROPOSALS = 16;

    address private immutable _chair;
    uint256 private immutable _proposalCount;
    uint256[MAX_PROPOSALS] private _tally;
    mapping(address => Voter) private _voters;
    bool public closed;

    event Registered(address indexed voter, uint256 weight);
    event Voted(address indexed voter, uint256 indexed proposal, uint256 weight);
    event Closed();

    error InvalidProposalCount();
    error NotChair();
    error BallotClosed();
    error BallotOpen();
    error ZeroAddress();
    error ZeroWeight();
    error AlreadyRegistered();
    error NotRegistered();
    error UnknownProposal();
    error SameChoice();
    error Tie();

    modifier onlyChair() {
        if (msg.sender != _chair) revert NotChair();
        _;
    }

    modifier whileOpen() {
        if (closed) revert BallotClosed();
        _;
    }

    modifier exists(uint256 proposal) {
        if (proposal >= _proposalCount) revert UnknownProposal();
        _;
    }

    constructor(uint256 proposalCount) {
        if (proposalCount < MIN_PROPOSALS || proposalCount > MAX_PROPOSALS) {
            revert InvalidProposalCount();
        }
        _chair = msg.sender;
        _proposalCount = proposalCount;
    }

    function register(address voter, uint256 weight) external onlyChair whileOpen {
        if (voter == address(0)) revert ZeroAddress();
        if (weight == 0) revert ZeroWeight();
        if (_voters[voter].weight != 0) revert AlreadyRegistered();
        _voters[voter].weight = weight;
        emit Registered(voter, weight);
    }

    function vote(uint256 proposal) external whileOpen exists(proposal) {
        Voter storage voter = _voters[msg.sender];
        uint256 weight = voter.weight;
        if (weight == 0) revert NotRegistered();
        if (voter.voted) {
            if (voter.choice == proposal) revert SameChoice();
            _tally[voter.choice] -= weight;
        }
        voter.voted = true;
        voter.choice = uint8(proposal);
        _tally[proposal] += weight;
        emit Voted(msg.sender, proposal, weight);
    }

    function close() external onlyChair whileOpen {
        closed = true;
        emit Closed();
    }

    function weightOf(address voter) external view returns (uint256) {
        return _voters[voter].weight;
    }

    function votesFor(uint256 proposal) external view exists(proposal) returns (uint256) {
        return _tally[proposal];
    }

    function winner() external view returns (uint256 leader) {
        if (!closed) revert BallotOpen();
        bool tied = false;
        for (uint256 i = 1; i < _proposalCount; i++) {
            if (_tally[i] > _tally[leader]) {
                leader = i;
                tied = false;
            } else if (_tally[i] == _tally[leader]) {
                tied = true;
            }
        }
        if (tied) revert Tie();
    }
}
