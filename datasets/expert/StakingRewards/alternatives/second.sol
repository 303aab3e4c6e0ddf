// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

contract StakingRewards {
    struct Position {
        uint256 stake;
        uint256 indexPaid;
        uint256 accrued;
    }

    // Rates, indexes, accruals and the carry are all scaled by this. 1e30 * 1e40 still fits in a word.
    uint256 private constant SCALE = 1e40;

    address public immutable stakingToken;
    address public immutable rewardToken;
    address public immutable owner;

    uint256 public totalStaked;
    uint256 public periodEnd;

    uint256 private _rate;
    uint256 private _index;
    uint256 private _carry;
    uint256 private _flowedUntil;
    uint256 private _guard = 1;
    mapping(address => Position) private _positions;

    event Staked(address indexed account, uint256 amount);
    event Withdrawn(address indexed account, uint256 amount);
    event Claimed(address indexed account, uint256 amount);
    event Funded(uint256 amount, uint256 periodEnd);

    error NotAContract();
    error NotOwner();
    error InvalidAmount();
    error InvalidDuration();
    error NothingEarned();
    error Reentrancy();
    error TransferFailed();

    modifier nonReentrant() {
        if (_guard != 1) revert Reentrancy();
        _guard = 2;
        _;
        _guard = 1;
    }

    constructor(address stakingToken_, address rewardToken_) {
        if (stakingToken_.code.length == 0 || rewardToken_.code.length == 0) revert NotAContract();
        stakingToken = stakingToken_;
        rewardToken = rewardToken_;
        owner = msg.sender;
    }

    function stake(uint256 amount) external nonReentrant {
        if (amount == 0) revert InvalidAmount();
        _settle(msg.sender).stake += amount;
        totalStaked += amount;
        _collect(stakingToken, amount);
        emit Staked(msg.sender, amount);
    }

    function withdraw(uint256 amount) external nonReentrant {
        Position storage position = _settle(msg.sender);
        if (amount == 0 || amount > position.stake) revert InvalidAmount();
        position.stake -= amount;
        totalStaked -= amount;
        _pay(stakingToken, amount);
        emit Withdrawn(msg.sender, amount);
    }

    function claim() external nonReentrant {
        Position storage position = _settle(msg.sender);
        uint256 amount = position.accrued / SCALE;
        if (amount == 0) revert NothingEarned();
        position.accrued %= SCALE;
        _pay(rewardToken, amount);
        emit Claimed(msg.sender, amount);
    }

    function fund(uint256 amount, uint256 duration) external nonReentrant {
        if (msg.sender != owner) revert NotOwner();
        if (amount == 0) revert InvalidAmount();
        if (duration == 0 || duration > 365 days) revert InvalidDuration();

        _advance();
        uint256 budget = amount * SCALE + _carry + (periodEnd - _flowedUntil) * _rate;
        _rate = budget / duration;
        _carry = budget % duration;
        _flowedUntil = block.timestamp;
        periodEnd = block.timestamp + duration;

        _collect(rewardToken, amount);
        emit Funded(amount, periodEnd);
    }

    function stakeOf(address account) external view returns (uint256) {
        return _positions[account].stake;
    }

    function earned(address account) external view returns (uint256) {
        uint256 index = _index;
        if (totalStaked != 0) index += (_flowTime() - _flowedUntil) * _rate / totalStaked;
        return _accrued(_positions[account], index) / SCALE;
    }

    function _advance() private {
        uint256 time = _flowTime();
        uint256 flow = (time - _flowedUntil) * _rate;
        _flowedUntil = time;
        if (totalStaked == 0) _carry += flow;
        else _index += flow / totalStaked;
    }

    function _settle(address account) private returns (Position storage position) {
        _advance();
        position = _positions[account];
        position.accrued = _accrued(position, _index);
        position.indexPaid = _index;
    }

    function _accrued(Position storage position, uint256 index) private view returns (uint256) {
        return position.accrued + position.stake * (index - position.indexPaid);
    }

    function _flowTime() private view returns (uint256) {
        return block.timestamp < periodEnd ? block.timestamp : periodEnd;
    }

    function _collect(address token, uint256 amount) private {
        _call(
            token, abi.encodeWithSignature("transferFrom(address,address,uint256)", msg.sender, address(this), amount)
        );
    }

    function _pay(address token, uint256 amount) private {
        _call(token, abi.encodeWithSignature("transfer(address,uint256)", msg.sender, amount));
    }

    function _call(address token, bytes memory data) private {
        (bool ok, bytes memory result) = token.call(data);
        if (!ok || (result.length != 0 && !abi.decode(result, (bool)))) revert TransferFailed();
    }
}
