// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

abstract contract ERC20 {
    uint8 public constant decimals = 18;

    string public name;
    string public symbol;
    uint256 public totalSupply;
    mapping(address account => uint256) public balanceOf;
    mapping(address owner => mapping(address spender => uint256)) public allowance;

    event Transfer(address indexed from, address indexed to, uint256 value);
    event Approval(address indexed owner, address indexed spender, uint256 value);

    error ZeroAddress();
    error InsufficientBalance(uint256 available, uint256 needed);
    error InsufficientAllowance(uint256 available, uint256 needed);

    constructor(string memory name_, string memory symbol_) {
        name = name_;
        symbol = symbol_;
    }

    modifier nonZero(address account) {
        if (account == address(0)) revert ZeroAddress();
        _;
    }

    function transfer(address to, uint256 amount) external nonZero(to) returns (bool) {
        _update(msg.sender, to, amount);
        return true;
    }

    function approve(address spender, uint256 amount) external nonZero(spender) returns (bool) {
        allowance[msg.sender][spender] = amount;
        emit Approval(msg.sender, spender, amount);
        return true;
    }

    function transferFrom(address from, address to, uint256 amount) external nonZero(from) nonZero(to) returns (bool) {
        uint256 allowed = allowance[from][msg.sender];
        if (allowed < amount) revert InsufficientAllowance(allowed, amount);
        if (allowed != type(uint256).max) allowance[from][msg.sender] = allowed - amount;
        _update(from, to, amount);
        return true;
    }

    function _update(address from, address to, uint256 amount) internal {
        if (from == address(0)) {
            totalSupply += amount;
        } else {
            uint256 held = balanceOf[from];
            if (held < amount) revert InsufficientBalance(held, amount);
            unchecked {
                balanceOf[from] = held - amount;
            }
        }
        unchecked {
            if (to == address(0)) totalSupply -= amount;
            else balanceOf[to] += amount;
        }
        emit Transfer(from, to, amount);
    }
}

contract TokenCreation is ERC20 {
    address public immutable minter;
    uint256 public immutable cap;

    error ZeroCap();
    error NotMinter();
    error CapExceeded();

    constructor(string memory name_, string memory symbol_, uint256 cap_) ERC20(name_, symbol_) {
        if (cap_ == 0) revert ZeroCap();
        minter = msg.sender;
        cap = cap_;
    }

    function mint(address to, uint256 amount) external nonZero(to) {
        if (msg.sender != minter) revert NotMinter();
        if (amount > cap - totalSupply) revert CapExceeded();
        _update(address(0), to, amount);
    }

    function burn(uint256 amount) external {
        _update(msg.sender, address(0), amount);
    }
}
