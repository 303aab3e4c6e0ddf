// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

interface IGuildToken {
    function balanceOf(address account) external view returns (uint256);
    function balanceAt(address account, uint256 blockNumber) external view returns (uint256);
}

contract GuildCouncil {
    struct Motion {
        address author;
        address payee;
        uint256 amount;
        uint256 baseBlock;
        uint256 closesAt;
        uint256 readyAt;
        uint256 ayes;
        uint256 noes;
        bool dropped;
        bool paid;
    }

    uint256 public constant VOTING_PERIOD = 3 days;
    uint256 public constant PAYOUT_DELAY = 2 days;
    IGuildToken public immutable guildToken;
    uint256 public immutable minStake;
    uint256 public immutable quorum;
    address public guardian;
    Motion[] public motions;
    mapping(uint256 => mapping(address => bool)) public hasVoted;

    event Proposed(uint256 indexed id, address indexed payee, uint256 amount);
    event Voted(uint256 indexed id, address indexed voter, bool support, uint256 weight);
    event Scheduled(uint256 indexed id, uint256 readyAt);
    event Executed(uint256 indexed id);
    event Cancelled(uint256 indexed id);
    event GuardianChanged(address indexed successor);

    constructor(IGuildToken source, uint256 stake, uint256 needed) {
        require(address(source) != address(0) && stake > 0 && needed > stake, "bad settings");
        guildToken = source;
        minStake = stake;
        quorum = needed;
        guardian = msg.sender;
    }

    receive() external payable {}

    function propose(address payee, uint256 amount) external returns (uint256 id) {
        require(payee != address(0) && amount > 0, "bad terms");
        uint256 baseBlock = block.number - 1;
        require(guildToken.balanceAt(msg.sender, baseBlock) >= minStake, "too few tokens");
        id = motions.length;
        Motion storage m = motions.push();
        m.author = msg.sender;
        m.payee = payee;
        m.amount = amount;
        m.baseBlock = baseBlock;
        m.closesAt = block.timestamp + VOTING_PERIOD;
        emit Proposed(id, payee, amount);
    }

    function castVote(uint256 id, bool support) external {
        Motion storage m = motions[id];
        require(!m.dropped && block.timestamp < m.closesAt, "not open");
        require(!hasVoted[id][msg.sender], "already counted");
        uint256 weight = guildToken.balanceOf(msg.sender);
        require(weight > 0, "no weight");
        hasVoted[id][msg.sender] = true;
        if (support) m.ayes += weight;
        else m.noes += weight;
        emit Voted(id, msg.sender, support, weight);
    }

    function schedule(uint256 id) external {
        Motion storage m = motions[id];
        require(isCarried(id), "not carried");
        require(m.readyAt == 0, "wrong stage");
        m.readyAt = block.timestamp + PAYOUT_DELAY;
        emit Scheduled(id, m.readyAt);
    }

    function execute(uint256 id) external {
        Motion storage m = motions[id];
        require(m.readyAt != 0 && block.timestamp >= m.readyAt, "not due");
        m.readyAt = 0;
        m.paid = true;
        emit Executed(id);
        (bool sent, ) = m.payee.call{value: m.amount}("");
        require(sent, "not sent");
    }

    function cancel(uint256 id) external {
        Motion storage m = motions[id];
        require(!m.dropped && !m.paid, "wrong stage");
        bool lapsed = guildToken.balanceOf(msg.sender) < minStake;
        require(msg.sender == m.author || msg.sender == guardian || lapsed, "not allowed");
        m.dropped = true;
        m.readyAt = 0;
        emit Cancelled(id);
    }

    function setGuardian(address successor) external {
        require(msg.sender == guardian, "not allowed");
        require(successor != address(0), "bad address");
        guardian = successor;
        emit GuardianChanged(successor);
    }

    function isCarried(uint256 id) public view returns (bool) {
        Motion storage m = motions[id];
        if (m.dropped || block.timestamp < m.closesAt) return false;
        return m.ayes >= quorum && m.ayes > m.noes;
    }

    function motionCount() external view returns (uint256) {
        return motions.length;
    }
}
