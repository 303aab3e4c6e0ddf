// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);

    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

contract StakingRewards {
    // Well above the largest stake, yet the largest funding times SCALE fits in a uint256.
    uint256 private constant SCALE = 1e36;
    uint256 private constant MAX_DURATION = 365 days;

    address private immutable owner = msg.sender;
    address private immutable stakingToken;
    address private immutable rewardToken;

    mapping(address => uint256) public stakeOf;
    uint256 public totalStaked;
    uint256 public periodEnd;
    uint256 private updatedAt; // Never later than periodEnd.

    // These are all multiplied by SCALE.
    uint256 private rate;
    uint256 private unallocated;
    uint256 private rewardPerToken;
    mapping(address => uint256) private settledPerToken;

    mapping(address => uint256) private owed;

    event Staked(address indexed account, uint256 amount);
    event Withdrawn(address indexed account, uint256 amount);
    event Claimed(address indexed account, uint256 amount);
    event Funded(uint256 amount, uint256 periodEnd);

    constructor(address stakingToken_, address rewardToken_) {
        require(stakingToken_.code.length != 0, "staking token has no code");
        require(rewardToken_.code.length != 0, "reward token has no code");
        stakingToken = stakingToken_;
        rewardToken = rewardToken_;
    }

    function stake(uint256 amount) external {
        require(amount != 0, "no amount");
        pull(stakingToken, amount);
        settle(msg.sender);
        stakeOf[msg.sender] += amount;
        totalStaked += amount;
        emit Staked(msg.sender, amount);
    }

    function withdraw(uint256 amount) external {
        require(amount != 0, "no amount");
        settle(msg.sender);
        stakeOf[msg.sender] -= amount; // Reverts if the stake is smaller.
        totalStaked -= amount;
        emit Withdrawn(msg.sender, amount);
        pay(stakingToken, amount);
    }

    function claim() external {
        settle(msg.sender);
        uint256 amount = owed[msg.sender];
        require(amount != 0, "nothing to claim");
        delete owed[msg.sender];
        emit Claimed(msg.sender, amount);
        pay(rewardToken, amount);
    }

    function fund(uint256 amount, uint256 duration) external {
        require(msg.sender == owner, "not the owner");
        require(amount != 0, "no amount");
        require(duration <= MAX_DURATION, "period too long");
        pull(rewardToken, amount);
        accrue();
        unallocated += amount * SCALE;
        rate = unallocated / duration; // Reverts if the duration is zero.
        updatedAt = block.timestamp;
        periodEnd = block.timestamp + duration;
        emit Funded(amount, periodEnd);
    }

    function earned(address account) public view returns (uint256) {
        (, uint256 perToken) = pending();
        uint256 unsettled = rewardPerToken + perToken - settledPerToken[account];
        return owed[account] + (stakeOf[account] * unsettled) / SCALE;
    }

    function settle(address account) private {
        accrue();
        owed[account] = earned(account);
        settledPerToken[account] = rewardPerToken;
    }

    function accrue() private {
        (uint256 flow, uint256 perToken) = pending();
        unallocated -= flow;
        rewardPerToken += perToken;
        updatedAt = flowedUntil();
    }

    function pull(address token, uint256 amount) private {
        callToken(token, abi.encodeCall(IERC20.transferFrom, (msg.sender, address(this), amount)));
    }

    function pay(address token, uint256 amount) private {
        callToken(token, abi.encodeCall(IERC20.transfer, (msg.sender, amount)));
    }

    function callToken(address token, bytes memory data) private {
        (bool ok, bytes memory result) = token.call(data);
        require(ok, "transfer reverted");
        if (result.length != 0) require(abi.decode(result, (bool)), "transfer refused");
    }

    // What has flowed to stakers since the last update, in all and for each staked unit.
    function pending() private view returns (uint256 flow, uint256 perToken) {
        if (totalStaked != 0) {
            flow = rate * (flowedUntil() - updatedAt);
            perToken = flow / totalStaked;
        }
    }

    function flowedUntil() private view returns (uint256) {
        return block.timestamp < periodEnd ? block.timestamp : periodEnd;
    }
}
