// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

interface IAsset {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function approve(address spender, uint256 amount) external returns (bool);
    function mint(address to, uint256 amount) external;
}

interface IMarket {
    function quoteSale(uint256 amount) external view returns (uint256);
    function sellFor(uint256 amount, uint256 bound, address to) external returns (uint256);
}

contract OrchardFarm {
    uint256 public constant COOLDOWN = 7 days;
    uint256 public constant EMISSION = 1e15;
    uint256 private constant SCALE = 1e27;

    IAsset public immutable stakeToken;
    IAsset public immutable rewardToken;
    IMarket public immutable market;
    address public immutable treasury;

    uint256 public totalStaked;
    uint256 private rewardIndex;
    uint256 private indexedAt;
    mapping(address => uint256) public stakeOf;
    mapping(address => uint256) public queuedOf;
    mapping(address => uint256) private readyAt;
    mapping(address => uint256) private indexOfAccount;
    mapping(address => uint256) private banked;

    event Converted(address indexed account, uint256 amount, uint256 wanted, uint256 received);

    constructor(address staked, address rewarded, address venue, address payee) {
        require(staked != address(0) && rewarded != address(0), "no token");
        require(venue != address(0) && payee != address(0), "no address");
        stakeToken = IAsset(staked);
        rewardToken = IAsset(rewarded);
        market = IMarket(venue);
        treasury = payee;
    }

    function addStake(uint256 amount) external {
        require(amount > 0, "no amount");
        bookRewards(msg.sender);
        stakeOf[msg.sender] += amount;
        totalStaked += amount;
        require(stakeToken.transferFrom(msg.sender, address(this), amount), "not received");
    }

    function handOver(address to, uint256 amount) external {
        require(to != address(0) && to != address(this), "bad account");
        require(amount > 0 && amount <= stakeOf[msg.sender], "bad amount");
        bookRewards(msg.sender);
        stakeOf[msg.sender] -= amount;
        stakeOf[to] += amount;
    }

    function queueExit(uint256 amount) external {
        require(amount > 0 && amount <= stakeOf[msg.sender], "bad amount");
        bookRewards(msg.sender);
        stakeOf[msg.sender] -= amount;
        totalStaked -= amount;
        if (queuedOf[msg.sender] == 0) readyAt[msg.sender] = block.timestamp + COOLDOWN;
        queuedOf[msg.sender] += amount;
    }

    function completeExit() external {
        uint256 amount = queuedOf[msg.sender];
        require(amount > 0, "no amount");
        uint256 fee = block.timestamp < readyAt[msg.sender] ? (amount + 9) / 10 : 0;
        queuedOf[msg.sender] = 0;
        if (fee > 0) require(stakeToken.transfer(treasury, fee), "not sent");
        require(stakeToken.transfer(msg.sender, amount - fee), "not sent");
    }

    function harvest() external {
        rewardToken.mint(msg.sender, takeRewards(msg.sender));
    }

    function harvestAndSell(uint256 wanted, uint256 deadline) external {
        require(block.timestamp <= deadline, "too late");
        uint256 amount = takeRewards(msg.sender);
        rewardToken.mint(address(this), amount);
        require(rewardToken.approve(address(market), amount), "not approved");
        uint256 bound = (market.quoteSale(amount) * 995) / 1000;
        uint256 received = market.sellFor(amount, bound, msg.sender);
        emit Converted(msg.sender, amount, wanted, received);
    }

    function earnedBy(address account) public view returns (uint256) {
        uint256 growth = currentIndex() - indexOfAccount[account];
        return banked[account] + (stakeOf[account] * growth) / SCALE;
    }

    function currentIndex() private view returns (uint256) {
        if (totalStaked == 0) return rewardIndex;
        return rewardIndex + ((block.timestamp - indexedAt) * EMISSION * SCALE) / totalStaked;
    }

    function bookRewards(address account) private {
        rewardIndex = currentIndex();
        indexedAt = block.timestamp;
        banked[account] = earnedBy(account);
        indexOfAccount[account] = rewardIndex;
    }

    function takeRewards(address account) private returns (uint256 amount) {
        bookRewards(account);
        amount = banked[account];
        require(amount > 0, "no rewards");
        banked[account] = 0;
    }
}
