// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// A plain token that tests and the farm can mint.
contract MockCoin {
    mapping(address => uint256) public balanceOf;
    mapping(address => mapping(address => uint256)) public allowance;

    function mint(address to, uint256 amount) external {
        balanceOf[to] += amount;
    }

    function approve(address spender, uint256 amount) external returns (bool) {
        allowance[msg.sender][spender] = amount;
        return true;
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

// A constant-product pool without a fee, whose reserves are its balances.
contract MockPool {
    MockCoin private immutable sold;
    MockCoin private immutable bought;

    constructor(MockCoin first, MockCoin second) {
        sold = first;
        bought = second;
    }

    function quoteSale(uint256 amount) public view returns (uint256) {
        return priced(sold, bought, amount);
    }

    function sellFor(uint256 amount, uint256 bound, address to) external returns (uint256 out) {
        out = quoteSale(amount);
        require(out >= bound, "too little");
        sold.transferFrom(msg.sender, address(this), amount);
        bought.transfer(to, out);
    }

    function buyBack(uint256 amount) external {
        uint256 out = priced(bought, sold, amount);
        bought.transferFrom(msg.sender, address(this), amount);
        sold.transfer(msg.sender, out);
    }

    function priced(MockCoin given, MockCoin taken, uint256 amount) private view returns (uint256) {
        uint256 reserve = given.balanceOf(address(this));
        return (taken.balanceOf(address(this)) * amount) / (reserve + amount);
    }
}

// Calls on a test's behalf, as a contract wallet would.
contract MockWallet {
    function relay(address target, bytes calldata data) external {
        (bool ok, ) = target.call(data);
        require(ok, "the call failed");
    }
}
