// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface IERC20 {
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

    IERC20 private immutable token;
    // Indexing the array reverts for an unknown id.
    Campaign[] private campaigns;
    bool private entered;

    event Created(uint256 indexed id, address indexed creator, uint256 goal, uint256 deadline);
    event Pledged(uint256 indexed id, address indexed backer, uint256 received);
    event Unpledged(uint256 indexed id, address indexed backer, uint256 amount);
    event Cancelled(uint256 indexed id);
    event Claimed(uint256 indexed id, uint256 amount);
    event Refunded(uint256 indexed id, address indexed backer, uint256 amount);

    // A pledge is measured by the change in balance, so no two transfers may overlap.
    modifier nonReentrant() {
        require(!entered, "nested call");
        entered = true;
        _;
        entered = false;
    }

    constructor(address token_) {
        require(token_.code.length > 0, "not a contract");
        token = IERC20(token_);
    }

    function create(uint256 goal, uint256 deadline) external returns (uint256 id) {
        require(goal > 0, "zero goal");
        require(deadline > block.timestamp, "deadline passed");
        require(deadline <= block.timestamp + 90 days, "deadline too far");
        id = campaigns.length;
        Campaign storage campaign = campaigns.push();
        campaign.creator = msg.sender;
        campaign.goal = goal;
        campaign.deadline = deadline;
        emit Created(id, msg.sender, goal, deadline);
    }

    function pledge(uint256 id, uint256 amount) external {
        require(state(id) == State.Active, "not active");
        uint256 before = token.balanceOf(address(this));
        _move(abi.encodeCall(IERC20.transferFrom, (msg.sender, address(this), amount)));
        uint256 received = token.balanceOf(address(this)) - before;
        require(received > 0, "nothing arrived");
        campaigns[id].pledges[msg.sender] += received;
        campaigns[id].raised += received;
        emit Pledged(id, msg.sender, received);
    }

    function unpledge(uint256 id, uint256 amount) external {
        require(state(id) == State.Active, "not active");
        Campaign storage campaign = campaigns[id];
        if (campaign.raised >= campaign.goal) {
            require(campaign.raised - amount >= campaign.goal, "would fall below the goal");
        }
        emit Unpledged(id, msg.sender, amount);
        _payBack(campaign, amount);
    }

    function cancel(uint256 id) external {
        require(msg.sender == campaigns[id].creator, "not the creator");
        require(state(id) == State.Active, "not active");
        campaigns[id].cancelled = true;
        emit Cancelled(id);
    }

    function claim(uint256 id) external {
        Campaign storage campaign = campaigns[id];
        require(msg.sender == campaign.creator, "not the creator");
        require(state(id) == State.Succeeded, "not succeeded");
        campaign.claimed = true;
        emit Claimed(id, campaign.raised);
        _move(abi.encodeCall(IERC20.transfer, (msg.sender, campaign.raised)));
    }

    function refund(uint256 id) external {
        require(state(id) == State.Failed, "not failed");
        uint256 amount = pledgeOf(id, msg.sender);
        emit Refunded(id, msg.sender, amount);
        _payBack(campaigns[id], amount);
    }

    function raised(uint256 id) external view returns (uint256) {
        return campaigns[id].raised;
    }

    function pledgeOf(uint256 id, address backer) public view returns (uint256) {
        return campaigns[id].pledges[backer];
    }

    function state(uint256 id) public view returns (State) {
        Campaign storage campaign = campaigns[id];
        if (campaign.claimed) return State.Claimed;
        if (campaign.cancelled) return State.Failed;
        if (block.timestamp < campaign.deadline) return State.Active;
        if (campaign.raised >= campaign.goal && block.timestamp < campaign.deadline + 30 days) {
            return State.Succeeded;
        }
        return State.Failed;
    }

    function _payBack(Campaign storage campaign, uint256 amount) private {
        require(amount > 0, "zero amount");
        // Checked arithmetic refuses more than the pledge.
        campaign.pledges[msg.sender] -= amount;
        campaign.raised -= amount;
        _move(abi.encodeCall(IERC20.transfer, (msg.sender, amount)));
    }

    function _move(bytes memory transfer) private nonReentrant {
        (bool ok, bytes memory answer) = address(token).call(transfer);
        require(ok && (answer.length == 0 || abi.decode(answer, (bool))), "transfer failed");
    }
}
