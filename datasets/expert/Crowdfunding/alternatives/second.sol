// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address account) external view returns (uint256);
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

abstract contract ReentrancyGuard {
    uint256 private _status = 1;

    modifier nonReentrant() {
        require(_status == 1, "reentrant call");
        _status = 2;
        _;
        _status = 1;
    }
}

contract Crowdfunding is ReentrancyGuard {
    enum State {
        Active,
        Succeeded,
        Failed,
        Claimed
    }

    struct Campaign {
        address creator;
        uint64 deadline;
        bool cancelled;
        bool claimed;
        uint256 goal;
        uint256 raised;
        mapping(address => uint256) pledges;
    }

    uint256 public constant MAX_DURATION = 90 days;
    uint256 public constant CLAIM_WINDOW = 30 days;

    IERC20 public immutable token;
    uint256 public campaignCount;
    mapping(uint256 => Campaign) private _campaigns;

    event Created(uint256 indexed id, address indexed creator, uint256 goal, uint256 deadline);
    event Pledged(uint256 indexed id, address indexed backer, uint256 received);
    event Unpledged(uint256 indexed id, address indexed backer, uint256 amount);
    event Cancelled(uint256 indexed id);
    event Claimed(uint256 indexed id, uint256 amount);
    event Refunded(uint256 indexed id, address indexed backer, uint256 amount);

    constructor(address token_) {
        require(token_.code.length > 0, "token has no code");
        token = IERC20(token_);
    }

    function create(uint256 goal, uint256 deadline) external returns (uint256 id) {
        require(goal > 0, "zero goal");
        require(deadline > block.timestamp && deadline <= block.timestamp + MAX_DURATION, "bad deadline");
        id = campaignCount++;
        Campaign storage c = _campaigns[id];
        c.creator = msg.sender;
        c.deadline = uint64(deadline);
        c.goal = goal;
        emit Created(id, msg.sender, goal, deadline);
    }

    function pledge(uint256 id, uint256 amount) external nonReentrant {
        Campaign storage c = _inState(id, State.Active);
        uint256 balanceBefore = token.balanceOf(address(this));
        _callToken(abi.encodeCall(IERC20.transferFrom, (msg.sender, address(this), amount)));
        uint256 received = token.balanceOf(address(this)) - balanceBefore;
        // Anything above `amount` was sent directly, from a transfer hook.
        if (received > amount) received = amount;
        require(received > 0, "nothing arrived");

        c.pledges[msg.sender] += received;
        c.raised += received;
        emit Pledged(id, msg.sender, received);
    }

    function unpledge(uint256 id, uint256 amount) external nonReentrant {
        Campaign storage c = _inState(id, State.Active);
        require(amount > 0 && amount <= c.pledges[msg.sender], "bad amount");
        require(c.raised < c.goal || c.raised - amount >= c.goal, "would fall below the goal");
        c.pledges[msg.sender] -= amount;
        c.raised -= amount;
        emit Unpledged(id, msg.sender, amount);
        _payCaller(amount);
    }

    function cancel(uint256 id) external nonReentrant {
        Campaign storage c = _inState(id, State.Active);
        require(msg.sender == c.creator, "not the creator");
        c.cancelled = true;
        emit Cancelled(id);
    }

    function claim(uint256 id) external nonReentrant {
        Campaign storage c = _inState(id, State.Succeeded);
        require(msg.sender == c.creator, "not the creator");
        c.claimed = true;
        emit Claimed(id, c.raised);
        _payCaller(c.raised);
    }

    function refund(uint256 id) external nonReentrant {
        Campaign storage c = _inState(id, State.Failed);
        uint256 amount = c.pledges[msg.sender];
        require(amount > 0, "nothing pledged");
        delete c.pledges[msg.sender];
        c.raised -= amount;
        emit Refunded(id, msg.sender, amount);
        _payCaller(amount);
    }

    function state(uint256 id) public view returns (State) {
        Campaign storage c = _campaign(id);
        if (c.claimed) return State.Claimed;
        if (c.cancelled) return State.Failed;
        if (block.timestamp < c.deadline) return State.Active;
        if (c.raised >= c.goal && block.timestamp < c.deadline + CLAIM_WINDOW) return State.Succeeded;
        return State.Failed;
    }

    function pledgeOf(uint256 id, address backer) external view returns (uint256) {
        return _campaign(id).pledges[backer];
    }

    function raised(uint256 id) external view returns (uint256) {
        return _campaign(id).raised;
    }

    function _campaign(uint256 id) private view returns (Campaign storage) {
        require(id < campaignCount, "no such campaign");
        return _campaigns[id];
    }

    function _inState(uint256 id, State expected) private view returns (Campaign storage) {
        require(state(id) == expected, "wrong state");
        return _campaigns[id];
    }

    function _payCaller(uint256 amount) private {
        _callToken(abi.encodeCall(IERC20.transfer, (msg.sender, amount)));
    }

    function _callToken(bytes memory data) private {
        (bool ok, bytes memory result) = address(token).call(data);
        require(ok && (result.length == 0 || abi.decode(result, (bool))), "transfer failed");
    }
}
