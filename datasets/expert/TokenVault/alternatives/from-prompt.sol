// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address account) external view returns (uint256);
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

contract TokenVault {
    uint256 private constant VIRTUAL_SHARES = 1_000_000;

    address public immutable asset;
    mapping(address => mapping(address => uint256)) public allowance;

    mapping(address => uint256) private balances;
    uint256 private supply;
    bool private locked;

    event Transfer(address indexed from, address indexed to, uint256 value);
    event Approval(address indexed owner, address indexed spender, uint256 value);
    event Deposit(address indexed sender, address indexed owner, uint256 assets, uint256 shares);
    event Withdraw(
        address indexed sender,
        address indexed receiver,
        address indexed owner,
        uint256 assets,
        uint256 shares
    );

    error Locked();
    error ZeroAmount();
    error InsufficientShares();
    error InsufficientAllowance();
    error TransferFailed();

    // Prices and share balances can be neither read nor changed while the asset is moving.
    modifier unlocked() {
        if (locked) revert Locked();
        _;
    }

    constructor(address asset_) {
        asset = asset_;
    }

    function approve(address spender, uint256 shares) external returns (bool) {
        allowance[msg.sender][spender] = shares;
        emit Approval(msg.sender, spender, shares);
        return true;
    }

    function transfer(address to, uint256 shares) external unlocked returns (bool) {
        _move(msg.sender, to, shares);
        return true;
    }

    function transferFrom(address from, address to, uint256 shares)
        external
        unlocked
        returns (bool)
    {
        _spendAllowance(from, shares);
        _move(from, to, shares);
        return true;
    }

    function deposit(uint256 assets, address receiver) external unlocked returns (uint256 shares) {
        shares = previewDeposit(assets);
        _enter(assets, shares, receiver);
    }

    function mint(uint256 shares, address receiver) external unlocked returns (uint256 assets) {
        assets = previewMint(shares);
        _enter(assets, shares, receiver);
    }

    function withdraw(uint256 assets, address receiver, address owner)
        external
        unlocked
        returns (uint256 shares)
    {
        shares = previewWithdraw(assets);
        _exit(assets, shares, receiver, owner);
    }

    function redeem(uint256 shares, address receiver, address owner)
        external
        unlocked
        returns (uint256 assets)
    {
        assets = previewRedeem(shares);
        _exit(assets, shares, receiver, owner);
    }

    function totalSupply() public view unlocked returns (uint256) {
        return supply;
    }

    function balanceOf(address owner) public view unlocked returns (uint256) {
        return balances[owner];
    }

    function totalAssets() public view unlocked returns (uint256) {
        return IERC20(asset).balanceOf(address(this));
    }

    function convertToShares(uint256 assets) public view returns (uint256) {
        return assets * (supply + VIRTUAL_SHARES) / (totalAssets() + 1);
    }

    function convertToAssets(uint256 shares) public view returns (uint256) {
        return shares * (totalAssets() + 1) / (supply + VIRTUAL_SHARES);
    }

    function previewDeposit(uint256 assets) public view returns (uint256) {
        return convertToShares(assets);
    }

    function previewRedeem(uint256 shares) public view returns (uint256) {
        return convertToAssets(shares);
    }

    function previewWithdraw(uint256 assets) public view returns (uint256) {
        return _divUp(assets * (supply + VIRTUAL_SHARES), totalAssets() + 1);
    }

    function previewMint(uint256 shares) public view returns (uint256) {
        return _divUp(shares * (totalAssets() + 1), supply + VIRTUAL_SHARES);
    }

    function maxDeposit(address) external pure returns (uint256) {
        return type(uint256).max;
    }

    function maxMint(address) external pure returns (uint256) {
        return type(uint256).max;
    }

    function maxRedeem(address owner) external view returns (uint256) {
        return balanceOf(owner);
    }

    function maxWithdraw(address owner) external view returns (uint256) {
        return convertToAssets(balanceOf(owner));
    }

    function _enter(uint256 assets, uint256 shares, address receiver) private {
        if (assets == 0 || shares == 0) revert ZeroAmount();
        _callAsset(abi.encodeCall(IERC20.transferFrom, (msg.sender, address(this), assets)));
        supply += shares;
        balances[receiver] += shares;
        emit Transfer(address(0), receiver, shares);
        emit Deposit(msg.sender, receiver, assets, shares);
    }

    function _exit(uint256 assets, uint256 shares, address receiver, address owner) private {
        if (assets == 0 || shares == 0) revert ZeroAmount();
        if (msg.sender != owner) _spendAllowance(owner, shares);
        _debit(owner, shares);
        supply -= shares;
        emit Transfer(owner, address(0), shares);
        emit Withdraw(msg.sender, receiver, owner, assets, shares);
        _callAsset(abi.encodeCall(IERC20.transfer, (receiver, assets)));
    }

    function _move(address from, address to, uint256 shares) private {
        _debit(from, shares);
        balances[to] += shares;
        emit Transfer(from, to, shares);
    }

    function _debit(address owner, uint256 shares) private {
        if (balances[owner] < shares) revert InsufficientShares();
        balances[owner] -= shares;
    }

    function _spendAllowance(address owner, uint256 shares) private {
        uint256 allowed = allowance[owner][msg.sender];
        if (allowed < shares) revert InsufficientAllowance();
        if (allowed != type(uint256).max) allowance[owner][msg.sender] = allowed - shares;
    }

    function _callAsset(bytes memory data) private {
        locked = true;
        (bool ok, bytes memory result) = asset.call(data);
        locked = false;
        if (!ok || (result.length != 0 && !abi.decode(result, (bool)))) revert TransferFailed();
    }

    function _divUp(uint256 a, uint256 b) private pure returns (uint256) {
        return a == 0 ? 0 : (a - 1) / b + 1;
    }
}
