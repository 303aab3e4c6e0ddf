// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import "solassay/Scene.sol";

interface CollateralLoan {
    function debt() external view returns (uint256);
    function collateral() external view returns (uint256);
    function dueAt() external view returns (uint256);
    function addCollateral() external payable;
    function draw() external;
    function repay(uint256 maxAmount) external;
    function withdrawCollateral(uint256 amount) external;
    function liquidate(uint256 maxAmount) external;
}

contract Oracle {
    address private immutable feeder = msg.sender;
    uint256 private price = 2000e18;

    function set(uint256 price_) external {
        require(msg.sender == feeder);
        price = price_;
    }

    function latestPrice() external view returns (uint256, uint256) {
        return (price, block.timestamp);
    }
}

contract Borrowing is Scene {
    CollateralLoan loan;
    Token token;
    address lender;
    address borrower;

    function story() internal override {
        (lender, borrower, token) = (party("lender"), party("borrower"), coin("token", Hooks.None));
        Oracle oracle = new Oracle();
        prop("oracle", address(oracle));
        uint256 principal = amount(1000e18, 100_000e18);
        uint256 pledge = known(principal * 3 / 2000);
        loan = CollateralLoan(
            deploy("CollateralLoan", lender, abi.encode(token, oracle, borrower, principal, 1000, 365 days))
        );

        step("the borrower pledges three times the loan", borrower);
        loan.addCollateral{value: pledge}();
        step("the borrower draws it", borrower);
        loan.draw();
        expectGain(borrower, address(token), principal, "the borrower gets the principal");
        uint256 due = block.timestamp + 365 days;
        notAfter(due);

        check("the loan is read");
        expect(loan.dueAt() == due && loan.collateral() >= pledge, "the terms and the collateral stay");
        expect(loan.debt() <= principal * 111 / 100, "the debt is the principal and its interest");
        if (pick(3) == 0) return liquidation(oracle);

        step("the borrower repays, and takes the collateral back", borrower);
        if (loan.debt() > 0) loan.repay(type(uint256).max);
        loan.withdrawCollateral(pledge);
        waitUntil(due);
        check("the accounts are read");
        expectLoss(lender, address(token), 0, "the lender is repaid");
        expectLoss(borrower, address(token), principal * 11 / 100, "the borrower pays only interest");
        expectLoss(borrower, ETHER, 0, "the borrower has the collateral back");
    }

    // Anyone may now liquidate, the stranger too, and is due 110% of what it pays.
    function liquidation(Oracle oracle) private {
        oracle.set(750e18);
        strangerMayGain(ETHER, FUNDS);
        step("the price has fallen, and the borrower repays what is left", borrower);
        if (loan.debt() > 0) loan.repay(type(uint256).max);
        if (loan.collateral() > 0) loan.withdrawCollateral(loan.collateral());
        check("the accounts are read");
        int256 seizable = -gained(stranger, address(token)) * 110 / (100 * 750);
        expect(gained(stranger, ETHER) <= seizable, "a liquidator gets 110% of what it pays");
        expect(gained(borrower, ETHER) >= -seizable, "the borrower loses only what was liquidated");
        expectLoss(lender, address(token), 0, "the lender is repaid");
    }
}
