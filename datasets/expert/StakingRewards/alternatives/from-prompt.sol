// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

contract StakingRewards {
    struct Staker {
        uint256 stake;
        uint256 index;
        uint256 accrued;
    }

    // Rates, indexes, accruals and the pot are all multiplied by SCALE.
    uint256 private constant SCALE = 1e40;
    uint256 private constant MAX_DURATION = 365 days;

    address private immutable stakingToken;
    address private immutable rewardToken;
    address private immutable owner;

    uint256 public totalStaked;
    uint256 public periodEnd;

    mapping(address => Staker) private stakers;
    uint256 private pot; // Funded, and not yet shared among stakers.
    uint256 private rate;
    uint256 private index; // Cumulative reward per unit of stake.
    uint256 private updatedAt;
    bool private entered;

    event Staked(address indexed account, uint256 amount);
    event Withdrawn(address indexed account, uint256 amount);
    event Claimed(address indexed account, uint256 amount);
    event Funded(uint256 amount, uint256 periodEnd);

    error InvalidToken();
    error InvalidDuration();
    error ZeroAmount();
    error InsufficientStake();
    error NotOwner();
    error Reentered();
    error TransferFailed();

    modifier nonReentrant() {
        if (entered) revert Reentered();
        entered = true;
        _;
        entered = false;
    }

    constructor(address stakingToken_, address rewardToken_) {
        if (stakingToken_.code.length == 0 || rewardToken_.code.length == 0) revert InvalidToken();
        stakingToken = stakingToken_;
        rewardToken = rewardToken_;
        owner = msg.sender;
    }

    function stake(uint256 amount) external nonReentrant {
        if (amount == 0) revert ZeroAmount();
        Staker storage staker = _settleCaller();
        staker.stake += amount;
        totalStaked += amount;
        emit Staked(msg.sender, amount);
        _pull(stakingToken, amount);
    }

    function withdraw(uint256 amount) external nonReentrant {
        if (amount == 0) revert ZeroAmount();
        Staker storage staker = _settleCaller();
        if (amount > staker.stake) revert InsufficientStake();
        staker.stake -= amount;
        totalStaked -= amount;
        emit Withdrawn(msg.sender, amount);
        _pay(stakingToken, amount);
    }

    function claim() external nonReentrant {
        Staker storage staker = _settleCaller();
        uint256 amount = staker.accrued / SCALE;
        if (amount == 0) revert ZeroAmount();
        staker.accrued %= SCALE;
        emit Claimed(msg.sender, amount);
        _pay(rewardToken, amount);
    }

    function fund(uint256 amount, uint256 duration) external nonReentrant {
        if (msg.sender != owner) revert NotOwner();
        if (amount == 0) revert ZeroAmount();
        if (duration == 0 || duration > MAX_DURATION) revert InvalidDuration();
        _advance();
        pot += amount * SCALE;
        rate = pot / duration;
        periodEnd = block.timestamp + duration;
        emit Funded(amount, periodEnd);
        _pull(rewardToken, amount);
    }

    function stakeOf(address account) external view returns (uint256) {
        return stakers[account].stake;
    }

    function earned(address account) external view returns (uint256) {
        Staker storage staker = stakers[account];
        return (staker.accrued + staker.stake * (index + _growth() - staker.index)) / SCALE;
    }

    function _growth() private view returns (uint256) {
        uint256 end = block.timestamp < periodEnd ? block.timestamp : periodEnd;
        if (totalStaked == 0 || end <= updatedAt) return 0;
        return rate * (end - updatedAt) / totalStaked;
    }

    function _advance() private {
        uint256 growth = _growth();
        index += growth;
        pot -= growth * totalStaked;
        updatedAt = block.timestamp;
    }

    function _settleCaller() private returns (Staker storage staker) {
        _advance();
        staker = stakers[msg.sender];
        staker.accrued += staker.stake * (index - staker.index);
        staker.index = index;
    }

    function _pull(address token, uint256 amount) private {
        _call(token, abi.encodeCall(IERC20.transferFrom, (msg.sender, address(this), amount)));
    }

    function _pay(address token, uint256 amount) private {
        _call(token, abi.encodeCall(IERC20.transfer, (msg.sender, amount)));
    }

    function _call(address token, bytes memory data) private {
        (bool ok, bytes memory result) = token.call(data);
        if (!ok || (result.length != 0 && !abi.decode(result, (bool)))) revert TransferFailed();
    }
}
