// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

contract PaymentSplit {
    uint256 public immutable totalShares;
    uint256 public totalReleased;
    mapping(address => uint256) public sharesOf;
    mapping(address => uint256) public released;

    event PaymentReceived(address indexed from, uint256 amount);
    event PaymentReleased(address indexed to, uint256 amount);

    constructor(address[] memory payees, uint256[] memory shares) {
        require(payees.length != 0, "no payees");
        require(payees.length == shares.length, "lengths differ");
        uint256 total = 0;
        for (uint256 i = 0; i < payees.length; i++) {
            require(payees[i] != address(0), "zero address");
            require(shares[i] != 0, "zero shares");
            require(sharesOf[payees[i]] == 0, "duplicate payee");
            sharesOf[payees[i]] = shares[i];
            total += shares[i];
        }
        totalShares = total;
    }

    receive() external payable {
        emit PaymentReceived(msg.sender, msg.value);
    }

    function release() external {
        uint256 amount = releasable(msg.sender);
        require(amount != 0, "nothing to release");
        released[msg.sender] += amount;
        totalReleased += amount;
        emit PaymentReleased(msg.sender, amount);
        (bool ok, ) = msg.sender.call{value: amount}("");
        require(ok, "the payment failed");
    }

    function releasable(address account) public view returns (uint256) {
        // Reading the balance also counts ether that arrived without a call.
        uint256 totalReceived = address(this).balance + totalReleased;
        return (totalReceived * sharesOf[account]) / totalShares - released[account];
    }
}
