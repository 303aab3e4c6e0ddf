// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import "solassay/Scene.sol";

interface PaymentSplit {
    function sharesOf(address account) external view returns (uint256);
    function release() external;
}

contract Splitting is Scene {
    address[] payees;
    uint256[] shares;
    uint256 allShares;
    uint256 paid;
    PaymentSplit split;

    function story() internal override {
        address payer = party("payer");
        payees = [party("alice"), party("bob"), pick(2) == 0 ? stranger : party("carol")];
        shares = [amount(1, 100), amount(1, 100), amount(1, 100)];
        allShares = shares[0] + shares[1] + shares[2];
        split = PaymentSplit(deploy("PaymentSplit", party("deployer"), abi.encode(payees, shares)));

        step("the payer pays in", payer);
        pay(amount(1 ether, 100 ether));
        step("alice collects", payees[0]);
        collect(0);
        step("the payer pays in again", payer);
        pay(amount(1 ether, 100 ether));
        step("bob collects", payees[1]);
        collect(1);
        step("alice collects again", payees[0]);
        collect(0);
        expect(split.sharesOf(stranger) == (payees[2] == stranger ? shares[2] : 0), "the shares are fixed");
    }

    function pay(uint256 value) private {
        (bool accepted,) = address(split).call{value: value}("");
        expect(accepted, "anyone may pay in");
        paid += value;
        if (payees[2] == stranger) strangerMayGain(ETHER, paid * shares[2] / allShares);
    }

    function collect(uint256 i) private {
        split.release();
        expectGain(payees[i], ETHER, paid * shares[i] / allShares, "a payee gets its part");
    }
}
