// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

interface IPairCoin {
    function balanceOf(address account) external view returns (uint256);
    function mint(address to, uint256 amount) external;
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

// A constant-product exchange that charges nothing for a trade.
contract MockPair {
    IPairCoin private immutable first;
    IPairCoin private immutable second;

    constructor(IPairCoin a, IPairCoin b, uint256 amountA, uint256 amountB) {
        first = a;
        second = b;
        a.mint(address(this), amountA);
        b.mint(address(this), amountB);
    }

    function getReserves() external view returns (uint256, uint256) {
        return (first.balanceOf(address(this)), second.balanceOf(address(this)));
    }

    function sell(IPairCoin sold, uint256 amount) external {
        IPairCoin bought = sold == first ? second : first;
        sold.transferFrom(msg.sender, address(this), amount);
        uint256 out = (bought.balanceOf(address(this)) * amount) / sold.balanceOf(address(this));
        bought.transfer(msg.sender, out);
    }
}
