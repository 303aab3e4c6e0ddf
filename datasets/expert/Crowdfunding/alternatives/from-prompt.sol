// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.12;

interface IToken {
    function balanceOf(address account) external view returns (uint256);
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

contract Crowdfunding {
    enum State { Active, Succeeded, Failed, Claimed }

    struct Campaign {
        address creator;
        bool cancelled;
        bool claimed;
        uint256 goal;
        uint256 deadline;
        uint256 raised;
        mapping(address => uint256) pledges;
    }

    uint256 private constant MAX_DURATION = 90 days;
    uint256 private constant CLAIM_WINDOW = 30 days;

    IToken private immutable _token;
    Campaign[] private _campaigns; // An unknown id reverts on the bounds check.
    bool private _entered;

    event Created(uint256 indexed id, address indexed creator, uint256 goal, uint256 deadline);
    event Pledged(uint256 indexed id, address indexed backer, uint256 received);
    event Unpledged(uint256 indexed id, address indexed backer, uint256 amount);
    event Cancelled(uint256 indexed id);
    event Claimed(uint256 indexed id, uint256 amount);
    event Refunded(uint256 indexed id, address indexed backer, uint256 amount);

    error InvalidArgument();
    error InvalidAmount();
    error NotCreator();
    error WrongState();
    error WouldFallBelowGoal();
    error TransferFailed();
    error Reentered();

    modifier nonReentrant() {
        if (_entered) revert Reentered();
        _entered = true;
        _;
        _entered = false;
    }

    constructor(address token) {
        if (token.code.length == 0) revert InvalidArgument();
        _token = IToken(token);
    }

    function create(uint256 goal, uint256 deadline) external nonReentrant returns (uint256 id) {
        if (goal == 0 || deadline <= block.timestamp || deadline > block.timestamp + MAX_DURATION) {
            revert InvalidArgument();
        }
        id = _campaigns.length;
        Campaign storage campaign = _campaigns.push();
        campaign.creator = msg.sender;
        campaign.goal = goal;
        campaign.deadline = deadline;
        emit Created(id, msg.sender, goal, deadline);
    }

    function pledge(uint256 id, uint256 amount) external nonReentrant {
        Campaign storage campaign = _inState(id, State.Active);
        uint256 before = _token.balanceOf(address(this));
        _callToken(abi.encodeCall(IToken.transferFrom, (msg.sender, address(this), amount)));
        uint256 received = _token.balanceOf(address(this)) - before;
        // Any surplus was sent directly during a callback.
        if (received > amount) received = amount;
        if (received == 0) revert InvalidAmount();
        campaign.pledges[msg.sender] += received;
        campaign.raised += received;
        emit Pledged(id, msg.sender, received);
    }

    function unpledge(uint256 id, uint256 amount) external nonReentrant {
        Campaign storage campaign = _inState(id, State.Active);
        if (amount == 0 || amount > campaign.pledges[msg.sender]) revert InvalidAmount();
        uint256 left = campaign.raised - amount;
        if (campaign.raised >= campaign.goal && left < campaign.goal) revert WouldFallBelowGoal();
        campaign.pledges[msg.sender] -= amount;
        campaign.raised = left;
        emit Unpledged(id, msg.sender, amount);
        _payCaller(amount);
    }

    function cancel(uint256 id) external nonReentrant {
        Campaign storage campaign = _inState(id, State.Active);
        if (msg.sender != campaign.creator) revert NotCreator();
        campaign.cancelled = true;
        emit Cancelled(id);
    }

    function claim(uint256 id) external nonReentrant {
        Campaign storage campaign = _inState(id, State.Succeeded);
        if (msg.sender != campaign.creator) revert NotCreator();
        campaign.claimed = true;
        emit Claimed(id, campaign.raised);
        _payCaller(campaign.raised);
    }

    function refund(uint256 id) external nonReentrant {
        Campaign storage campaign = _inState(id, State.Failed);
        uint256 amount = campaign.pledges[msg.sender];
        if (amount == 0) revert InvalidAmount();
        delete campaign.pledges[msg.sender];
        campaign.raised -= amount;
        emit Refunded(id, msg.sender, amount);
        _payCaller(amount);
    }

    function pledgeOf(uint256 id, address backer) external view returns (uint256) {
        return _campaigns[id].pledges[backer];
    }

    function raised(uint256 id) external view returns (uint256) {
        return _campaigns[id].raised;
    }

    function state(uint256 id) public view returns (State) {
        Campaign storage campaign = _campaigns[id];
        if (campaign.claimed) return State.Claimed;
        if (campaign.cancelled) return State.Failed;
        if (block.timestamp < campaign.deadline) return State.Active;
        bool inTime = block.timestamp < campaign.deadline + CLAIM_WINDOW;
        return inTime && campaign.raised >= campaign.goal ? State.Succeeded : State.Failed;
    }

    function _inState(uint256 id, State expected) private view returns (Campaign storage) {
        if (state(id) != expected) revert WrongState();
        return _campaigns[id];
    }

    function _payCaller(uint256 amount) private {
        _callToken(abi.encodeCall(IToken.transfer, (msg.sender, amount)));
    }

    function _callToken(bytes memory data) private {
        (bool ok, bytes memory result) = address(_token).call(data);
        if (!ok || (result.length != 0 && !abi.decode(result, (bool)))) revert TransferFailed();
    }
}
