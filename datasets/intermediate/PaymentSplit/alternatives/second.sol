// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

contract PaymentSplit {
    uint256 public immutable totalShares;
    uint256 public totalReleased;
    mapping(address => uint256) public sharesOf;
    mapping(address => uint256) public released;

    event PayeeAdded(address indexed account, uint256 shares);
    event PaymentReceived(address indexed from, uint256 amount);
    event PaymentReleased(address indexed to, uint256 amount);

    constructor(address[] memory payees, uint256[] memory shares) {
        require(payees.length > 0, "no payees");
        require(payees.length == shares.length, "length mismatch");

        uint256 total;
        for (uint256 i = 0; i < payees.length; i++) {
            address payee = payees[i];
            require(payee != address(0), "zero payee");
            require(shares[i] > 0, "zero shares");
            require(sharesOf[payee] == 0, "duplicate payee");
            sharesOf[payee] = shares[i];
            total += shares[i];
            emit PayeeAdded(payee, shares[i]);
        }
        totalShares = total;
    }

    receive() external payable {
        emit PaymentReceived(msg.sender, msg.value);
    }

    function release() external {
        uint256 amount = releasable(msg.sender);
        require(amount > 0, "nothing due");

        released[msg.sender] += amount;
        totalReleased += amount;
        emit PaymentReleased(msg.sender, amount);

        (bool ok,) = msg.sender.call{value: amount}("");
        require(ok, "payment refused");
    }

    function totalReceived() public view returns (uint256) {
        return address(this).balance + totalReleased;
    }

    function releasable(address account) public view returns (uint256) {
        return totalReceived() * sharesOf[account] / totalShares - released[account];
    }
}
