// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

// A token that keeps its books in 128 bits.
contract Coin {
    uint128 private constant ALL = type(uint128).max;

    address public immutable issuer = msg.sender;
    uint128 public totalSupply;
    mapping(address => uint128) public balanceOf;
    mapping(address => mapping(address => uint128)) public allowance;

    event Transfer(address indexed from, address indexed to, uint128 amount);
    event Approval(address indexed holder, address indexed spender, uint128 amount);

    function mint(address to, uint128 amount) external {
        require(msg.sender == issuer, "not the issuer");
        totalSupply += amount;
        balanceOf[to] += amount;
        emit Transfer(address(0), to, amount);
    }

    function approve(address spender, uint128 amount) external {
        allowance[msg.sender][spender] = amount;
        emit Approval(msg.sender, spender, amount);
    }

    function transfer(address to, uint128 amount) external {
        move(msg.sender, to, amount);
    }

    function transferFrom(address from, address to, uint128 amount) external {
        uint128 moved = move(from, to, amount);
        if (allowance[from][msg.sender] != ALL) allowance[from][msg.sender] -= moved;
    }

    function move(address from, address to, uint128 amount) private returns (uint128 moved) {
        uint128 held = balanceOf[from];
        moved = amount == ALL ? held : amount;
        require(0 < moved && moved <= held, "bad amount");
        balanceOf[from] = held - moved;
        balanceOf[to] += moved;
        emit Transfer(from, to, moved);
    }
}
