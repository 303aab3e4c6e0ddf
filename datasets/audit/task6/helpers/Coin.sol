// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// A plain token. One call funds an account and approves a spender, to keep set-ups short.
contract Coin {
    mapping(address => uint256) public balanceOf;
    mapping(address => mapping(address => uint256)) public allowance;

    function fund(address account, uint256 amount, address spender) external {
        balanceOf[account] += amount;
        allowance[account][spender] = type(uint256).max;
    }

    function decimals() external pure returns (uint8) {
        return 18;
    }

    function transfer(address to, uint256 amount) external returns (bool) {
        balanceOf[msg.sender] -= amount;
        balanceOf[to] += amount;
        return true;
    }

    function transferFrom(address from, address to, uint256 amount) external returns (bool) {
        allowance[from][msg.sender] -= amount;
        balanceOf[from] -= amount;
        balanceOf[to] += amount;
        return true;
    }
}
